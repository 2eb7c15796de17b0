"""Who may hold a tournament, on what terms, and when a weekly one comes round."""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple
from zoneinfo import ZoneInfo

from msgspec import structs

from bot.features import chips
from bot.features.chips import NothingToMove
from bot.features.tournaments import refusals
from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.tournaments import Plan, Progress, Tournament
from bot.game.chips import MAX_CHIPS, Amount, whole_chips
from bot.place import Place
from bot.store import ledger
from bot.store.casinos import admin_log, bans, erased, players
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.casinos.economy import Economy, economy_of
from bot.store.casinos.house import house_at
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.store.transactions import Txn

WEEK = timedelta(weeks=1)
USUAL_ROUNDS = 10
MAX_ENTRANTS = 500
MAX_ON_A_SERVER = 25
MAX_BY_A_PLAYER, MAX_BY_AN_OFFICIAL = 2, 10
MAX_MISSED_WEEKS = 3  # in a row, after which a weekly tournament stops


class Authority(Enum):
    PLAYER = auto()
    ORGANISER = auto()  # has the role that the admins chose
    ADMIN = auto()


class Request(NamedTuple):
    """What an organiser asks for."""

    buy_in: Amount = 0
    rounds: int | None = None
    size: int | None = None
    starts: datetime | None = None
    qualifier_seconds: int | None = None
    is_weekly: bool = False
    house_chips: int = 0


def _check_allowed(tx: Txn, guild_id: int, user_id: int, is_official: bool) -> None:
    if not (is_official or economy_of(tx, guild_id).anyone_organises):
        raise refusals.OrganisersOnly
    under_way = tournaments.open_or_to_repeat(tx, guild_id)
    most = MAX_BY_AN_OFFICIAL if is_official else MAX_BY_A_PLAYER
    if len(tournaments.organised_by(tx, Account(guild_id, user_id))) >= most:
        raise refusals.TooManyOrganised(most)
    alike = [each for each in under_way if each.plan.is_official == is_official]  # so players never block admins
    if len(alike) >= MAX_ON_A_SERVER:
        raise refusals.TooManyTournaments(MAX_ON_A_SERVER)


def _own_zone(starts: datetime | None, economy: Economy) -> str | None:
    zone = starts.tzinfo if starts else None
    return zone.key if isinstance(zone, ZoneInfo) and zone.key != economy.time_zone else None


def plan(tx: Txn, place: Place, locale: str, organiser: Player, authority: Authority, asked: Request) -> Plan:
    is_official, house = authority is not Authority.PLAYER, house_at(tx, place)
    _check_allowed(tx, place.guild_id, organiser.id, is_official)
    buy_in = whole_chips(chips.portion(asked.buy_in, ledger.balance(tx, enrol(tx, place.guild_id, organiser))))
    if asked.buy_in and not buy_in:
        raise NothingToMove
    if house.practice and (buy_in or asked.house_chips):
        raise refusals.NoPoolAtPractice
    if buy_in and not (is_official or economy_of(tx, place.guild_id).gifts):
        raise refusals.GiftsAreOff
    if asked.is_weekly and not asked.starts:
        raise refusals.WeeklyNeedsStart
    usual_size = MAX_ENTRANTS if asked.starts or asked.qualifier_seconds else max(2, house.seats)
    planned = Plan(
        place=place,
        locale=locale,
        rules=house.rules,
        buy_in=buy_in,
        rounds=asked.rounds or USUAL_ROUNDS,
        size=asked.size or usual_size,
        is_official=is_official,
        is_practice=house.practice,
        starts_at=asked.starts.timestamp() if asked.starts else None,
        is_weekly=asked.is_weekly,
        house_chips=asked.house_chips,
        is_by_an_admin=authority is Authority.ADMIN,
        time_zone=_own_zone(asked.starts, economy_of(tx, place.guild_id)),
    )
    return structs.replace(planned, qualifier_seconds=asked.qualifier_seconds or planned.qualifier_seconds)


def add_house_chips(tx: Txn, event: Tournament, admin: Admin, amount: int) -> Tournament:
    """Add the house's chips to the pool. They come into being as prizes, so a cancellation has none to return."""
    if event.plan.is_practice:
        raise refusals.NoPoolAtPractice
    if not (amount := min(amount, MAX_CHIPS - event.house_chips)):
        raise NothingToMove
    admin_log.add(tx, admin, AdminAction.POOL, amount=amount, channel_id=event.plan.place.channel_id)
    return tournaments.change(tx, event, house_chips=event.house_chips + amount)


def create(tx: Txn, table_id: int, organiser_id: int | None, planned: Plan) -> Tournament:
    event = tournaments.add(tx, table_id, organiser_id, planned)
    if not planned.house_chips:
        return event
    admin = Admin(event.guild_id, organiser_id or 0, players.named(tx, event.guild_id, organiser_id).name)
    return add_house_chips(tx, event, admin, planned.house_chips)


def is_allowed(economy: Economy, planned: Plan) -> bool:
    """Return whether the server's settings still allow a tournament that was announced some time ago."""
    return planned.is_official or (economy.anyone_organises and (economy.gifts or not planned.buy_in))


def organiser_is_banned(tx: Txn, event: Tournament) -> bool:
    if event.organiser_id:
        return bool(bans.on(tx, Account(event.guild_id, event.organiser_id)))
    banned = bans.in_force(tx, event.guild_id) if event.organiser_mark else ()
    return any(erased.mark_of(tx, event.guild_id, ban.user_id) == event.organiser_mark for ban in banned)


def stop_organising(tx: Txn, banned: Account) -> list[int]:
    """End a banned player's weekly series, and return their tournaments' tables. A sign-up cancels at its next step."""
    return [tournaments.change(tx, each, will_repeat=False).table_id for each in tournaments.organised_by(tx, banned)]


def _moved_past(old: Plan, now: float, zone: ZoneInfo) -> Plan:
    """Move a start on by whole weeks until it is still to come. A local time that is skipped puts off only that one."""
    if (old.starts_at or 0) > now:
        return old
    usual = datetime.fromtimestamp(old.starts_at or 0, zone) - timedelta(seconds=old.skipped_seconds) + WEEK
    while usual.timestamp() <= now:
        usual += WEEK
    skipped = datetime.fromtimestamp(usual.timestamp(), zone) - usual
    return structs.replace(old, starts_at=usual.timestamp(), skipped_seconds=round(skipped.total_seconds()))


def next_week(tx: Txn, event: Tournament) -> Plan | None:
    """Plan next week's, at the same local time and under today's rules. Return None if the series is over."""
    old, economy, house = event.plan, economy_of(tx, event.guild_id), house_at(tx, event.plan.place)
    was_due = (old.starts_at or 0) <= tx.now
    was_played = event.progress is Progress.PAID and entrants.counts(tx, event.id).have_played
    missed = 0 if was_played else old.missed_weeks + was_due
    if missed >= MAX_MISSED_WEEKS or not is_allowed(economy, old) or house.practice != old.is_practice:
        return None
    if organiser_is_banned(tx, event):
        return None
    moved = _moved_past(old, tx.now, ZoneInfo(old.time_zone or economy.time_zone))
    return structs.replace(moved, rules=house.rules, missed_weeks=missed)
