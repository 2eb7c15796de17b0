"""House edges. A side bet's is found by putting every deal through the code that pays it."""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from bot.game.cards import DECK
from bot.game.side_bets import SideBet, side_net, side_win


class Edges(NamedTuple):
    """The player's mean net for each chip bet: on the game itself, and on each side bet that is offered."""

    game: float
    sides: dict[SideBet, float]


@cache
def side_bet_value(bet: SideBet, decks: int) -> float:
    """Return the mean net for each chip staked, from a full shoe.

    The order of the player's two cards must not matter to the bet.
    """
    net = deals = 0
    for first, second in combinations_with_replacement(DECK, 2):
        hands = decks * (decks - 1) if first == second else 2 * decks * decks
        for upcard in DECK:
            ways = hands * (decks - (upcard == first) - (upcard == second))
            net += ways * side_net(bet, side_win(bet, first, second, upcard), 1)
            deals += ways
    return net / deals
