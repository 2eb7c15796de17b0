"""Counts each evening and duel between every two who were in it, and awards what that earns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from bot.features import achievements, standings
from bot.features.achievements import Achievement
from bot.features.friends.rules.visibility import hidden_in
from bot.features.friends.store import rivalries
from bot.features.friends.store.rivalries import Rivalry, WeeksRivalry
from bot.place import PERSONAL
from bot.store import ledger
from bot.store.casinos import erased, holdovers, players
from bot.store.casinos.players import Player
from bot.store.days import DAY
from bot.store.ledger import Account, TableRound
from bot.store.transactions import Txn

MEETINGS_OF_OLD_RIVALS = 10
LOSSES_TO_PAY_BACK = 3
PERSONAL_LOSSES_DAYS = 365  # for which they outlast a deletion there, where no season ever ends

Earned = dict[int, list[Achievement]]  # by the player's id, for those who have earned something new


class _Contest(Enum):
    EVENING = auto()
    DUEL = auto()


class Rivals(NamedTuple):
    one: Player
    other: Player
    record: Rivalry  # from the side of the first


def count_evening(tx: Txn, casino_id: int, nets: Mapping[int, int], other_nets: Iterable[int] = ()) -> Earned:
    """Count a finished evening, given each rival's net by their id. Call it once for each evening.

    Its winner must also be ahead of `other_nets`, which are of those who played too little to be rivals.
    """
    everyone = sorted([*nets.values(), *other_nets])
    winner_id = next((user_id for user_id, net in nets.items() if len(nets) > 1 and net > everyone[-2]), None)
    return _count(tx, casino_id, _Contest.EVENING, nets, winner_id)


def count_duel(
    tx: Txn, casino_id: int, user_ids: tuple[int, int], winner_id: int | None, told_at: TableRound | None = None
) -> Earned:
    """Count a finished duel, which has no winner if it was split. Call it once for each duel.

    With `told_at`, that table tells of any achievement beside the result of that round.
    """
    scores = {user_id: int(user_id == winner_id) for user_id in user_ids}
    return _count(tx, casino_id, _Contest.DUEL, scores, winner_id, told_at)


def count_losses_so_far(tx: Txn, whose: Account, nets: Mapping[int, int]) -> None:
    """Count an evening against a player who will not see its end, with each rival who is ahead of them."""
    for rival_id, net in nets.items():
        if (lead := nets.get(whose.user_id, net) - net) < 0:
            rivalries.save(tx, whose, rival_id, _after(_record_so_far(tx, whose, rival_id), _Contest.EVENING, lead))


def duel_score(tx: Txn, casino_id: int, one_id: int, other_id: int) -> tuple[int, int]:
    """Return how many duels each of the two has won against the other."""
    rivalry = rivalries.between(tx, Account(casino_id, one_id), other_id)
    return rivalry.duels_won, rivalry.duels_lost


def against(tx: Txn, whose: Account, rival_id: int) -> Rivals | None:
    """Return how a player stands against another, or None if they have not met or either is hidden."""
    record = rivalries.between(tx, whose, rival_id)
    return _closest_shown(tx, whose, {rival_id: record} if record.meetings else {})


def closest_rival(tx: Txn, whose: Account) -> Rivals | None:
    """Return how a player stands against the rival with whom they have the most meetings for the smallest gap."""
    return _closest_shown(tx, whose, rivalries.all_of(tx, whose))


def _closest_shown(tx: Txn, whose: Account, records: Mapping[int, Rivalry]) -> Rivals | None:
    hidden = hidden_in(tx, whose.guild_id) if records else set()
    shown = [(each.closeness, each.meetings, rival_id) for rival_id, each in records.items() if rival_id not in hidden]
    if whose.user_id in hidden or not shown:
        return None
    rival_id = max(shown)[-1]
    return Rivals(players.named(tx, *whose[:2]), players.named(tx, whose.guild_id, rival_id), records[rival_id])


def _count(
    tx: Txn,
    casino_id: int,
    contest: _Contest,
    scores: Mapping[int, int],
    winner_id: int | None,
    told_at: TableRound | None = None,
) -> Earned:
    week = standings.week_at(tx, casino_id, tx.now).number
    counted = [user_id for user_id in scores if _can_be_counted(tx, Account(casino_id, user_id))]
    earned: defaultdict[int, list[Achievement]] = defaultdict(list)
    for user_id, rival_id in combinations(counted, 2):
        whose, lead = Account(casino_id, user_id), scores[user_id] - scores[rival_id]
        before = _record_so_far(tx, whose, rival_id)
        rivalries.save(tx, whose, rival_id, _after(before, contest, lead))
        if casino_id != PERSONAL:  # which has no weekly post
            rivalries.add_to_week(tx, casino_id, week, WeeksRivalry(user_id, rival_id, lead > 0, lead < 0, lead == 0))
        earned[user_id] += _earned_by_meeting(before, lead)
        earned[rival_id] += _earned_by_meeting(before.mirrored(), -lead)
    if winner_id:
        earned[winner_id].append(Achievement.DUEL_WON if contest is _Contest.DUEL else Achievement.EVENING_WON)
    new = {
        user_id: achievements.award(tx, Account(casino_id, user_id), each, told_at) for user_id, each in earned.items()
    }
    return {user_id: each for user_id, each in new.items() if each}


def _can_be_counted(tx: Txn, whose: Account) -> bool:
    """Say whether a result still counts for a player, as it does until their deletion has held their losses over."""
    return ledger.has_wallet(tx, whose) or players.is_kept(tx, *whose[:2])


def _after(before: Rivalry, contest: _Contest, lead: int) -> Rivalry:
    """Add one meeting to a record. A tie leaves the run as it is."""
    if lead < 0:
        return _after(before.mirrored(), contest, -lead).mirrored()
    if not lead:
        return before._replace(ties=before.ties + 1)
    won = before._replace(run=max(before.run, 0) + 1)
    if contest is _Contest.DUEL:
        return won._replace(duels_won=won.duels_won + 1)
    return won._replace(evenings_won=won.evenings_won + 1)


def _earned_by_meeting(before: Rivalry, lead: int) -> Iterator[Achievement]:
    if before.meetings + 1 >= MEETINGS_OF_OLD_RIVALS:
        yield Achievement.OLD_RIVALS
    if lead > 0 and before.run <= -LOSSES_TO_PAY_BACK:
        yield Achievement.PAYBACK


def _losses_to(tx: Txn, casino_id: int, rival_id: int) -> str:
    """Return the kind of holdover for losses to this rival, who is named in it by their mark alone."""
    return f"losses to {erased.mark_of(tx, casino_id, rival_id)}"


def hold_over_losses(tx: Txn, whose: Account) -> None:
    """Keep what a player who is being deleted has lost to each rival, until the season ends."""
    until = tx.now + PERSONAL_LOSSES_DAYS * DAY if whose.guild_id == PERSONAL else None
    for rival_id, rivalry in rivalries.all_of(tx, whose).items():
        if rivalry.lost:
            losses = rivalry.evenings_lost, rivalry.duels_lost
            holdovers.keep(tx, whose, _losses_to(tx, whose.guild_id, rival_id), losses, until)


def _record_so_far(tx: Txn, whose: Account, rival_id: int) -> Rivalry:
    """Return the pair's record, which begins from any losses that a deletion of either has held over."""
    if (stored := rivalries.between(tx, whose, rival_id)).meetings:
        return stored
    casino_id, rival = whose.guild_id, Account(whose.guild_id, rival_id)
    evenings_lost, duels_lost = holdovers.take(tx, whose, _losses_to(tx, casino_id, rival_id)) or (0, 0)
    evenings_won, duels_won = holdovers.take(tx, rival, _losses_to(tx, casino_id, whose.user_id)) or (0, 0)
    return Rivalry(evenings_won, evenings_lost, duels_won, duels_lost)
