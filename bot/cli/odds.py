"""`odds`: the exact value of each move on a hand, or of a whole round."""

import json

import click

from bot.cli.arguments import CARD, CARDS, Parsed, json_option, rules_option, whole_numbers
from bot.game.cards import Card
from bot.game.chips import CHIP
from bot.game.hand import Hand, legal_moves
from bot.game.rules import Rules
from bot.game.side_bets import SideBet
from bot.odds.edges import side_bet_value
from bot.odds.openings import round_value
from bot.odds.unseen import NotInShoe, ShoeTooShort, Unseen, full_shoe, without
from bot.odds.values import move_values
from bot.ui.names import SIDE_BETS

_MAX_COPIES = 1_000_000
_NAMES = {"ev": "Blackjack"} | {bet.value: name for bet, name in SIDE_BETS.items()}


def _unseen(text: str) -> Unseen:
    counts = whole_numbers(text, 0, _MAX_COPIES)
    if len(counts) != 10:
        raise ValueError(f"give ten counts, aces to tens, not {len(counts)}")
    return counts


@click.command()
@click.option("--hand", "cards", type=CARDS, help='Your cards, such as "T 6".')
@click.option("--up", type=CARD, help="The dealer's upcard.")
@click.option(
    "--unseen",
    type=Parsed("counts", _unseen),
    help="Ten counts, aces to tens, with the hand and upcard out and the hole card in. Default: a full shoe.",
)
@click.option("--edge", is_flag=True, help="Value a whole round and the side bets, not one hand.")
@rules_option
@json_option
def odds(
    cards: tuple[Card, ...] | None, up: Card | None, unseen: Unseen | None, edge: bool, rules: Rules, as_json: bool
) -> None:
    """Show what each move is worth, or the house edge. Values are per unit bet."""
    if edge:
        if (cards, up, unseen) != (None, None, None):
            raise click.UsageError("--edge is for a full shoe, and takes no --hand, --up or --unseen")
        _show_edges(rules, as_json)
    elif cards is None or up is None:
        raise click.UsageError("give --hand and --up, or --edge")
    else:
        _show_moves(Hand(cards, CHIP), up, unseen, rules, as_json)


def _show_edges(rules: Rules, as_json: bool) -> None:
    values = {"ev": round_value(rules)} | {bet.value: side_bet_value(bet, rules.decks) for bet in SideBet}
    lines = (f"{_NAMES[bet]:<14}{value:+.6f}  house edge {-value:.4%}" for bet, value in values.items())
    click.echo(json.dumps(values) if as_json else "\n".join(lines))


def _show_moves(hand: Hand, up: Card, unseen: Unseen | None, rules: Rules, as_json: bool) -> None:
    if len(hand.cards) < 2:
        raise click.UsageError("--hand needs two cards or more")
    if rules.charlie and len(hand.cards) >= rules.charlie:
        raise click.UsageError(f"this hand has no move to make: a hand ends at {rules.charlie} cards")
    if not legal_moves(hand, rules):
        why = "is bust" if hand.is_bust else "stands by itself"
        raise click.UsageError(f"this hand has no move to make: {hand.total} {why}")
    try:
        values = move_values(hand, up, unseen or without(full_shoe(rules.decks), (*hand.cards, up)), rules)
    except (NotInShoe, ShoeTooShort) as error:
        raise click.UsageError(str(error)) from error
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    lines = (f"{move:<10}{values[move]:+.6f}{'  best' if move is ranked[0] else ''}" for move in ranked)
    click.echo(json.dumps(values) if as_json else "\n".join(lines))
