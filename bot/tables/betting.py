"""Placing and withdrawing bets. A bet is always for the next round, and leaves the balance when it is placed."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from bot.game.chips import CHIP, Amount, Share, whole_chips
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.store import ledger
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.refusals import TurnedOff
from bot.store.transactions import Txn
from bot.tables import refusals, shuffling
from bot.tables.stakes import PRACTICE_BET, Terms
from bot.tables.state import Click, Stage, Wager
from bot.tables.table import Table


class Sides(Enum):
    AS_BEFORE = auto()
    WENT_BACK = auto()  # one that was waiting is not part of the new bet
    LEFT_OUT = auto()  # the last round's bet had some, and this has none


class Placed(NamedTuple):
    wager: Wager
    sides: Sides


def place_bet(
    tx: Txn, table: Table, click: Click, main: Amount, sides: Mapping[SideBet, Amount], for_round: int | None = None
) -> Placed | None:
    """Bet on the next round. A side bet that is not named stays as it lies, and one of 0 goes back.

    Returns what was bet, or nothing for a second click on a button whose round is already dealt.
    """
    player = click.player
    if _is_repeat(table, player, for_round):
        return None
    earlier, wager = table.bets.get(player.id), Wager(PRACTICE_BET)
    if (available := available_to(tx, table, player)) is not None:
        wanted = {bet: amount for bet, amount in {**(earlier.sides if earlier else {}), **sides}.items() if amount}
        wager = wager_within(table.terms, available, main, wanted)
    table.seating.seat(tx, table, player)
    if wager != earlier:
        withdraw(tx, table, player.id)
        put_down(tx, table, player.id, wager)
        shuffling.add_click(table, click)
    if earlier:
        return Placed(wager, Sides.WENT_BACK if earlier.sides.keys() - wager.sides.keys() else Sides.AS_BEFORE)
    had_some = (last := table.last_bets.get(player.id)) and last.sides.keys() & set(table.terms.side_bets)
    return Placed(wager, Sides.LEFT_OUT if had_some and not wager.sides else Sides.AS_BEFORE)


def rebet(tx: Txn, table: Table, click: Click, for_round: int | None, main: int | None = None) -> Placed | None:
    """Place the player's last bet again, or its side bets with another `main` one."""
    if _is_repeat(table, click.player, for_round):
        return None
    table.seating.check_can_bet(tx, table, click.player)
    if not (last := Wager(PRACTICE_BET) if table.stakes is Stakes.PRACTICE else table.last_bets.get(click.player.id)):
        raise refusals.NoEarlierBet
    main = main or last.main
    sides = {bet: min(last.sides.get(bet, 0), main) for bet in table.terms.side_bets}
    return place_bet(tx, table, click, main, sides, for_round)


def available_to(tx: Txn, table: Table, player: Player) -> int | None:
    """Return what a player could bet, or None where nothing is bet. Refuse one who can place no bet."""
    if table.stage is Stage.CLOSED:
        raise refusals.TableClosed
    table.seating.check_can_bet(tx, table, player)
    earlier = table.bets.get(player.id)
    return funds(tx, table, player, earlier.total if earlier else 0)


def funds(tx: Txn, table: Table, player: Player, waiting: int) -> int | None:
    """Return a player's balance plus the `waiting` bet that a new one would replace. Refuse if it is too little."""
    if table.stakes is not Stakes.TOURNAMENT:  # an entrant who has asked for deletion plays the tournament out
        enrol(tx, table.place.guild_id, player)
    if not (account := table.account(player.id)):
        return None
    available = ledger.balance(tx, account) + waiting
    if available < table.terms.min_bet:
        for refuse in table.hooks.when_short_of_chips:
            refuse(tx, account, table.terms.min_bet)
        raise table.terms.too_few(available, table.terms.min_bet)
    return available


def _is_repeat(table: Table, player: Player, for_round: int | None) -> bool:
    if table.stage is Stage.CLOSED:
        raise refusals.TableClosed
    if for_round in (None, table.button_number + 1):
        return False
    if for_round != table.button_number:
        raise refusals.OldButton
    return bool((dealt := table.deal or table.last) and any(each.id == player.id for each in dealt.players))


def wager_within(terms: Terms, available: int, main: Amount, sides: Mapping[SideBet, Amount]) -> Wager:
    if any(bet not in terms.side_bets for bet in sides):
        raise TurnedOff
    reserved = sum(amount for amount in sides.values() if isinstance(amount, int))
    if isinstance(main, Share):
        if available - reserved < terms.min_bet:
            raise terms.too_few(available, terms.min_bet + reserved)
        main = min(whole_chips(main.of(available - reserved)), terms.max_bet)
    if not terms.min_bet <= main <= terms.max_bet:
        raise refusals.OutsideLimits(terms.min_bet, terms.max_bet)
    placed, spare = {}, available - main - reserved
    for bet, amount in sorted(sides.items()):
        if isinstance(amount, Share):
            amount = max(CHIP, min(whole_chips(amount.of(spare)), main))
            spare -= amount
        if amount > main:
            raise refusals.SideBetTooBig(amount, main)
        placed[bet] = amount
    wager = Wager(main, placed)
    if wager.total > available:
        raise terms.too_few(available, wager.total)
    return wager


def is_still_allowed(table: Table, wager: Wager, terms: Terms) -> bool:
    """Return whether a waiting bet may stay when its table takes these terms."""
    is_in_limits = terms.stakes is Stakes.PRACTICE or terms.min_bet <= wager.main <= terms.max_bet
    return terms.stakes is table.stakes and is_in_limits and wager.sides.keys() <= set(terms.side_bets)


def put_down(tx: Txn, table: Table, user_id: int, wager: Wager) -> None:
    table.bets[user_id] = wager
    if account := table.account(user_id):
        ledger.stake(tx, account, table.next_round, wager.total)


def withdraw(tx: Txn, table: Table, user_id: int) -> int:
    """Take back a player's waiting bet, and return how many chips went back."""
    if not ((wager := table.bets.pop(user_id, None)) and (account := table.account(user_id))):
        return 0
    ledger.unstake(tx, account, table.next_round, wager.total)
    return wager.total
