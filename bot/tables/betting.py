"""Seats and bets. A bet is always for the next round, and its chips leave the balance when it is placed."""

from collections.abc import Mapping

from bot.game.chips import CHIP, Amount, Share, chips, whole_chips
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.store import bank, ledger, players
from bot.store.database import Txn
from bot.store.house import House, house_at
from bot.store.players import Player
from bot.store.refusals import NotEnoughChips, TurnedOff
from bot.tables import refusals, shuffling
from bot.tables.state import Click, News, Note, Stage, Table, Wager

IDLE_SECONDS = 5 * 60
RESULT_SECONDS = 3
PRACTICE_WAGER = Wager(chips(100))  # never shown or taken: the engine and the coach count in parts of a bet


def place_bet(
    tx: Txn, table: Table, click: Click, main: Amount, sides: Mapping[SideBet, Amount], for_round: int | None = None
) -> Wager | None:
    """Returns what was bet, or nothing for a second click on a button whose round is already dealt."""
    player = click.player
    if _is_repeat(table, player, for_round):
        return None
    players.enrol(tx, table.place.guild_id, player)
    _take_seat(tx, table, player)
    earlier = table.bets.get(player.id)
    wager = PRACTICE_WAGER
    if account := table.account(player.id):
        available = ledger.balance(tx, account) + (earlier.total if earlier else 0)
        if available < table.house.min_bet and table.stakes is Stakes.CHIPS:
            bank.refuse_if_broke(tx, account, table.house.min_bet)
        wager = _wager(table.house, available, main, sides)
    if wager != earlier:
        if table.stage is Stage.BETTING and not table.bets and not table.tournament:
            table.deadline = tx.now + table.house.betting_seconds
        withdraw(tx, table, player.id)
        put_down(tx, table, player.id, wager)
        shuffling.stir(table, click)
    return wager


def rebet(tx: Txn, table: Table, click: Click, for_round: int) -> None:
    if _is_repeat(table, click.player, for_round):
        return
    if not (last := PRACTICE_WAGER if table.stakes is Stakes.PRACTICE else table.last_bets.get(click.player.id)):
        raise refusals.NoEarlierBet
    sides = {bet: stake for bet, stake in last.sides if bet in table.house.side_bets}
    place_bet(tx, table, click, last.main, sides, for_round)


def _is_repeat(table: Table, player: Player, for_round: int | None) -> bool:
    if table.stage is Stage.CLOSED:
        raise refusals.TableClosed
    if table.tournament and not (table.tournament.started and table.is_seated(player.id)):
        raise refusals.OutOfTournament if player.id in table.tournament.out_in else refusals.TournamentUnderWay
    if for_round is not None and for_round != table.round + 1:
        if for_round != table.round:
            raise refusals.OldButton
        if (dealt := table.deal or table.last) and any(each.id == player.id for each in dealt.players):
            return True
    if table.tournament and table.deal:
        raise refusals.RoundUnderWay
    return False


def _take_seat(tx: Txn, table: Table, player: Player) -> None:
    if table.is_seated(player.id):
        table.seated = [player if each.id == player.id else each for each in table.seated]
        return
    if len(table.seated) >= table.house.seats:
        waited = table.stage is Stage.BETTING and tx.now >= table.betting_since + table.house.betting_seconds
        idle = [each for each in table.seated if each.id not in table.bets]
        if not (waited and idle):
            raise refusals.TableFull(table.house.seats)
        table.unseat(idle[-1].id)
    table.seated.append(player)


def _wager(house: House, available: int, main: Amount, sides: Mapping[SideBet, Amount]) -> Wager:
    if any(bet not in house.side_bets for bet in sides):
        raise TurnedOff
    reserved = sum(amount for amount in sides.values() if isinstance(amount, int))
    if isinstance(main, Share):
        if available - reserved < house.min_bet:
            raise NotEnoughChips(available, house.min_bet + reserved)
        main = min(whole_chips(main.of(available - reserved)), house.max_bet)
    if not house.min_bet <= main <= house.max_bet:
        raise refusals.OutsideLimits(house.min_bet, house.max_bet)
    placed, spare = [], available - main - reserved
    for bet, amount in sorted(sides.items()):
        if isinstance(amount, Share):
            amount = max(CHIP, min(whole_chips(amount.of(spare)), main))
            spare -= amount
        if amount > main:
            raise refusals.SideBetTooBig(main)
        placed.append((bet, amount))
    wager = Wager(main, tuple(placed))
    if wager.total > available:
        raise NotEnoughChips(available, wager.total)
    return wager


def put_down(tx: Txn, table: Table, user_id: int, wager: Wager) -> None:
    table.bets[user_id] = wager
    if account := table.account(user_id):
        ledger.stake(tx, account, table.spot(1), wager.total)


def withdraw(tx: Txn, table: Table, user_id: int) -> None:
    if (wager := table.bets.pop(user_id, None)) and (account := table.account(user_id)):
        ledger.unstake(tx, account, table.spot(1), wager.total)


def give_up_seat(tx: Txn, table: Table, user_id: int) -> None:
    had_bet = user_id in table.bets
    withdraw(tx, table, user_id)
    table.unseat(user_id)
    if had_bet and table.stage is Stage.BETTING and not table.bets:
        table.deadline = tx.now + IDLE_SECONDS


def open_betting(tx: Txn, table: Table) -> None:
    table.stage, table.betting_since = Stage.BETTING, tx.now
    table.no_deal_before = tx.now + RESULT_SECONDS if table.bets else 0
    on_the_clock = table.bets or table.tournament
    table.deadline = tx.now + (RESULT_SECONDS + table.house.betting_seconds if on_the_clock else IDLE_SECONDS)


def follow_house(tx: Txn, table: Table) -> None:
    """Between rounds, take up the admins' latest rules, and return the bets that those no longer allow."""
    old, new = table.house, house_at(tx, table.place)
    if new == old:
        return
    for user_id, wager in list(table.bets.items()):
        fits = new.min_bet <= wager.main <= new.max_bet and all(bet in new.side_bets for bet, _ in wager.sides)
        if new.practice != old.practice or not (fits or new.practice):
            give_up_seat(tx, table, user_id)
            table.notes.append(Note(News.BET_RETURNED, user_id))
    for player in sorted(table.seated, key=lambda each: each.id not in table.bets)[new.seats :]:
        if player.id in table.bets:
            table.notes.append(Note(News.BET_RETURNED, player.id))
        give_up_seat(tx, table, player.id)
    if new.practice != old.practice:
        table.last_bets = {}
    if (new.rules.decks, new.rules.penetration) != (old.rules.decks, old.rules.penetration):
        shuffling.retire_shoe(tx, table)
    if new.rules != old.rules and table.last and Note(News.RULES_CHANGED) not in table.notes:
        table.notes.append(Note(News.RULES_CHANGED))
    table.house = new


def everyone_has_bet(table: Table) -> bool:
    return bool(table.bets) and table.regulars is not None and all(each in table.bets for each in table.regulars)
