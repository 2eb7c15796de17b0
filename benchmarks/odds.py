"""How long the odds take, in processor time: `python -m benchmarks.odds`."""

from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement, product
from statistics import median
from time import process_time

from bot.game.chips import CHIP
from bot.game.hand import Hand
from bot.game.rules import Rules
from bot.odds.openings import round_value
from bot.odds.simulation import Batch, play_batch
from bot.odds.strategy import best_strategy
from bot.odds.unseen import POINTS, card_worth, full_shoe, without
from bot.odds.values import move_values

_ROUNDS = 100_000


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def _decisions(rules: Rules) -> dict[str, float]:
    """Every two-card hand against every upcard. Later decisions are quicker, as less can still be drawn."""
    cards = [card_worth(points) for points in POINTS]
    times = {}
    for held, up in product(combinations_with_replacement(cards, 2), cards):
        if not (hand := Hand(held, CHIP)).is_blackjack:
            decide = partial(move_values, hand, up, without(full_shoe(rules.decks), (*held, up)), rules)
            times[f"{held[0]},{held[1]} against {up}"] = median(_seconds(decide) for _ in range(3))
    return times


def main() -> None:
    print(f"House edge, first in a process: {_seconds(partial(round_value, Rules())):.2f} s")
    print(f"House edge, other rules: {_seconds(partial(round_value, Rules(decks=8))):.2f} s")
    heaviest = Rules(decks=8, soft17="hit", hands=4, resplit_aces=True)
    for name, rules in (("default rules", Rules()), ("8 decks, hit soft 17, four hands", heaviest)):
        times = _decisions(rules)
        worst = max(times, key=times.__getitem__)
        typical = median(times.values())
        print(f"Decision, {name}: median {typical * 1000:.1f} ms, worst {times[worst] * 1000:.0f} ms ({worst})")
    rules = Rules(penetration=0)
    best_strategy(rules)  # a worker does this once, however long its run
    play = partial(play_batch, rules, Batch(seed=1, number=0, rounds=_ROUNDS))
    print(f"Simulation: {_ROUNDS / _seconds(play):,.0f} rounds a second a core")


if __name__ == "__main__":
    main()
