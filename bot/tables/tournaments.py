"""A tournament is an ordinary table whose players bet from equal stacks, kept in a purse of their own.

Buy-ins stay on the table as stakes until the prizes are paid, so whatever returns stakes returns them too.
"""

from dataclasses import replace
from itertools import groupby

from bot.game.chips import Amount, chips, whole_chips
from bot.store import bank, ledger, players, stats
from bot.store.database import Txn
from bot.store.ledger import Account, Reason
from bot.store.players import Player
from bot.store.refusals import NothingToMove
from bot.tables import betting, refusals
from bot.tables.state import Click, News, Note, Stage, Standing, Table, Tournament, Wager

STACK, MIN_BET, MAX_BET = chips(1000), chips(10), chips(500)
SIGN_UP_SECONDS = 5 * 60


def prize_percents(entrants: int) -> tuple[int, ...]:
    return (100,) if entrants < 4 else (70, 30) if entrants < 6 else (50, 30, 20)


def announce(tx: Txn, table: Table, click: Click, buy_in: Amount, rounds: int, size: int | None) -> None:
    if table.tournament:
        raise refusals.TournamentUnderWay
    if table.deal or table.bets:
        raise refusals.RoundUnderWay
    has = ledger.balance(tx, players.enrol(tx, table.place.guild_id, click.player))
    price = whole_chips(bank.portion(buy_in, has))
    if buy_in and not price:
        raise NothingToMove
    if price and table.house.practice:
        raise refusals.NoBuyInAtPractice
    seats = max(2, table.house.seats)
    table.tournament = Tournament(click.id, price, rounds, min(size or seats, seats), titled=not table.house.practice)
    no_extras = replace(table.house, hints=False, perfect_pairs=False, twenty_one_three=False)
    table.house = replace(no_extras, practice=False, together=False, min_bet=MIN_BET, max_bet=MAX_BET)
    table.stage, table.deadline = Stage.SIGN_UP, tx.now + SIGN_UP_SECONDS
    table.seated, table.last, table.podium, table.notes, table.last_bets = [], None, [], [], {}
    enter(tx, table, click, click.id)


def _signing_up(table: Table, tournament_id: int) -> Tournament:
    if not table.tournament or table.tournament.id != tournament_id:
        raise refusals.OldButton
    if table.tournament.started:
        raise refusals.TournamentUnderWay
    return table.tournament


def enter(tx: Txn, table: Table, click: Click, tournament_id: int) -> None:
    if table.tournament and table.is_seated(click.player.id):
        return
    tournament = _signing_up(table, tournament_id)
    wallet = players.enrol(tx, table.place.guild_id, click.player)
    if tournament.buy_in:
        bank.check_can_pass_on(tx, wallet, tournament.buy_in)
        ledger.stake(tx, wallet, table.buy_in_spot, tournament.buy_in, Reason.BUY_IN)
    tournament.entrants.append(click.player)
    table.seated.append(click.player)
    if len(tournament.entrants) == tournament.size:
        start(tx, table, tournament)


def _return_buy_in(tx: Txn, table: Table, tournament: Tournament, user_id: int) -> None:
    if tournament.buy_in:
        ledger.unstake(tx, Account(table.place.guild_id, user_id), table.buy_in_spot, tournament.buy_in, Reason.REFUND)


def withdraw(tx: Txn, table: Table, tournament: Tournament, user_id: int) -> None:
    if tournament.started:
        raise refusals.TournamentUnderWay
    _return_buy_in(tx, table, tournament, user_id)
    table.unseat(user_id)
    tournament.entrants = list(table.seated)
    if not tournament.entrants:
        cancel(tx, table, tournament)


def host_says(tx: Txn, table: Table, click: Click, tournament_id: int, go: bool) -> None:
    """Start or cancel. Once it has started only an admin can cancel, or a host who was losing would."""
    tournament = _signing_up(table, tournament_id)
    if click.player.id != tournament.entrants[0].id:
        raise refusals.HostOnly(tournament.entrants[0].id)
    if not go:
        cancel(tx, table, tournament)
    elif len(tournament.entrants) < 2:
        raise refusals.TooFewEntrants
    else:
        start(tx, table, tournament)


def start(tx: Txn, table: Table, tournament: Tournament) -> None:
    tournament.started, table.notes = True, []
    for player in tournament.entrants:
        ledger.open_account(tx, Account(table.place.guild_id, player.id, table.stack_purse), STACK)
        tournament.stacks[player.id] = STACK
    table.regulars = list(tournament.stacks)
    betting.open_betting(tx, table)


def bet_for_the_idle(tx: Txn, table: Table) -> None:
    for player in table.seated:
        if player.id not in table.bets:
            betting.put_down(tx, table, player.id, Wager(MIN_BET))


def after_round(tx: Txn, table: Table, tournament: Tournament) -> None:
    assert table.last
    tournament.played += 1
    for player, stack in zip(table.last.players, table.last.balances, strict=True):
        tournament.stacks[player.id] = stack
        if stack < MIN_BET:
            tournament.out_in[player.id] = tournament.played
    rotated: list[Player] = [*table.seated[1:], table.seated[0]]
    table.seated = [player for player in rotated if player.id not in tournament.out_in]
    table.regulars = [player.id for player in table.seated]
    if tournament.played == tournament.rounds or len(table.seated) < 2:
        _pay_prizes(tx, table, tournament)


def standings(tournament: Tournament) -> list[Standing]:
    """By stack; those who are out come after, by how long they lasted.

    Players who tie share their places' prizes equally, and odd hundredths go to those who signed up first.
    """

    def merit(user_id: int) -> tuple[int, int]:
        return -tournament.out_in.get(user_id, tournament.rounds + 1), -tournament.stacks[user_id]

    pool = tournament.buy_in * len(tournament.entrants)
    prizes = [pool * percent // 100 for percent in prize_percents(len(tournament.entrants))]
    table: list[Standing] = []
    for _, group in groupby(sorted(tournament.stacks, key=merit), key=merit):
        tied, above = list(group), len(table)
        share, odd = divmod(sum(prizes[above : above + len(tied)]), len(tied))
        table += [
            Standing(above + 1, user_id, tournament.stacks[user_id], user_id in tournament.out_in, share + (nth < odd))
            for nth, user_id in enumerate(tied)
        ]
    return table


def _pay_prizes(tx: Txn, table: Table, tournament: Tournament) -> None:
    table.podium = standings(tournament)
    for standing in table.podium:
        wallet = Account(table.place.guild_id, standing.user_id)
        if tournament.buy_in:
            ledger.settle_buy_in(tx, wallet, table.buy_in_spot, tournament.buy_in, standing.prize, tournament.id)
        if standing.rank == 1 and tournament.titled:
            stats.add_title(tx, table.place.guild_id, standing.user_id)
    _clear(tx, table)


def cancel(tx: Txn, table: Table, tournament: Tournament) -> None:
    for player in tournament.entrants:
        betting.withdraw(tx, table, player.id)
        _return_buy_in(tx, table, tournament, player.id)
    _clear(tx, table)
    table.notes = [Note(News.CANCELLED)]
    betting.open_betting(tx, table)


def _clear(tx: Txn, table: Table) -> None:
    ledger.close_purse(tx, table.place.guild_id, table.stack_purse)
    table.tournament, table.seated, table.regulars, table.last_bets = None, [], None, {}
