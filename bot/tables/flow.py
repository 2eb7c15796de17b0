"""How a table moves from stage to stage.

    CLOSED → between rounds → DEALING → (INSURANCE →) PLAYING → REVEAL → between rounds → … → CLOSED

Between rounds the stage is the seating's to choose: BETTING, and perhaps SIGN_UP and QUALIFYING before it.
A crowd has no seats to deal to, so its seating takes it through the round as well.
Every open stage has a deadline, and `tick` says what happens when it comes.
"""

from typing import NamedTuple, assert_never

from bot.place import Place
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import House, Pace, house_at
from bot.store.transactions import Txn
from bot.tables import betting, dealing, limits, refusals, shuffling
from bot.tables.stakes import stakes_at
from bot.tables.state import News, Note, Outlet, Stage
from bot.tables.table import Seating, Table


class Opening(NamedTuple):
    """Where a table is asked for."""

    place: Place
    outlet: Outlet = Outlet.CHANNEL
    locale: str = "en-US"


def check_channel(tx: Txn, place: Place) -> None:
    if not (economy := economy_of(tx, place.guild_id)).allows_table(place):
        raise refusals.WrongChannel(others) if (others := economy.existing_channels) else refusals.NoChannelLeft()


def open_table(tx: Txn, table: Table, opening: Opening, seating: Seating) -> None:
    """Open a table with this seating. One that is open already keeps the parts that it has."""
    place, table.locale = opening.place, opening.locale
    if table.stage is not Stage.CLOSED:
        table.seating.asked_for(tx, table)
        return
    if seating.traits.obeys_channel_limit:
        check_channel(tx, place)
    limits.check_room(tx, place, seating, table.limits)
    clear(table)
    table.place, table.outlet, table.seating, table.opened_at = place, opening.outlet, seating, tx.now
    table.house = seating.adapt(tx, table, house_at(tx, place))
    table.stakes = stakes_at(table.house, seating.traits.stack_bets)
    seating.await_bets(tx, table)


def clear(table: Table) -> None:
    """Drop what a closed table kept for its last message."""
    table.last, table.notes, table.seating = None, [], table.seating.emptied()


def tick(tx: Txn, table: Table) -> None:
    if table.stage is Stage.CLOSED or tx.now < table.deadline:
        return
    if not table.deal:
        table.seating.time_up(tx, table)
        return
    match table.stage:
        case Stage.DEALING:
            dealing.complete_deal(tx, table)
        case Stage.INSURANCE | Stage.PLAYING:
            dealing.run_out_of_time(tx, table)
        case Stage.REVEAL:
            if dealing.show_next_card(tx, table):
                _end_round(tx, table)
        case Stage.SIGN_UP | Stage.QUALIFYING | Stage.BETTING | Stage.PAYING:
            table.seating.time_up(tx, table)
        case _:
            assert_never(table.stage)


def keep_up_with_admins(tx: Txn, table: Table) -> None:
    if table.stage is Stage.CLOSED or table.stage.is_in_round:
        return
    if (house := table.seating.adapt(tx, table, house_at(tx, table.place))) != table.house:
        table.seating.follow_house(tx, table, house)


def apply_house(tx: Txn, table: Table, house: House) -> None:
    """Give a table new settings. Any bet that they do not allow must have been returned first."""
    old, stakes = table.house, stakes_at(house, table.seating.traits.stack_bets)
    if stakes is not table.stakes:
        table.last_bets = {}
    if (house.rules.decks, house.rules.penetration) != (old.rules.decks, old.rules.penetration):
        shuffling.retire_shoe(tx, table)
    if house.rules != old.rules and table.last and Note(News.RULES_CHANGED) not in table.notes:
        table.notes.append(Note(News.RULES_CHANGED))
    table.house, table.stakes = house, stakes


def _end_round(tx: Txn, table: Table) -> None:
    dealing.pay(tx, table)
    table.seating.await_bets(tx, table)


def move_on(tx: Txn, table: Table) -> None:
    """Do whatever need not wait for a deadline."""
    if table.stage is not Stage.CLOSED:
        table.seating.move_on(tx, table)
    if table.deal and table.stage is Stage.REVEAL and table.house.pace is Pace.INSTANT:
        _end_round(tx, table)


def restart_clock(tx: Txn, table: Table) -> None:
    """Give the stage its whole time again, after a restart, a failed write or an outage."""
    if table.deal:
        dealing.restart_clock(tx, table)
    elif table.stage is not Stage.CLOSED:
        table.seating.restart_clock(tx, table)


def redraw(tx: Txn, table: Table) -> None:
    """Change nothing. As a step, this shows the table as it now is."""


def give_way(tx: Txn, table: Table) -> bool:
    return table.seating.gives_way(table, tx.now) and close(tx, table, News.GAVE_WAY)


def wind_down(tx: Txn, table: Table) -> bool:
    return table.stage is Stage.CLOSED or table.seating.wind_down(tx, table)


def close(tx: Txn, table: Table, why: News) -> bool:
    """Close a table: dealt hands stand and are paid, and other bets go back. Return False if it was closed."""
    if table.stage is Stage.CLOSED:
        return False
    table.seating.before_closing(tx, table, why)
    for user_id in list(table.bets):
        betting.withdraw(tx, table, user_id)
    if table.deal:
        dealing.decide_for_everyone(tx, table)
        dealing.pay(tx, table)
    table.notes = []
    table.seating.closing(tx, table, why)
    shuffling.retire_shoe(tx, table)
    table.stage, table.seated, table.hurried = Stage.CLOSED, [], []
    table.notes.append(Note(why))
    return True
