"""A shared table's evening, from its first round for chips until its last player has gone."""

from collections.abc import Iterable, Mapping
from itertools import islice

from bot.features.friends.rules import rivalries
from bot.features.friends.rules.highlights import notability
from bot.features.friends.rules.visibility import is_shown
from bot.features.friends.store import evenings
from bot.features.friends.store.evenings import Course, Evening, Part
from bot.game.record import Record, Stakes
from bot.odds.grade import Grade
from bot.store.casinos import holdovers
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.store.play.rounds import Play
from bot.store.transactions import Txn
from bot.tables.hooks import Tally
from bot.tables.seatings.shared import Shared
from bot.tables.state import Outlet
from bot.tables.table import Table
from bot.translatable import N_

MIN_ROUNDS, MIN_REGULARS = 3, 2  # for a recap; a regular is someone who has played that many rounds
MAX_REGULARS = 20  # in a table that never empties, so that their pairs stay few
MAX_POINTS = 128  # of a player's course, however long the evening

_LEFT_BY_DELETING = "evenings"
# Translators: before a player's net for the evening, where there is room for one short word.
_TALLY = N_("Evening")


def _extended(course: Course, nth: int, net: int) -> Course:
    """Add the net after the evening's nth round. A long course keeps one point for every few rounds."""
    last, before = course[-1]
    course = [*course, *[(nth - 1, before)] * (last < nth - 1), (nth, net)]  # level while they sat out
    if len(course) <= MAX_POINTS:
        return course
    span = 2 * (nth - course[0][0]) // MAX_POINTS + 1
    return [course[0], *{at // span: (at, then) for at, then in course[1:]}.values()]


def _count_seat(tx: Txn, evening: Evening, user_id: int, round_id: int, record: Record, seat: int) -> None:
    if not (part := evenings.part_of(tx, evening, user_id)):
        if evening.id in holdovers.find(tx, Account(evening.guild_id, user_id), _LEFT_BY_DELETING):
            return
        part = Part(user_id, 0, 0, [(evening.rounds - 1, 0)])
    net = part.net + record.net(seat)
    part = part._replace(rounds=part.rounds + 1, net=net, course=_extended(part.course, evening.rounds, net))
    if (score := notability(record, seat)) > part.best_score:
        part = part._replace(best_score=score, best_round_id=round_id)
    evenings.save_part(tx, evening, part)


def count_round(tx: Txn, table: Table, record: Record) -> None:
    """Add the seats that played for chips to the evening of a shared table."""
    seats = [seat for seat in range(len(record.seats)) if record.stakes_of(seat) is Stakes.CHIPS]
    if isinstance(table.seating, Shared) and table.last and seats:
        evening = evenings.add_round(tx, table.place, table.this_round, table.locale, table.outlet is Outlet.CHANNEL)
        for seat in seats:
            _count_seat(tx, evening, table.last.players[seat].id, table.last.round_id, record, seat)


def count_grade(tx: Txn, play: Play, grade: Grade) -> None:
    evenings.add_grade(tx, Account(play.guild_id, play.user_id), play.round_id, grade)


def tallies(tx: Txn, table: Table) -> Mapping[int, Tally]:
    """Return the net of each player in the last round. Whoever is ahead of somebody and behind nobody leads."""
    if not (isinstance(table.seating, Shared) and table.last and (nets := evenings.nets(tx, table.id))):
        return {}
    guild_id, on_show = table.place.guild_id, {player.id for player in table.last.players}
    shown = {each: net for each, net in nets.items() if each in on_show and is_shown(tx, guild_id, each)}
    gone = [each for each in nets if each not in on_show]
    ends = (islice((each for each in order if is_shown(tx, guild_id, each)), 1) for order in (gone, gone[::-1]))
    rivals = [*shown.values(), *(nets[each] for end in ends for each in end)]
    return {each: Tally(_TALLY, net, min(rivals) < net == max(rivals)) for each, net in shown.items()}


def shown_parts(tx: Txn, evening: Evening) -> list[Part]:
    return [part for part in evenings.parts(tx, evening.id) if is_shown(tx, evening.guild_id, part.user_id)]


def regulars(parts: Iterable[Part]) -> list[Part]:
    """List those who played enough to be compared, the most rounds first. Too few for a recap count as none."""
    found = sorted((part for part in parts if part.rounds >= MIN_ROUNDS), key=lambda part: -part.rounds)
    return found[:MAX_REGULARS] if len(found) >= MIN_REGULARS else []


def _nets_to_compare(parts: Iterable[Part]) -> dict[int, int]:
    return {part.user_id: part.net for part in regulars(parts)}


def end(tx: Txn, table_id: int) -> None:
    """End the table's evening. It counts between rivals who are hidden too, or a break would undo a defeat."""
    if not (evening := evenings.under_way(tx, table_id)):
        return
    parts = evenings.parts(tx, evening.id)
    nets = _nets_to_compare(parts)
    other_nets = (part.net for part in parts if part.user_id not in nets)
    for user_id, earned in rivalries.count_evening(tx, evening.guild_id, nets, other_nets).items():
        evenings.note_earned(tx, evening, user_id, earned)
    if regulars(shown_parts(tx, evening)):
        evenings.end(tx, evening.id)
    else:
        evenings.delete(tx, evening.id)


def hold_over_absence(tx: Txn, account: Account) -> None:
    """End the evenings of a player who deletes their data as they stand, and keep the player out of the rest."""
    if attended := evenings.attended_by(tx, account):
        for evening_id in attended:
            rivalries.count_losses_so_far(tx, account, _nets_to_compare(evenings.parts(tx, evening_id)))
        earlier = holdovers.find(tx, account, _LEFT_BY_DELETING)
        holdovers.keep(tx, account, _LEFT_BY_DELETING, [*earlier, *attended], tx.now + DAY)
