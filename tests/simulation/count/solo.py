"""A solo hand is dealt once for each request, as the admins allow, with ten minutes to play, and privately if asked."""

import re
from collections import Counter

from tests.simulation.broken import require
from tests.simulation.count.cards import Round, frame_of, hands_in
from tests.simulation.count.changes import SOLO_STEP, Change
from tests.simulation.count.requests import Asked, Requests
from tests.simulation.count.stored import CHIP
from tests.simulation.fake_discord import Message
from tests.simulation.virtual_time import MINUTE
from tests.support.loopback.payloads import Json

HAND_SECONDS = 10 * MINUTE
_BET_BUTTON = re.compile(r"bj:(?:typed-bet@|free|solo-free|solo-offer|shared-offer|(?:re)?bet@\d+:\d+(?::(\d+))?)")


class Solo:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._tables: set[int] = set()
        self._private: set[Round] = set()  # dealt in private, and not since fetched into the open
        self.tally: Counter[str] = Counter()

    def asked(self, asked: Asked) -> None:
        """Note whatever could deal a solo hand, with its bet if it names a number."""
        if asked.command in ("solo", "blackjack"):
            bet = asked.values.get("bet", "")
            self._requests.add("solo hand", *asked.wallet, int(bet) * CHIP if bet.isdigit() else None)
        elif button := _BET_BUTTON.match(asked.custom_id):
            self._requests.add("solo hand", *asked.wallet, int(button[1]) if button[1] else None)

    def commit(self, changes: list[Change]) -> None:
        records = {
            (each.facts["table"], each.facts["number"]): each.facts["record"]
            for each in changes
            if each.kind == "played"
        }
        for step in (each for each in changes if each.kind == SOLO_STEP):
            table, was = step.facts["table"], step.facts["was"]
            played = table["id"], table["round"]
            if table["round"] != (was["round"] if was else 0):
                bet = table["deal"]["wagers"][0]["main"] if table["deal"] else records[played]["seats"][0]["bet"]
                self._dealt(step, played, bet)
            if table["outlet"] != "private":
                self._private.discard(played)
            self._check_timer(table, was, step.facts["at"])

    def shown(self, message: Message) -> None:
        if (frame := frame_of(message)) and frame.round[0] in self._tables and (hands := hands_in(message.text)):
            is_leaked = message.is_public and frame.round in self._private
            require(not is_leaked, f"a private hand was shown in public: table and round {frame.round}")
            self.tally["solo frames with both hands read"] += len(hands) == 2

    def _dealt(self, step: Change, played: Round, bet: int) -> None:
        table, allowed = step.facts["table"], step.facts["solo play"] or "on"
        is_private, request = table["outlet"] == "private", ("solo hand", *step.wallet)
        self._tables.add(table["id"])
        if is_private:
            self._private.add(played)
        if table["seating"]["kind"] == "qualifier":
            require(is_private, f"{played} of a qualifier was dealt in public")
            return
        require(
            allowed == "on" or (allowed == "private" and is_private), f"{played} was dealt with solo play {allowed}"
        )
        if table["stakes"] == "chips":
            self._requests.serve(*request, bet if self._requests.is_open(*request, bet) else None)
        self.tally["solo rounds in private" if is_private else "solo rounds in public"] += 1
        self.tally["solo rounds with solo play private only"] += allowed == "private"

    def _check_timer(self, table: Json, was: Json | None, now: float) -> None:
        if table["stage"] in ("insurance", "playing") and not (was and was["deadline"] == table["deadline"]):
            left = table["deadline"] - now
            require(abs(left - HAND_SECONDS) < 5, f"solo table {table['id']} gives {left:.0f} s for a move")
        if was and was["stage"] in ("insurance", "playing"):
            self.tally["solo hands out of time"] += now >= was["deadline"] and table["deal"] != was["deal"]
            self.tally["solo hands moved to another channel"] += was["place"] != table["place"]
