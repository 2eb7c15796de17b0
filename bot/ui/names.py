"""What the game's things are called, and how cards are written."""

from collections.abc import Callable, Iterable
from functools import cache

from bot.exhaustive import covering
from bot.game.cards import Card, count
from bot.game.hand import Move
from bot.game.payouts import Outcome
from bot.game.side_bets import SideBet, SideWin
from bot.odds.cells import Cell, Held, Kind, face
from bot.store.casinos import house
from bot.translatable import N_
from bot.ui.words import Words

CardWriter = Callable[[Iterable[Card | None]], str]

MOVES = covering(
    Move,
    {
        Move.HIT: N_("Hit"),
        Move.STAND: N_("Stand"),
        Move.DOUBLE: N_("Double"),
        Move.SPLIT: N_("Split"),
        Move.SURRENDER: N_("Surrender"),
        Move.INSURE: N_("Insurance"),
        Move.DECLINE: N_("No insurance"),
    },
)

OUTCOMES = covering(
    Outcome,
    {
        Outcome.BLACKJACK: N_("Blackjack"),
        Outcome.EVEN_MONEY: N_("Even money"),
        Outcome.CHARLIE: N_("Charlie"),
        Outcome.WIN: N_("Win"),
        Outcome.PUSH: N_("Push"),
        Outcome.LOSE: N_("Loss"),
        Outcome.BUST: N_("Bust"),
        Outcome.SURRENDER: N_("Surrendered"),
    },
)

TOTALS = {Kind.HARD: N_("Hard {total}"), Kind.SOFT: N_("Soft {total}")}

SIDE_BETS = covering(SideBet, {SideBet.PERFECT_PAIRS: N_("Perfect Pairs"), SideBet.TWENTY_ONE_THREE: N_("21+3")})

# What is written on a side bet's chip in the picture, in every language.
SIDE_BET_MARKS = covering(SideBet, {SideBet.PERFECT_PAIRS: "PP", SideBet.TWENTY_ONE_THREE: "21+3"})

PRESETS = covering(
    house.PRESETS,
    {
        "default": N_("Classic: six decks"),
        "single deck": N_("Single deck"),
        "atlantic city": N_("Atlantic City"),
        "european": N_("European"),
        "high roller": N_("High roller"),
    },
)

SIDE_WINS = covering(
    SideWin,
    {
        SideWin.PERFECT_PAIR: N_("perfect pair"),
        SideWin.COLOURED_PAIR: N_("coloured pair"),
        SideWin.MIXED_PAIR: N_("mixed pair"),
        SideWin.SUITED_TRIPS: N_("suited three of a kind"),
        SideWin.STRAIGHT_FLUSH: N_("straight flush"),
        SideWin.TRIPS: N_("three of a kind"),
        SideWin.STRAIGHT: N_("straight"),
        SideWin.FLUSH: N_("flush"),
    },
)


@cache
def _written(card: Card | None) -> str:
    """Write one card.

    The selector keeps a suit from turning into an emoji, as a black one would vanish in the dark theme.
    """
    return "??" if card is None else f"{card}\N{VARIATION SELECTOR-15}" if card.suit else str(card)


def card_tiles(cards: Iterable[Card | None]) -> str:
    """Write each card in inline code. None stands for one that lies face down."""
    return " ".join(f"`{_written(card)}`" for card in cards)


def card_strip(cards: Iterable[Card | None]) -> str:
    """Write the cards in one piece of inline code, which takes fewer characters than `card_tiles`."""
    return "`" + " ".join(str(card or "??") for card in cards) + "`"


def total(cards: Iterable[Card], in_play: bool = False) -> str:
    """Write a hand's total. A soft hand that is still in play has both, as in 7/17."""
    best, soft = count(cards)
    return f"{best - 10}/{best}" if soft and in_play and best < 21 else str(best)


def hand_name(_: Words, held: Held) -> str:
    if held.kind is Kind.PAIR:
        return _("A pair of aces") if held.total == 1 else _("A pair of {rank}s", rank=held.total)
    return _(TOTALS[held.kind], total=held.total)


def cell_name(_: Words, cell: Cell) -> str:
    return _("{hand} against {upcard}", hand=hand_name(_, cell.held), upcard=f"`{face(cell.up)}`")


def bet_limits(_: Words, least: int, most: int) -> str:
    if least == most:
        return _("Bets of {amount}", amount=_.number(least))
    return _("Bets {least} to {most}", least=_.number(least), most=_.number(most))


def duration(_: Words, seconds: int) -> str:
    """Write a length of time in the largest unit that measures it exactly."""
    if seconds % 60:
        return _.ngettext("{count} second", "{count} seconds", seconds)
    if not seconds % 86400:
        return _.ngettext("{count} day", "{count} days", seconds // 86400)
    if not seconds % 3600:
        return _.ngettext("{count} hour", "{count} hours", seconds // 3600)
    return _.ngettext("{count} minute", "{count} minutes", seconds // 60)
