"""Ending a season, at an admin's word or each month."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.features.standings import refusals
from bot.features.standings.store import careers, seasons
from bot.features.standings.store.seasons import Monthly
from bot.store import jobs
from bot.store.casinos import admin_log, guilds
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.casinos.economy import economy_of
from bot.store.days import DAY
from bot.store.jobs import JobKind, LongJob
from bot.store.play import table_rows
from bot.store.refusals import AlreadyDone
from bot.store.transactions import Txn

MAX_WAIT_FOR_TOURNAMENTS = 4 * DAY


def _months_end(tx: Txn, guild_id: int) -> float:
    now = datetime.fromtimestamp(tx.now, ZoneInfo(economy_of(tx, guild_id).time_zone))
    # 31 days after a month's first is always in the next month.
    next_month = now.replace(day=1, hour=0, minute=0, second=0, microsecond=0) + timedelta(days=31)
    return next_month.replace(day=1).timestamp()


def set_monthly(tx: Txn, admin: Admin, channel_id: int | None) -> None:
    """Turn monthly seasons on, to be announced in this channel, or off if there is no channel."""
    jobs.refuse_if_paused(tx, admin.guild_id)
    if channel_id or seasons.monthly(tx, admin.guild_id):
        chosen = Monthly(_months_end(tx, admin.guild_id), channel_id) if channel_id else None
        seasons.set_monthly(tx, admin.guild_id, chosen)
        admin_log.add(tx, admin, AdminAction.MONTHLY, channel_id=channel_id)


def monthly_end(tx: Txn, guild_id: int, has_tournament_in_play: bool) -> tuple[int, Monthly] | None:
    """Return the monthly season that is to end now, if one is. A tournament in play has some days to finish."""
    if not (monthly := seasons.monthly(tx, guild_id)) or tx.now < monthly.ends_at or jobs.under_way(tx, guild_id):
        return None
    if has_tournament_in_play and tx.now < monthly.ends_at + MAX_WAIT_FOR_TOURNAMENTS:
        return None
    return guilds.current_season(tx, guild_id), monthly


def start_next(tx: Txn, admin: Admin, ending: int, players: int, announce_in: int | None) -> None:
    """Keep the standings, and start everyone again. Naming the season that ends makes a double click end only one."""
    guild_id = admin.guild_id
    jobs.refuse_if_paused(tx, guild_id)
    if guilds.current_season(tx, guild_id) != ending:
        raise AlreadyDone
    if table_rows.open_in(tx, guild_id):
        raise refusals.TablesStillOpen
    admin_log.add(tx, admin, AdminAction.SEASON, str(ending + 1))
    careers.award_honours(tx, guild_id, ending)
    seasons.set_announcement(tx, guild_id, announce_in)
    if monthly := seasons.monthly(tx, guild_id):
        seasons.set_monthly(tx, guild_id, monthly._replace(ends_at=_months_end(tx, guild_id)))
    jobs.advance(tx, LongJob(guild_id, JobKind.SEASON, ending, tx.now, players), seasons.season_slice)
