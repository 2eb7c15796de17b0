"""Each player in a crowd bets and moves as they asked, and is paid once, for the cards that the shoe gives them."""

import re
from collections import Counter
from dataclasses import dataclass, field

from msgspec import convert

from bot.game.shoe import Shoe
from tests.simulation.broken import require
from tests.simulation.count import payouts
from tests.simulation.count.cards import Round, cards_in, frame_of, has_round_in_play
from tests.simulation.count.changes import CROWD_DEALT, CROWD_ROW, CROWD_SILENCE, PLAYED_IN_A_CROWD, Change
from tests.simulation.count.crowd_cards import MOVES, CrowdCards
from tests.simulation.count.requests import Asked, Requests
from tests.simulation.count.stored import CHIP, Stored
from tests.simulation.fake_discord import Message
from tests.support.loopback.payloads import Json

_BET = re.compile(r"bj:crowd-(?:typed-bet@|bet-form@|bet@\d+:\d+(?::(\d+))?)")
_HAND = re.compile("Crowd ×|Dealer")
_MOVE = re.compile(r"bj:crowd-move@(\d+):(\d+):(\d+):(\w+)")


@dataclass
class Deal:
    guild_id: int
    bets: dict[int, int] = field(default_factory=dict)
    paths: dict[int, str] = field(default_factory=dict)
    nets: dict[int, int] = field(default_factory=dict)  # of those who are paid
    table: Json = field(default_factory=dict)  # as the deal left it
    steps: int = 0  # that have ended
    ending: CrowdCards | None = None

    @property
    def is_paid(self) -> bool:
        return len(self.nets) == len(self.bets)

    def cards(self, steps: int | None = None) -> CrowdCards:
        shoe, start = convert(self.table["shoe"], Shoe), self.table["dealt"]
        paths = sorted({path[:steps] for path in self.paths.values()})
        return CrowdCards(lambda nth: shoe.card(start, nth).code, self.table["house"]["rules"], paths)


class Crowds:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self.deals: dict[Round, Deal] = {}
        self.waiting: dict[tuple[int, int], int] = {}  # the bet of each table and player, on the next round
        self._in_play: set[Round] = set()
        self._shoe_reached: dict[str, int] = {}  # by seed
        self.tally: Counter[str] = Counter()

    def asked(self, asked: Asked) -> None:
        if asked.command == "crowd":
            bet = asked.values.get("bet", "")
            self._requests.add("crowd bet", *asked.wallet, int(bet) * CHIP if bet.isdigit() else None)
        elif button := _BET.match(asked.custom_id):
            self._requests.add("crowd bet", *asked.wallet, int(button[1]) if button[1] else None)
        elif button := _MOVE.match(asked.custom_id):
            self._requests.add("crowd move", asked.user_id, *map(int, button.groups()[:3]), button[4])

    def net(self, play: Change) -> int:
        return self.deals[play.facts["table"], play.facts["number"]].nets[play.user_id]

    def commit(self, changes: list[Change]) -> None:
        readers = {
            CROWD_ROW: self._row_written,
            CROWD_DEALT: self._dealt_in,
            CROWD_SILENCE: self._was_silent,
            PLAYED_IN_A_CROWD: self._paid,
        }
        for change in changes:
            if read := readers.get(change.kind):
                read(change, (change.facts["table"], change.facts["number"]))

    def check(self, stored: Stored) -> None:
        for played in sorted(self._in_play):
            deal, table = self.deals[played], stored.tables.get(played[0])
            if table and table["round"] == played[1] and has_round_in_play(table):
                self._follow(played, deal, table)
                continue
            require(deal.is_paid, f"crowd round {played} ended with {len(deal.nets)} of {len(deal.bets)} paid")
            self._in_play.remove(played)
            self.tally["crowd rounds"] += 1
            self.tally["crowd rounds ended by closing the table"] += not table

    def write_off(self, guild_id: int) -> None:
        self._in_play = {played for played in self._in_play if self.deals[played].guild_id != guild_id}

    def shown(self, message: Message) -> None:
        """No card is shown before the step that draws it has ended, nor the hole card while anyone may act."""
        frame = frame_of(message)
        if not (frame and frame.is_of_a_crowd and cards_in(message.text)):
            return
        require(frame.round in self.deals, f"{frame} was shown before it was stored")
        deal = self.deals[frame.round]
        due = deal.ending or deal.cards(deal.steps)
        held = [due.first_two, *(hand.cards for player in due.players.values() for hand in player.hands)]
        dealers = [due.dealers_hand() if due.is_over else due.dealt_to_dealer[:1]]
        for line in filter(_HAND.search, message.text.splitlines()):
            shown, may_be = cards_in(line), held if "Crowd" in line else dealers
            is_due = any(shown == hand[: len(shown)] for hand in may_be)
            require(is_due, f"a dealt card changed, or came early: {frame.round} showed {shown}, of {may_be}")
            self.tally["crowd hands read from frames"] += may_be is held

    def _follow(self, played: Round, deal: Deal, table: Json) -> None:
        if not deal.table:
            deal.table, reached = table, self._shoe_reached.get(table["shoe"]["seed"], 0)
            require(table["dealt"] == reached, f"a dealt card changed: {played} does not begin at card {reached}")
        is_same = all(table[name] == deal.table[name] for name in ("shoe", "dealt", "house"))
        require(is_same, f"a dealt card changed: crowd round {played} has another shoe or other rules")
        deal.steps = len(table["seating"]["deal"]["steps"])

    def _row_written(self, change: Change, played: Round) -> None:
        facts, whose, request = change.facts, (played[0], change.user_id), ("crowd bet", *change.wallet)
        if (bet := facts["next bet"]) and bet != self.waiting.get(whose) and facts["is staked"]:
            self._requests.serve(*request, bet if self._requests.is_open(*request, bet) else None)
        self.waiting[whose] = bet
        if played in self._in_play and facts["path"] != (before := self.deals[played].paths[change.user_id]):
            require(facts["path"][:-1] == before, f"the moves {before!r} were rewritten: {change}")
            self._requests.serve("crowd move", change.user_id, *played, len(before), move := MOVES[facts["path"][-1]])
            self.deals[played].paths[change.user_id] = facts["path"]
            self.tally[f"crowd moves: {move}"] += 1

    def _dealt_in(self, change: Change, played: Round) -> None:
        deal, bet = self.deals.setdefault(played, Deal(change.guild_id)), change.facts["bet"]
        require(not deal.table and change.user_id not in deal.bets, f"dealt in late, or twice: {change}")
        require(bet == self.waiting.pop((played[0], change.user_id), 0), f"dealt in for another bet: {change}")
        deal.bets[change.user_id], deal.paths[change.user_id] = bet, ""
        self._in_play.add(played)

    def _was_silent(self, change: Change, played: Round) -> None:
        paths, path = self.deals[played].paths, change.facts["path"]
        require(path[:-1] == paths[change.user_id] and path[-1] in "sn", f"silence did more than stand: {change}")
        paths[change.user_id] = path
        self.tally["crowd moves: silence"] += 1

    def _paid(self, change: Change, played: Round) -> None:
        deal, user_id, record = self.deals[played], change.user_id, change.facts["record"]
        require(user_id in deal.bets and user_id not in deal.nets, f"{user_id} was paid twice, or unowed, in {played}")
        due = deal.ending = deal.ending or deal.cards()
        require(due.is_over, f"crowd round {played} was paid before everyone had finished")
        seat, dealer = due.players[deal.paths[user_id]].seat(deal.bets[user_id]), due.dealers_hand()
        hands, dealer_had = [hand["cards"] for hand in record["seats"][0]["hands"]], record["dealer"].split()
        is_same = hands == [hand["cards"] for hand in seat["hands"]] and dealer_had == dealer[: len(dealer_had)]
        require(is_same, f"a dealt card changed: {played} gave {hands} against {dealer_had}, not {seat}, {dealer}")
        deal.nets[user_id] = payouts.main_net(seat, dealer, deal.table["house"]["rules"])
        used = due.drawn + len(dealer_had) - len(due.dealt_to_dealer)
        self._shoe_reached[deal.table["shoe"]["seed"]] = deal.table["dealt"] + used
