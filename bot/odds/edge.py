"""What a whole round is worth to a player who plays every hand as well as it can be played."""

from functools import lru_cache

from bot.game.rules import Rules, any_penetration
from bot.odds.nets import nets_under
from bot.odds.openings import Opening, openings
from bot.odds.unseen import blackjack_chance, play_chance


def round_value(rules: Rules) -> float:
    """Per unit bet, from a full shoe. The house edge is its negative. Insurance never pays from a full shoe."""
    return _round_value(any_penetration(rules))


@lru_cache(maxsize=256)
def _round_value(rules: Rules) -> float:
    return sum(opening.chance * _value(opening, rules) for opening in openings(rules))


def _value(opening: Opening, rules: Rules) -> float:
    hand, nets = opening.hand, nets_under(rules)
    if hand.is_blackjack:
        return nets.blackjack.expected(blackjack_chance(opening.up, opening.unseen))
    goes_on = play_chance(opening.up, opening.unseen, rules)
    return goes_on * max(opening.values.values()) + (1 - goes_on) * float(nets.against_blackjack[hand.total])
