"""How a table moves from stage to stage.

    CLOSED → BETTING → DEALING → (INSURANCE →) PLAYING → REVEAL → BETTING → … → CLOSED
             BETTING → SIGN_UP → BETTING, for a tournament

Every open stage has a deadline, and `tick` says what happens when it comes.
"""

from bot.store import table_rows
from bot.store.database import Txn
from bot.store.economy import economy_of
from bot.store.house import Place, house_at
from bot.store.players import NOBODY
from bot.tables import betting, dealing, refusals, shuffling, tournaments
from bot.tables.state import Click, News, Note, Stage, Table

MOST_TABLES = 2000
MOST_ON_A_SERVER = 50


def open_table(tx: Txn, table: Table, place: Place, locale: str) -> None:
    table.locale = locale
    if table.stage is Stage.BETTING and not (table.bets or table.tournament):
        table.deadline = tx.now + betting.IDLE_SECONDS  # it must not close on someone who has just asked for it
    if table.stage is not Stage.CLOSED:
        return
    if not (economy := economy_of(tx, place.guild_id)).allows_table(place):
        raise refusals.WrongChannel(economy.channels)
    for count, limit in zip(table_rows.count_open(tx, place.guild_id), (MOST_ON_A_SERVER, MOST_TABLES), strict=True):
        if count >= limit:
            raise refusals.TooManyTables(limit)
    table.place, table.house = place, house_at(tx, place)
    clear(table)
    betting.open_betting(tx, table)


def clear(table: Table) -> None:
    """Drop what a closed table kept for its last message."""
    table.last, table.podium, table.notes = None, [], []


def deal_now(tx: Txn, table: Table, click: Click, for_round: int) -> None:
    if table.stage is Stage.CLOSED:
        raise refusals.TableClosed
    if for_round == table.round:
        return
    if for_round != table.round + 1 or table.stage is not Stage.BETTING or table.regulars is not None:
        raise refusals.OldButton
    if click.player.id not in table.bets:
        raise refusals.BetFirst
    shuffling.stir(table, click)
    dealing.start_round(tx, table)


def leave(tx: Txn, table: Table, user_id: int) -> bool:
    """Returns whether the player leaves a dealt hand behind, which stands and is paid."""
    if not table.is_seated(user_id):
        raise refusals.NotSeated
    if table.tournament:
        tournaments.withdraw(tx, table, table.tournament, user_id)
        return False
    betting.give_up_seat(tx, table, user_id)
    table.notes = [*(note for note in table.notes if note.news is not News.LEFT), Note(News.LEFT, user_id)]
    if not table.deal or (seat := table.deal.seat_of(user_id)) is None:
        return False
    dealing.walk_away(tx, table, seat)
    return True


def forget(tx: Txn, table: Table, user_id: int) -> bool:
    """Take a player who asked for deletion off the table. False while their hand or tournament goes on."""
    if table.tournament and user_id in table.tournament.stacks:
        return False
    if table.deal and table.deal.seat_of(user_id) is not None:
        return False
    if table.is_seated(user_id):
        leave(tx, table, user_id)
    table.last_bets.pop(user_id, None)
    table.phrases.pop(user_id, None)
    table.notes = [note for note in table.notes if note.user_id != user_id]
    table.podium = [each._replace(user_id=NOBODY.id) if each.user_id == user_id else each for each in table.podium]
    if table.last:
        table.last.players = [NOBODY if player.id == user_id else player for player in table.last.players]
    return True


def tick(tx: Txn, table: Table) -> None:
    if table.stage is Stage.CLOSED or tx.now < table.deadline:
        return
    match table.stage, table.tournament:
        case Stage.SIGN_UP, tournament if tournament:
            (tournaments.start if len(tournament.entrants) > 1 else tournaments.cancel)(tx, table, tournament)
        case Stage.BETTING, tournament if tournament:
            tournaments.bet_for_the_idle(tx, table)
            dealing.start_round(tx, table)
        case Stage.BETTING, _ if table.bets:
            dealing.start_round(tx, table)
        case Stage.BETTING, _:
            close(tx, table, News.IDLE)
        case Stage.DEALING, _:
            dealing.complete_deal(tx, table)
        case Stage.INSURANCE | Stage.PLAYING, _:
            dealing.run_out_of_time(tx, table)
        case Stage.REVEAL, _ if dealing.show_next_card(tx, table):
            _end_round(tx, table)


def _end_round(tx: Txn, table: Table) -> None:
    dealing.pay(tx, table)
    if table.tournament:
        tournaments.after_round(tx, table, table.tournament)
    betting.open_betting(tx, table)


def keep_up_with_admins(tx: Txn, table: Table) -> None:
    if table.stage is Stage.BETTING and not table.tournament:
        betting.follow_house(tx, table)


def deal_if_ready(tx: Txn, table: Table) -> None:
    if table.stage is Stage.BETTING and betting.everyone_has_bet(table):
        if tx.now >= table.no_deal_before:
            dealing.start_round(tx, table)
        else:
            table.deadline = table.no_deal_before


def resume(tx: Txn, table: Table) -> None:
    """After a restart, nobody has lost any of their time."""
    if table.deal:
        dealing.restart_clock(tx, table)
    elif table.stage is Stage.BETTING:
        betting.open_betting(tx, table)
    elif table.stage is Stage.SIGN_UP:
        table.deadline = tx.now + tournaments.SIGN_UP_SECONDS


def close(tx: Txn, table: Table, why: News) -> bool:
    """Dealt hands stand and are paid; undealt bets and buy-ins go back. False if it was closed already."""
    if table.stage is Stage.CLOSED:
        return False
    for user_id in list(table.bets):
        betting.withdraw(tx, table, user_id)
    if table.deal:
        dealing.stand_everyone(tx, table)
        _end_round(tx, table)
    table.notes = []
    if table.tournament:
        tournaments.cancel(tx, table, table.tournament)
    shuffling.retire_shoe(tx, table)
    table.stage, table.seated, table.regulars, table.last_bets = Stage.CLOSED, [], None, {}
    table.notes.append(Note(why))
    return True
