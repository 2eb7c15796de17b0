"""How the bot bets and moves for both players of a duel that cannot go on. It treats the two alike."""

from bot.game.cards import Card
from bot.game.chips import whole_chips
from bot.game.hand import Hand
from bot.tables.seatings.match import MAX_BET, MIN_BET


def bet(stacks: tuple[int, int]) -> int:
    """Return a bet that both can cover and, within the limits, that is enough for the lead to change hands."""
    return whole_chips(min(max(stacks) - min(stacks) + MIN_BET, *stacks, MAX_BET))


def hits(hand: Hand, upcard: Card) -> bool:
    """Choose between hitting and standing by basic strategy."""
    if hand.is_soft:
        return hand.total < (18 if 2 <= upcard.points <= 8 else 19)
    return hand.total < {2: 13, 3: 13, 4: 12, 5: 12, 6: 12}.get(upcard.points, 17)
