"""How a friend plays a hand: the part of basic strategy that people remember."""

from bot.demo.reading import Label


def preferred_moves(cards: tuple[int, ...], dealer: tuple[int, ...]) -> list[Label]:
    """Best first. The rules or a short balance may forbid any but the last."""
    if not (cards and dealer):
        return [Label.STAND]
    hard, dealer_is_weak = sum(cards), 2 <= dealer[0] <= 6
    moves = [Label.SPLIT] if cards in ((1, 1), (8, 8)) else []
    if 1 in cards and hard <= 11:
        draws = hard + 10 < 18
    else:
        draws = hard < (12 if dealer_is_weak else 17)
        if len(cards) == 2 and (hard == 11 or (hard == 10 and dealer_is_weak)):
            moves.append(Label.DOUBLE)
    return [*moves, *([Label.HIT] if draws else []), Label.STAND]
