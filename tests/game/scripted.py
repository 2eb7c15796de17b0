"""Rounds written as their cards, in the order they leave the shoe: seats, upcard, seats, hole card, then draws."""

from collections.abc import Iterable

from bot.game.cards import Card, parse_cards
from bot.game.chips import chips, in_chips
from bot.game.hand import Move
from bot.game.round import Decision, Round
from bot.game.rules import parse_rules


def play(cards: str, moves: str = "", rules: str = "", bets: tuple[int, ...] = (100,), together: bool = False) -> Round:
    """The round after these moves. It must have drawn exactly these cards."""
    shoe = parse_cards(cards)
    game = Round(parse_rules(rules), [chips(bet) for bet in bets], shoe.__getitem__, together)
    for move in moves.split():
        turn = game.turns[0]
        game.decide(Decision(turn.seat, turn.hand, Move(move)))
    assert game.drawn == len(shoe), f"only {game.drawn} cards were drawn"
    return game


def nets(game: Round) -> list[float]:
    return [float(in_chips(paid.net)) for paid in game.payouts()]


def net(cards: str, moves: str = "", rules: str = "", bet: int = 100) -> float:
    return nets(play(cards, moves, rules, (bet,)))[0]


def offered(cards: str, moves: str = "", rules: str = "") -> str:
    return " ".join(move for turn in play(cards, moves, rules).turns for move in turn.moves)


def written(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def hands(game: Round, seat: int = 0) -> list[str]:
    return [written(hand.cards) for hand in game.seats[seat].hands]
