"""What a scripted player means to do about a message, and how soon.

A first bet starts a table's clock, so at a table with seats they bet only once it is running, and they never press
Deal. A crowd starts its first few rounds by itself, for someone who only watches. They leave room for the people whom
the page can play as, and get up from a table that those have all left, which ends its evening.
"""

from collections.abc import Hashable, Set
from enum import Enum, auto
from typing import NamedTuple

from bot.demo.characters import THINK_SECONDS, Character
from bot.demo.reading import Label, Table
from bot.features.tournaments.rules.prizes import FINALISTS
from bot.store.casinos.house import MAX_SEATS

MAX_BETTING_SECONDS = 150  # a longer countdown is about something else
CROWD_ROUNDS_UNASKED = 5
PLACES_KEPT_SECONDS = 30  # for a second person to find a sign-up
LINGER_SECONDS = 2  # over a result or a challenge
PODIUM_SECONDS = 6  # for a duel's end to be read, before a new challenge pushes it up the chat


class Task(Enum):
    BET = auto()
    JOIN = auto()  # a sign-up, or the round after this one
    PLAY_QUALIFIER = auto()
    MOVE = auto()
    CHOOSE = auto()  # in a crowd's step
    LEAVE = auto()
    ANSWER_CHALLENGE = auto()
    ASK_FOR_REMATCH = auto()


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
        if accept := table.usable(Label.ACCEPT):
            return Plan(Task.ANSWER_CHALLENGE, accept[0], LINGER_SECONDS) if self._me == table.addressed else None
        if again := table.usable(Label.REMATCH):
            return Plan(Task.ASK_FOR_REMATCH, again[0], PODIUM_SECONDS) if self._me in table.mentioned else None
        return self._in_a_round(table) if table.is_in_round else self._between_rounds(table, is_private, now)

    def _leaves_room(self, places: int) -> bool:
        """Tell whether every person still has a place, once this player and all who come sooner have taken theirs."""
        return self._character.nth < places - len(self._people)

    def _sits_at(self, table: Table) -> bool:
        has_company = table.seated and table.seated & self._people
        return bool(has_company) and not self._character.is_guest and self._leaves_room(MAX_SEATS)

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
        character = self._character
        if character.is_guest and table.places <= FINALISTS:
            return None
        seconds = 2 * character.seconds_in_a_room() if character.is_guest else character.bet_seconds
        return Plan(Task.JOIN, None, seconds if self._leaves_room(table.places) else seconds + PLACES_KEPT_SECONDS)

    def _in_a_round(self, table: Table) -> Plan | None:
        mine = tuple(hand for hand in table.hands if hand.owner == self._me)
        if any(hand.may_act for hand in mine):
            about = (mine, bool(table.usable(Label.DECLINE)))
            return Plan(Task.MOVE, about, THINK_SECONDS) if table.usable(Label.STAND, Label.DECLINE) else None
        if self._me not in table.mentioned and table.usable(Label.JOIN) and self._sits_at(table):
            return Plan(Task.JOIN, "next round", self._character.bet_seconds)
        return None

    def _between_rounds(self, table: Table, is_private: bool, now: float) -> Plan | None:
        if table.seated and self._me in table.seated and not self._sits_at(table):
            return Plan(Task.LEAVE, table.hands, LINGER_SECONDS + self._character.bet_seconds)
        is_welcome = self._sits_at(table) if table.has(Label.LEAVE) else self._me in table.mentioned
        if not (is_private or (is_welcome and _clock_runs(table, now))):
            return None
        if bets := table.usable(Label.BET):
            return Plan(Task.BET, bets[0], self._character.bet_seconds)
        if table.usable(Label.JOIN, Label.JOIN_NEXT) and self._people & table.mentioned:
            return Plan(Task.JOIN, (table.dealer, table.hands), self._character.bet_seconds)
        return None
