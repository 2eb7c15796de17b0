"""No dealt card changes: a round's journal only grows, and it ends with its shoe's cards and all that were shown."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from msgspec import convert

from bot.game.shoe import Shoe
from tests.simulation.broken import require
from tests.simulation.count.changes import SOLO_STEP, Change
from tests.simulation.count.stored import Stored
from tests.simulation.fake_discord import Message
from tests.support.loopback.payloads import Json
from tests.support.loopback.reading import CARD

DEALER = 0
_CODES = str.maketrans({"♠": "s", "♥": "h", "♦": "d", "♣": "c", "1": "T", "0": None})
_ROUND = re.compile(r"bj:(crowd-)?(move|bet|rebet|deal)@(\d+):(\d+)")
_HAND = re.compile(r"<@(\d+)>")

Round = tuple[int, int]  # a table, and a round's number there
Hands = list[list[str]]


class Frame(NamedTuple):
    round: Round
    is_in_play: bool
    is_of_a_crowd: bool


def frame_of(message: Message) -> Frame | None:
    """Which round a table's message shows, by its buttons. Between rounds they are for the next."""
    for each in message.controls:
        if found := _ROUND.match(each["custom_id"]):
            is_in_play = found[2] == "move"
            return Frame((int(found[3]), int(found[4]) - (not is_in_play)), is_in_play, bool(found[1]))
    return None


def has_round_in_play(table: Json) -> bool:
    return table["stage"] not in ("sign-up", "qualifying", "betting")


def cards_in(text: str) -> list[str]:
    return [card.translate(_CODES) for card in CARD.findall(text)]


def hands_in(text: str) -> dict[int, Hands]:
    hands = defaultdict(list)
    for line in text.splitlines():
        if cards := cards_in(line):
            if whose := _HAND.search(line):
                hands[int(whose[1])].append(cards)
            elif "Dealer" in line:
                hands[DEALER].append(cards)
    return hands


def _grew_into(shown: Hands, final: Hands) -> bool:
    """A split moves a card to another hand. Otherwise cards are only added."""
    if len(shown) == len(final):
        return all(early == late[: len(early)] for early, late in zip(shown, final, strict=True))
    early, late = (Counter(card for hand in hands for card in hand) for hands in (shown, final))
    return len(shown) < len(final) and early <= late


class Cards:
    def __init__(self) -> None:
        self._in_play: dict[Round, Json] = {}
        self._shown: defaultdict[Round, list[dict[int, Hands]]] = defaultdict(list)
        self._finished: dict[Round, dict[int, Hands]] = {}
        self._written_off: set[Round] = set()
        self.tally: Counter[str] = Counter()

    @property
    def rounds(self) -> int:
        return len(self._finished)

    def shown(self, message: Message) -> None:
        if not (frame := frame_of(message)) or frame.is_of_a_crowd or not (hands := hands_in(message.text)):
            return
        if frame.round in self._finished:
            self._compare(frame.round, hands)
        elif frame.round not in self._written_off:
            require(frame.is_in_play and frame.round in self._in_play, f"{frame} was shown before it was stored")
            self._shown[frame.round].append(hands)

    def commit(self, changes: list[Change]) -> None:
        ended: dict[Round, list[Change]] = {}
        for change in changes:
            if change.kind == "played":
                ended.setdefault((change.facts["table"], change.facts["number"]), []).append(change)
        for played, seats in ended.items():
            self._finish(played, seats)
        for change in changes:
            if change.kind == SOLO_STEP:
                self._check_if_paid_at_once(change.facts["was"], change.facts["table"], ended)

    def check(self, stored: Stored) -> None:
        now = {(table["id"], table["round"]): table for table in stored.tables.values() if table["deal"]}
        now = {played: table for played, table in now.items() if played not in self._written_off}
        for played, was in self._in_play.items():
            require(played in now, f"table and round {played} vanished unpaid")
            if (table := now[played]) is not was:
                log = was["deal"]["log"]
                is_same = all(table[name] == was[name] for name in ("shoe", "dealt", "house"))
                is_same &= table["deal"]["wagers"] == was["deal"]["wagers"] and table["deal"]["log"][: len(log)] == log
                require(is_same, f"a dealt card changed: table and round {played} has another shoe or journal")
        require(not now.keys() & self._finished.keys(), "a finished round is in play again")
        self._in_play = now

    def write_off(self, guild_id: int) -> None:
        for played, table in list(self._in_play.items()):
            if table["place"]["guild_id"] == guild_id:
                self._written_off.add(played)
                del self._in_play[played]
                self.tally["rounds purged in play"] += 1

    def _finish(self, played: Round, seats: list[Change]) -> None:
        require(played not in self._finished, f"table and round {played} ended twice")
        record = seats[0].facts["record"]
        drawn, final = record["cards"].split(), {DEALER: [record["dealer"].split()]}
        for seat in seats:
            final[seat.user_id] = [hand["cards"].split() for hand in record["seats"][seat.facts["seat"]]["hands"]]
        held = [card for hands in final.values() for hand in hands for card in hand]
        require(sorted(held) == sorted(drawn), f"a dealt card changed: {played} drew {drawn}, and ended with {held}")
        if table := self._in_play.pop(played, None):  # none if it was dealt and closed in one commit
            shoe = convert(table["shoe"], Shoe)
            due = [shoe.card(table["dealt"], nth).code for nth in range(len(drawn))]
            require(drawn == due, f"a dealt card changed: {played} drew {drawn}, and its shoe has {due}")
            bets = [wager["main"] for wager in table["deal"]["wagers"]]
            require(bets == [seat["bet"] for seat in record["seats"]], f"{played} was dealt for other bets: {bets}")
        self._finished[played] = final
        for hands in self._shown.pop(played, ()):
            self._compare(played, hands)

    def _check_if_paid_at_once(self, was: Json | None, table: Json, ended: dict[Round, list[Change]]) -> None:
        """At the instant pace a round can end in the step that deals it, so it is never stored as in play."""
        played = table["id"], table["round"]
        if table["round"] == (was["round"] if was else 0) or table["deal"]:
            return
        require(played in ended, f"table and round {played} vanished unpaid")
        if table["shoe"]:
            drawn, shoe = ended[played][0].facts["record"]["cards"].split(), convert(table["shoe"], Shoe)
            due = [shoe.card(table["dealt"] - len(drawn), nth).code for nth in range(len(drawn))]
            require(drawn == due, f"a dealt card changed: {played} drew {drawn}, and its shoe has {due}")
            self.tally["solo rounds paid as they were dealt"] += 1

    def _compare(self, played: Round, hands: dict[int, Hands]) -> None:
        for whose, shown in hands.items():
            final = self._finished[played].get(whose, [])
            require(_grew_into(shown, final), f"a dealt card changed: {played} showed {shown}, and ended with {final}")
