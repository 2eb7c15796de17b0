"""Placing and withdrawing bets. A bet is always for the next round, and leaves the balance when it is placed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from bot.game.chips import CHIP, Amount, Share, whole_chips
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.refusal import Offer, Refusal
from bot.store import ledger
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.refusals import NotEnoughChips, StackTooSmall, TurnedOff
from bot.store.transactions import Txn
from bot.tables import refusals, shuffling
from bot.tables.carried_bets import carrying
from bot.tables.stakes import PRACTICE_BET, Terms
from bot.tables.state import Click, Stage, Wager
from bot.tables.table import Table
from bot.translatable import N_

FREE = Wager(PRACTICE_BET, is_free=True)
NO_SIDE_BETS: Mapping[SideBet, Amount] = dict.fromkeys(SideBet, 0)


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
    with carrying(main if table.stakes is Stakes.CHIPS else None, sides):
        available = available_to(tx, table, player)
    if available is not None:
        wanted = {bet: amount for bet, amount in {**(earlier.sides if earlier else {}), **sides}.items() if amount}
        with offering_less(table, available):
            wager = wager_within(table.terms, available, main, wanted)
    _seat_with(tx, table, click, wager)
    if earlier:
        return Placed(wager, Sides.WENT_BACK if earlier.sides.keys() - wager.sides.keys() else Sides.AS_BEFORE)
    had_some = (last := table.last_bets.get(player.id)) and last.sides.keys() & set(table.terms.side_bets)
    return Placed(wager, Sides.LEFT_OUT if had_some and not wager.sides else Sides.AS_BEFORE)


def _seat_with(tx: Txn, table: Table, click: Click, wager: Wager) -> None:
    table.seating.seat(tx, table, click.player)
    if wager != table.bets.get(click.player.id):
        withdraw(tx, table, click.player.id)
        put_down(tx, table, click.player.id, wager)
        shuffling.add_click(table, click)


def place_free_hand(tx: Txn, table: Table, click: Click, for_round: int | None = None) -> Placed | None:
    """Put a player who cannot cover the smallest bet in the next round, with nothing at stake."""
    player = click.player
    if _is_repeat(table, player, for_round):
        return None
    if table.stakes is not Stakes.CHIPS:
        raise refusals.OldButton
    try:
        table.seating.check_can_bet(tx, table, player)
    except refusals.TableFull as refusal:
        refusal.offering(Offer(refusals.ANOTHER_TABLE.label, table.seating.route_to_free_hand(table)))
        raise
    if (available := _means(tx, table, player, _waiting(table, player.id)) or 0) >= table.terms.min_bet:
        raise refusals.CanCoverABet(available).offering(*bets_on_offer(table, available))
    _seat_with(tx, table, click, FREE)
    return Placed(FREE, Sides.AS_BEFORE)


def drop_needless_free_hands(tx: Txn, table: Table) -> None:
    """Take back the waiting free hand of anyone who can now cover a bet. They keep their seat."""
    for user_id in [user_id for user_id, wager in table.bets.items() if wager.is_free]:
        if (account := table.account(user_id)) and ledger.balance(tx, account) >= table.terms.min_bet:
            withdraw(tx, table, user_id)


def bets_on_offer(table: Table, available: int = 0) -> list[Offer]:
    """Return buttons for the smallest bet, and for the largest that these chips cover."""
    least, to = table.terms.min_bet, table.seating.route_to_bet(table)
    most = max(least, min(whole_chips(available), table.terms.max_bet))
    return [Offer(N_("Bet {amount}"), f"{to}:{amount}", amount) for amount in dict.fromkeys((least, most))]


@contextmanager
def offering_less(table: Table, available: int) -> Iterator[None]:
    """Give the refusal of a bet that is too dear buttons for bets that are not."""
    try:
        yield
    except (NotEnoughChips, StackTooSmall) as refusal:
        refusal.offering(*bets_on_offer(table, available))
        raise


def rebet(tx: Txn, table: Table, click: Click, for_round: int | None, main: int | None = None) -> Placed | None:
    """Place the player's last bet again, or its side bets with another `main` one."""
    if _is_repeat(table, click.player, for_round):
        return None
    if not (last := Wager(PRACTICE_BET) if table.stakes is Stakes.PRACTICE else table.last_bets.get(click.player.id)):
        with carrying(main, {}):
            available_to(tx, table, click.player)
        raise refusals.NoEarlierBet().offering(*bets_on_offer(table))
    main = main or last.main
    sides = {bet: min(last.sides.get(bet, 0), main) for bet in table.terms.side_bets}
    return place_bet(tx, table, click, main, sides, for_round)


def available_to(tx: Txn, table: Table, player: Player) -> int | None:
    """Return what a player could bet, or None where nothing is bet. Refuse one who can place no bet."""
    if table.stage is Stage.CLOSED:
        raise refusals.TableClosed
    table.seating.check_can_bet(tx, table, player)
    return funds(tx, table, player, _waiting(table, player.id))


def _waiting(table: Table, user_id: int) -> int:
    return wager.total if (wager := table.bets.get(user_id)) and not wager.is_free else 0


def _means(tx: Txn, table: Table, player: Player, waiting: int) -> int | None:
    if table.stakes is not Stakes.TOURNAMENT:  # an entrant who has asked for deletion plays the tournament out
        enrol(tx, table.place.guild_id, player)
    if not (account := table.account(player.id)):
        return None
    for refuse in table.hooks.before_betting if table.stakes is Stakes.CHIPS else ():
        refuse(tx, account)
    return ledger.balance(tx, account) + waiting


def funds(tx: Txn, table: Table, player: Player, waiting: int) -> int | None:
    """Return a player's balance plus the `waiting` bet that a new one would replace. Refuse if it is too little."""
    available, account = _means(tx, table, player, waiting), table.account(player.id)
    if available is None or not account or available >= table.terms.min_bet:
        return available
    try:
        for refuse in table.hooks.when_short_of_chips:
            refuse(tx, account, table.terms.min_bet)
        raise table.terms.too_few(available, table.terms.min_bet)
    except Refusal as refusal:
        if table.stakes is Stakes.CHIPS:
            refusal.offering(refusals.FREE_HAND._replace(route=table.seating.route_to_free_hand(table)))
        raise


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
        raise refusals.outside_limits(terms.min_bet, terms.max_bet)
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
    is_in_limits = wager.is_free or terms.stakes is Stakes.PRACTICE or terms.min_bet <= wager.main <= terms.max_bet
    return terms.stakes is table.stakes and is_in_limits and wager.sides.keys() <= set(terms.side_bets)


def put_down(tx: Txn, table: Table, user_id: int, wager: Wager) -> None:
    table.bets[user_id] = wager
    if account := table.account_behind(user_id, wager):
        ledger.stake(tx, account, table.next_round, wager.total)


def withdraw(tx: Txn, table: Table, user_id: int) -> int:
    """Take back a player's waiting bet, and return how many chips went back."""
    if not ((wager := table.bets.pop(user_id, None)) and (account := table.account_behind(user_id, wager))):
        return 0
    ledger.unstake(tx, account, table.next_round, wager.total)
    return wager.total
