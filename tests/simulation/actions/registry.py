"""The list of actions, and how often each is picked."""

from collections.abc import Callable, Coroutine
from random import Random

from tests.simulation.world import World

Action = Callable[[World], Coroutine[None, None, None]]

_weights: dict[Action, float] = {}


def action(weight: float) -> Callable[[Action], Action]:
    def add(function: Action) -> Action:
        _weights[function] = weight
        return function

    return add


def pick(chance: Random) -> Action:
    """By name, so that the order of imports does not change what a seed does."""
    actions = sorted(_weights, key=lambda each: each.__name__)
    return chance.choices(actions, [_weights[each] for each in actions])[0]
