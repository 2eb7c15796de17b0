"""A tournament's pool is what was paid in, and goes out once: back to its entrants, or by stacks that are kept here."""

from collections import Counter
from dataclasses import dataclass, field

from tests.simulation.broken import require
from tests.simulation.count import payouts, prizes
from tests.simulation.count.bans import Bans
from tests.simulation.count.changes import Change
from tests.simulation.count.requests import Asked, Requests
from tests.simulation.count.stored import CHIP, WALLET
from tests.support.loopback.payloads import Json

STACK, MIN_BET = 1000 * CHIP, 10 * CHIP
FINALISTS = 7
ABSENT = -1  # the score of an entrant who has played no round
_ADMINS_ENDINGS = ("bj:cancel-tournament@", "bj:season", "bj:import")


@dataclass
class Stack:
    chips: int = STACK
    rounds: int = 0

    @property
    def is_out(self) -> bool:
        return self.chips < MIN_BET


@dataclass
class Event:
    id: int
    guild_id: int
    table_id: int
    plan: Json
    progress: str = "signing up"
    house_chips: int = 0
    entrants: dict[int, Stack] = field(default_factory=dict)  # with their stacks in the qualifier
    finalists: dict[int, Stack] = field(default_factory=dict)
    banned: set[int] = field(default_factory=set)  # whose last hand counts for nothing
    had_qualifier: bool = False
    came_to_the_final: set[int] = field(default_factory=set)  # and did more than the table does for the absent
    played: set[int] = field(default_factory=set)  # as the bot has it, since a smallest bet may be the table's
    was_repeated: bool = False
    won: Counter[int] = field(default_factory=Counter)

    @property
    def has_ended(self) -> bool:
        return self.progress in ("paid", "cancelled")

    def is_done_qualifying(self, user_id: int) -> bool:
        return self.entrants[user_id].is_out or self.entrants[user_id].rounds == self.plan["rounds"]

    def score(self, user_id: int) -> int:
        stack = self.entrants[user_id]
        return max(0, stack.chips - MIN_BET * (self.plan["rounds"] - stack.rounds)) if stack.rounds else ABSENT

    def merit(self, user_id: int) -> prizes.Merit:
        if not (stack := self.finalists.get(user_id)):
            return 0, self.score(user_id)
        return (1, stack.rounds, stack.chips) if stack.is_out else (2, stack.chips)


class Tournaments:
    def __init__(self, requests: Requests, bans: Bans) -> None:
        self._requests, self._bans = requests, bans
        self.events: dict[int, Event] = {}
        self._at_table: dict[int, Event] = {}  # the public one, and each entrant's own
        self._owed: Counter[tuple[str, int, int]] = Counter()  # by reason and wallet, within one commit
        self.tally: Counter[str] = Counter()

    def asked(self, asked: Asked) -> None:
        if asked.command == "tournament" or asked.custom_id.startswith("bj:enter@"):
            self._requests.add("entry", *asked.wallet)
        if not asked.is_by_an_admin:
            return
        if amount := asked.values.get("amount" if asked.custom_id.startswith("bj:pool-add@") else "house"):
            self._requests.add("house chips", asked.casino, int(amount) * CHIP)
        if asked.command == "casino close" or asked.custom_id.startswith(_ADMINS_ENDINGS):
            self._requests.add("cancelling", asked.casino)

    def commit(self, changes: list[Change]) -> None:
        for change in changes:
            self._apply(change)
        wrong = {whose: amount for whose, amount in self._owed.items() if amount}
        require(not wrong, f"buy-ins do not match who entered and left: {wrong}")
        self._owed.clear()
        early = [event.id for event in self.events.values() if event.won and event.progress != "paid"]
        require(not early, f"prizes were paid in tournaments {early}, which are not over")

    def write_off(self, guild_id: int) -> None:
        for event in self.events.values():
            if event.guild_id == guild_id:
                event.progress, event.won = "cancelled", Counter()

    def _apply(self, change: Change) -> None:
        facts = change.facts
        match change.kind:
            case "announced":
                self._announce(Event(facts["tournament"], change.guild_id, facts["table"], facts["plan"]))
            case "buy-in" | "refund" | "left the pool":
                self._owed[change.kind, *change.wallet] -= abs(facts["amount"])
            case "prize":
                event = self.events[int(facts["key"].partition(":")[0])]
                require(not event.has_ended and change.user_id not in event.won, f"a late or second prize: {change}")
                event.won[change.user_id] = facts["amount"]
            case "starting chips" if change.purse != WALLET:
                due = self._stack_at(int(change.purse.partition(":")[2]), change.user_id)
                require(facts["amount"] == due.chips, f"a stack that is not {due}: {change}")
            case "played" if facts["record"]["stakes"] == "tournament":
                self._played(self._at_table[facts["table"]], change)
            case _ if "tournament" in facts and not (event := self.events[facts["tournament"]]).has_ended:
                self._follow(event, change)

    def _follow(self, event: Event, change: Change) -> None:
        facts, user_id, buy_in = change.facts, change.user_id, event.plan["buy_in"]
        match change.kind:
            case "entered":
                self._requests.serve("entry", *change.wallet)
                has_room = event.progress == "signing up" and len(event.entrants) < event.plan["size"]
                require(has_room and user_id not in event.entrants, f"an entry too late, or too many: {change}")
                event.entrants[user_id] = Stack()
                event.banned.discard(user_id)
                self._owed["buy-in", *change.wallet] += buy_in
            case "withdrew":
                if change.wallet in self._bans.stored:
                    self.tally[f"entrants banned while: {event.progress}"] += 1
                    event.banned.add(user_id)
                else:
                    self._check_may_withdraw(event)
                del event.entrants[user_id]
                event.finalists.pop(user_id, None)
                if user_id in event.banned:
                    event.came_to_the_final.discard(user_id)
                self._owed.update({(reason, *change.wallet): buy_in for reason in ("left the pool", "refund")})
            case "given a table":
                self._at_table[facts["table"]] = event
            case "made a finalist":
                event.finalists[user_id] = Stack()
            case "took part":
                event.played.add(user_id)
            case "final voided":
                require(user_id not in event.came_to_the_final, f"a final that was played was ignored: {change}")
                del event.finalists[user_id]
            case "house chips":
                self._requests.serve("house chips", event.guild_id, facts["amount"])
                event.house_chips += facts["amount"]
            case "moved on":
                self._move_on(event, facts["progress"])

    def _announce(self, event: Event) -> None:
        """A weekly tournament that has ended asks for the next, with the chips that the house first gave it."""
        terms = ("place", "buy_in", "rounds", "size", "is_weekly", "house_chips")
        for last in self.events.values() if event.plan["is_weekly"] else ():
            if last.has_ended and not last.was_repeated and all(last.plan[name] == event.plan[name] for name in terms):
                last.was_repeated = True
                self._requests.add("house chips", event.guild_id, event.plan["house_chips"])
                self.tally["tournaments repeated a week later"] += 1
                break
        self.events[event.id] = self._at_table[event.table_id] = event

    def _stack_at(self, table_id: int, user_id: int) -> Stack:
        event = self._at_table[table_id]
        return (event.finalists if table_id == event.table_id else event.entrants)[user_id]

    def _played(self, event: Event, change: Change) -> None:
        record, at, is_final = change.facts["record"], change.facts["seat"], change.facts["table"] == event.table_id
        if event.progress not in (("final",) if is_final else ("qualifying", "cutting")):
            return
        if change.user_id in event.banned:
            return
        stack = self._stack_at(change.facts["table"], change.user_id)
        require(stack.rounds < event.plan["rounds"] and not stack.is_out, f"a round too many for {stack}: {change}")
        stack.chips, stack.rounds = stack.chips + payouts.net(record, at), stack.rounds + 1
        has_moved = any(logged["seat"] == at and not logged.get("forced") for logged in record.get("log", ()))
        if is_final and (has_moved or record["seats"][at]["bet"] != MIN_BET):
            event.came_to_the_final.add(change.user_id)
        self.tally["seats played in a final" if is_final else "qualifier rounds"] += 1

    def _check_may_withdraw(self, event: Event) -> None:
        if event.came_to_the_final or any(stack.rounds for stack in event.entrants.values()):
            is_asked = self._requests.is_open("cancelling", event.guild_id)
            require(is_asked, f"tournament {event.id} was refunded after it was played, and no admin asked for that")

    def _move_on(self, event: Event, progress: str) -> None:
        before, event.progress = event.progress, progress
        event.had_qualifier |= progress == "qualifying"
        if progress == "final":
            self._check_cut(event)
        elif progress == "cancelled":
            require(not event.entrants, f"tournament {event.id} was cancelled, and kept {len(event.entrants)} buy-ins")
            self.tally[f"tournaments cancelled while: {before}"] += 1
        elif progress == "paid":
            self._check_payment(event)
            self.tally[f"tournaments paid while: {before}"] += 1

    def _check_cut(self, event: Event) -> None:
        scores = sorted(map(event.score, event.entrants), reverse=True)
        scores = [score for score in scores if score != ABSENT or not event.had_qualifier]
        is_fair = sorted(map(event.score, event.finalists), reverse=True) == scores[:FINALISTS]
        require(is_fair, f"the finalists of tournament {event.id} are not the best of {scores}")

    def _check_payment(self, event: Event) -> None:
        buy_in, size = event.plan["buy_in"], len(event.entrants)
        seen_to_play = event.came_to_the_final | {user_id for user_id, stack in event.entrants.items() if stack.rounds}
        require(seen_to_play <= event.played, f"tournament {event.id} overlooked {seen_to_play - event.played}")
        merits = {user_id: event.merit(user_id) for user_id in event.entrants if user_id in event.played}
        prizes.check(buy_in * size + event.house_chips * (len(merits) > 1), merits, event.won, size)
        self._owed.update({("left the pool", event.guild_id, user_id): buy_in for user_id in event.entrants})
        self.tally["tournaments paid after a qualifier"] += event.had_qualifier
        self.tally["tournaments paid with house chips"] += bool(event.house_chips)
        self.tally["tournaments paid after a set start"] += bool(event.plan["starts_at"])
