"""`replay`: play a scripted round through the engine."""

import json
from collections.abc import Iterable, Sequence

import click

from bot.cli.arguments import CARDS, Parsed, json_option, rules_option, whole_numbers, words
from bot.game.cards import Card, count, is_natural, notation
from bot.game.chips import CHIP, MAX_CHIPS, chips, in_chips
from bot.game.hand import Move
from bot.game.round import Decision, Round, Turn
from bot.game.rules import Rules
from bot.store.casinos.house import MAX_SEATS


def _bets(text: str) -> tuple[int, ...]:
    bets = whole_numbers(text, 1, MAX_CHIPS // CHIP)
    if not 1 <= len(bets) <= MAX_SEATS:
        raise ValueError(f"give 1 to {MAX_SEATS} bets, one a seat, not {len(bets)}")
    return tuple(map(chips, bets))


def _moves(text: str) -> tuple[Move, ...]:
    for word in words(text.lower()):
        if word not in list(Move):
            raise ValueError(f"{word!r} is not a move; the moves are {', '.join(Move)}")
    return tuple(map(Move, words(text.lower())))


@click.command()
@click.option("--cards", type=CARDS, required=True, help='In the order they leave the shoe, such as "8 T 8h 9".')
@click.option("--bets", type=Parsed("bets", _bets), required=True, help="Whole chips, one bet a seat, such as 100,50.")
@click.option("--moves", type=Parsed("moves", _moves), default="", help=f"In seat order, from: {', '.join(Move)}.")
@rules_option
@json_option
def replay(cards: Sequence[Card], bets: Sequence[int], moves: Sequence[Move], rules: Rules, as_json: bool) -> None:
    """Play a scripted round and show what it pays."""
    game = _play(cards, bets, moves, rules)
    click.echo(json.dumps(_facts(game)) if as_json else "\n".join(_lines(game)))


def _play(cards: Sequence[Card], bets: Sequence[int], moves: Sequence[Move], rules: Rules) -> Round:
    def card_at(nth: int) -> Card:
        if nth >= len(cards):
            raise click.UsageError(f"too few cards: the round needs more than the {len(cards)} given")
        return cards[nth]

    game = Round(rules, bets, card_at)
    for made, move in enumerate(moves):
        if not game.turns:
            raise click.UsageError(f"too many moves: the round is over before move {made + 1} ({move})")
        turn = game.turns[0]
        if move not in turn.moves:
            raise click.UsageError(f"illegal move {made + 1} ({move}): {_choice(game, turn)}")
        game.decide(Decision(turn.seat, turn.hand, move))
    if game.turns:
        raise click.UsageError(f"too few moves: {_choice(game, game.turns[0])}")
    return game


def _choice(game: Round, turn: Turn) -> str:
    held = notation(game.seats[turn.seat].hands[turn.hand].cards)
    return f"seat {turn.seat + 1} holds {held} and must {', '.join(turn.moves[:-1])} or {turn.moves[-1]}"


def _facts(game: Round) -> dict[str, object]:
    seats = [
        {
            "net": paid.net / CHIP if paid.net % CHIP else paid.net // CHIP,
            "hands": [[card.code for card in hand.cards] for hand in seat.hands],
            "outcomes": paid.outcomes,
        }
        for seat, paid in zip(game.seats, game.payouts(), strict=True)
    ]
    return {"dealer": [card.code for card in game.dealer], "seats": seats}


def _lines(game: Round) -> Iterable[str]:
    yield f"Dealer  {_shown(game.dealer)}" + ("  blackjack" if is_natural(game.dealer) else "")
    for number, (seat, paid) in enumerate(zip(game.seats, game.payouts(), strict=True), 1):
        yield f"Seat {number}  bet {in_chips(seat.bet):,}, net {_signed(paid.net)}"
        for hand, outcome, net in zip(seat.hands, paid.outcomes, paid.hand_nets, strict=True):
            doubled = "doubled, " if hand.ended_by is Move.DOUBLE else ""
            yield f"        {_shown(hand.cards)}  {doubled}{outcome} {_signed(net)}"
        if seat.insurance:
            yield f"        insurance {_signed(paid.insurance_net)}"


def _shown(cards: Sequence[Card]) -> str:
    return f"{notation(cards)} ({count(cards)[0]})"


def _signed(net: int) -> str:
    return f"{in_chips(net):+,}" if net else "0"
