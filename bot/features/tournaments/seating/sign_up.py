"""A tournament's sign-up, and what its organiser and the admins may do."""

from dataclasses import dataclass

from bot.features.tournaments import refusals
from bot.features.tournaments.rules import organising, pool
from bot.features.tournaments.rules.organising import Authority, Request
from bot.features.tournaments.rules.prizes import FINALISTS
from bot.features.tournaments.seating import final, qualifying
from bot.features.tournaments.seating.public import PUBLIC_TABLE, PublicTable, event_at
from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.tournaments import Plan, Progress, Tournament
from bot.store import jobs
from bot.store.casinos import admin_log
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.casinos.economy import economy_of
from bot.store.casinos.players import Player
from bot.store.transactions import Txn
from bot.tables import flow
from bot.tables.flow import Opening
from bot.tables.refusals import TournamentStarted
from bot.tables.state import News, Outlet, Stage
from bot.tables.table import Table
from bot.tables.traits import Traits

SIGN_UP_SECONDS = 5 * 60
LARGE_FRAME_SECONDS = 1  # between frames, where more can enter than fit at one table
LATE_START_SECONDS = 60  # after the bot has been away at the time that was set
MAX_LATE_SECONDS = 3600  # after which the entrants have gone


@dataclass
class SignUp(PublicTable):
    kind: str = "tournament"
    starts_at: float | None = None
    is_large: bool = False

    @property
    def traits(self) -> Traits:
        return PUBLIC_TABLE._replace(
            frame_seconds=LARGE_FRAME_SECONDS if self.is_large else 0,
            outlives_its_message=self.starts_at is not None,
            closes_with_the_channels_tables=self.starts_at is None,
        )

    def await_bets(self, tx: Txn, table: Table) -> None:
        table.stage, table.deadline = Stage.SIGN_UP, self.starts_at or tx.now + SIGN_UP_SECONDS
        if table.deadline <= tx.now:
            table.deadline = tx.now + LATE_START_SECONDS

    def time_up(self, tx: Txn, table: Table) -> None:
        if self.starts_at and tx.now > self.starts_at + MAX_LATE_SECONDS:
            flow.close(tx, table, News.CANCELLED)
        elif entrants.counts(tx, (event := event_at(tx, table)).id).field > 1:
            _begin(tx, table, event)
        else:
            flow.close(tx, table, News.TOO_FEW)

    def move_on(self, tx: Txn, table: Table) -> None:
        if organising.organiser_is_banned(tx, event_at(tx, table)):
            flow.close(tx, table, News.CANCELLED)

    def end_early(self, tx: Txn, table: Table, event: Tournament) -> None:
        pool.refund(tx, event)

    def leave(self, tx: Txn, table: Table, user_id: int) -> int:
        """Withdraw an entrant.

        With no time set, one who leaves their own tournament hands it to whoever joined first.
        """
        pool.withdraw(tx, event := event_at(tx, table), user_id)
        if user_id == event.organiser_id and not (self.starts_at or event.plan.is_official):
            if not organising.organiser_is_banned(tx, event) and (remaining := entrants.everyone(tx, event.id)):
                tournaments.change(tx, event, organiser_id=remaining[0].player.id)
            else:
                flow.close(tx, table, News.CANCELLED)
        return event.plan.buy_in

    def forget(self, tx: Txn, table: Table, user_id: int) -> bool:
        return True


def _begin(tx: Txn, table: Table, event: Tournament) -> None:
    table.notes, announced_at = [], tx.now if event.plan.starts_at else 0
    if not organising.is_allowed(economy_of(tx, event.guild_id), event.plan) or organising.organiser_is_banned(
        tx, event
    ):
        flow.close(tx, table, News.CANCELLED)
    elif entrants.counts(tx, event.id).field > FINALISTS:
        qualifying.begin(tx, table, event, announced_at)
    else:
        final.begin(tx, table, event, announced_at)


def _open(tx: Txn, table: Table, outlet: Outlet, organiser_id: int | None, plan: Plan) -> Tournament:
    if outlet is not Outlet.CHANNEL and (plan.starts_at or plan.size > FINALISTS):
        raise refusals.NeedsTheBot
    event = organising.create(tx, table.id, organiser_id, plan)
    flow.open_table(
        tx,
        table,
        Opening(plan.place, outlet, plan.locale),
        SignUp(starts_at=plan.starts_at, is_large=plan.size > FINALISTS),
    )
    return event


def announce(
    tx: Txn, table: Table, opening: Opening, organiser: Player, authority: Authority, asked: Request, plays: bool
) -> None:
    plan = organising.plan(tx, opening.place, opening.locale, organiser, authority, asked)
    event = _open(tx, table, opening.outlet, organiser.id, plan)
    if plays:
        pool.enter(tx, event, organiser)


def repeat(tx: Txn, table: Table, tournament_id: int) -> None:
    """Open the sign-up for the next of a weekly tournament."""
    jobs.refuse_if_paused(tx, table.place.guild_id)
    last = tournaments.by_id(tx, tournament_id)
    if not (last and last.will_repeat and (plan := organising.next_week(tx, last))):
        raise refusals.TournamentOver
    tournaments.change(tx, last, will_repeat=False)
    event = _open(tx, table, Outlet.CHANNEL, last.organiser_id, plan)
    tournaments.change(tx, event, organiser_mark=last.organiser_mark)


def _under_way(tx: Txn, table: Table, tournament_id: int) -> Tournament:
    if (event := event_at(tx, table)).id != tournament_id or event.has_ended:
        raise refusals.TournamentOver
    return event


def _signing_up(tx: Txn, table: Table, tournament_id: int) -> Tournament:
    if (event := _under_way(tx, table, tournament_id)).progress is not Progress.SIGNING_UP:
        raise TournamentStarted
    return event


def enter(tx: Txn, table: Table, player: Player, tournament_id: int) -> None:
    if table.seating.has_place(tx, table, player.id):
        return
    pool.enter(tx, event := _signing_up(tx, table, tournament_id), player)
    table.notes = []
    if not event.plan.starts_at and entrants.counts(tx, event.id).field == event.plan.size:
        _begin(tx, table, event)


def _check_organiser(tx: Txn, event: Tournament, user_id: int, is_admin: bool) -> None:
    if not (is_admin or tournaments.is_organiser(tx, event, user_id)):
        raise refusals.OrganiserOnly(event.organiser_id or 0)


def start(tx: Txn, table: Table, user_id: int, is_admin: bool, tournament_id: int) -> None:
    _check_organiser(tx, event := _signing_up(tx, table, tournament_id), user_id, is_admin)
    if event.plan.starts_at:
        raise refusals.StartsOnTime(event.plan.starts_at)
    if entrants.counts(tx, event.id).field < 2:
        raise refusals.TooFewEntrants
    _begin(tx, table, event)


def cancel(tx: Txn, table: Table, who: Admin, is_admin: bool, tournament_id: int, is_confirmed: bool) -> bool:
    """Cancel, or return False to ask first. An organiser may only before the start, or one who was losing would."""
    event = (_under_way if is_admin else _signing_up)(tx, table, tournament_id)
    _check_organiser(tx, event, who.user_id, is_admin)
    if not is_confirmed and (event.plan.starts_at or event.progress is not Progress.SIGNING_UP):
        return False
    if is_admin:
        admin_log.add(tx, who, AdminAction.CANCEL, channel_id=table.place.channel_id)
    tournaments.change(tx, event, will_repeat=False)
    flow.close(tx, table, News.CANCELLED)
    return True


def cancel_for_lack_of_channel(tx: Txn, table: Table) -> None:
    """Return the buy-ins of a sign-up whose channel has been deleted, and stop a weekly tournament."""
    if table.stage is Stage.SIGN_UP:
        tournaments.change(tx, event_at(tx, table), will_repeat=False)
        flow.close(tx, table, News.CANCELLED)


def add_to_pool(tx: Txn, table: Table, admin: Admin, tournament_id: int, amount: int) -> None:
    organising.add_house_chips(tx, _under_way(tx, table, tournament_id), admin, amount)
