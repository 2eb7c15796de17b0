"""What a scripted player means to do about a message, and how soon.

A first bet starts a table's clock, so at a table with seats they bet only once it is running, and they never press
Deal. A crowd starts its first few rounds by itself, for someone who only watches.
"""

from collections.abc import Hashable, Set
from enum import Enum, auto
from typing import NamedTuple

from bot.demo.characters import THINK_SECONDS, Character
from bot.demo.reading import Label, Table
from bot.features.tournaments.rules.prizes import FINALISTS

MAX_BETTING_SECONDS = 150  # a longer countdown is about something else
CROWD_ROUNDS_UNASKED = 5


class Task(Enum):
    BET = auto()
    JOIN = auto()  # a sign-up, or the round after this one
    PLAY_QUALIFIER = auto()
    MOVE = auto()
    CHOOSE = auto()  # in a crowd's step


class Plan(NamedTuple):
    task: Task
    about: Hashable  # the same task about the same thing is done once
    seconds: float


def _clock_runs(table: Table, now: float) -> bool:
    return any(-1 < deadline - now <= MAX_BETTING_SECONDS for deadline in table.deadlines)


class Planner:
    def __init__(self, member_id: int, character: Character, people: Set[int]) -> None:
        self._me = member_id
        self._character = character
        self._people = people  # whom the page can play as
        self._crowd_rounds: set[Hashable] = set()  # seen since a crowd's table opened

    def plan(self, table: Table, is_private: bool, now: float) -> Plan | None:
        if table.is_crowd:
            return self._in_a_crowd(table, now)
        if table.places:
            return self._at_a_sign_up(table)
        if table.usable(Label.PLAY):
            is_standings = table.deadlines and not is_private  # a ping has the same button
            return Plan(Task.PLAY_QUALIFIER, None, self._character.seconds_in_a_room()) if is_standings else None
        return self._in_a_round(table) if table.is_in_round else self._between_rounds(table, is_private, now)

    def _in_a_crowd(self, table: Table, now: float) -> Plan | None:
        seconds = self._character.seconds_in_a_room()
        if table.is_in_round:
            asked = table.usable(Label.STAND, Label.DECLINE)
            return Plan(Task.CHOOSE, asked[0], seconds) if asked else None
        if not table.dealer:
            self._crowd_rounds.clear()
        self._crowd_rounds.add(this_round := tuple(table.usable(Label.BET, Label.JOIN_NEXT)))
        if len(self._crowd_rounds) > CROWD_ROUNDS_UNASKED and not _clock_runs(table, now):
            return None
        return Plan(Task.BET if table.has(Label.BET) else Task.JOIN, this_round, seconds + 2 * bool(table.dealer))

    def _at_a_sign_up(self, table: Table) -> Plan | None:
        if not self._character.is_guest:
            return Plan(Task.JOIN, None, self._character.bet_seconds)
        return Plan(Task.JOIN, None, 2 * self._character.seconds_in_a_room()) if table.places > FINALISTS else None

    def _in_a_round(self, table: Table) -> Plan | None:
        mine = tuple(hand for hand in table.hands if hand.owner == self._me)
        if any(hand.may_act for hand in mine):
            about = (mine, bool(table.usable(Label.DECLINE)))
            return Plan(Task.MOVE, about, THINK_SECONDS) if table.usable(Label.STAND, Label.DECLINE) else None
        invited = self._me not in table.mentioned and any(hand.owner in self._people for hand in table.hands)
        if invited and table.usable(Label.JOIN) and not self._character.is_guest:
            return Plan(Task.JOIN, "next round", self._character.bet_seconds)
        return None

    def _between_rounds(self, table: Table, is_private: bool, now: float) -> Plan | None:
        takes_newcomers = table.has(Label.LEAVE)  # a tournament's table does not
        is_welcome = not self._character.is_guest if takes_newcomers else self._me in table.mentioned
        if not (is_private or (is_welcome and _clock_runs(table, now))):
            return None
        if bets := table.usable(Label.BET):
            return Plan(Task.BET, bets[0], self._character.bet_seconds)
        if table.usable(Label.JOIN, Label.JOIN_NEXT) and self._people & table.mentioned:
            return Plan(Task.JOIN, (table.dealer, table.hands), self._character.bet_seconds)
        return None
