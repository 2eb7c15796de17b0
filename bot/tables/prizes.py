"""A tournament's places, and what each wins."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from bot.store.players import Player


class Standing(Struct, frozen=True):
    rank: int
    player: Player
    stack: int
    is_out: bool
    prize: int = 0


def prize_percents(entrants: int) -> tuple[int, ...]:
    return (100,) if entrants < 4 else (70, 30) if entrants < 6 else (50, 30, 20)


def standings(
    entrants: Sequence[Player], stacks: Mapping[int, int], out_in: Mapping[int, int], pool: int
) -> list[Standing]:
    """By stack; those who are out come after, by how long they lasted.

    Players who tie share their places' prizes equally, and odd hundredths go to those who signed up first.
    """

    def merit(player: Player) -> tuple[bool, int, int]:
        return player.id in out_in, -out_in.get(player.id, 0), -stacks[player.id]

    prizes = [pool * percent // 100 for percent in prize_percents(len(entrants))]
    placed: list[Standing] = []
    for _, group in groupby(sorted(entrants, key=merit), key=merit):
        tied, above = list(group), len(placed)
        share, odd = divmod(sum(prizes[above : above + len(tied)]), len(tied))
        placed += [
            Standing(above + 1, player, stacks[player.id], player.id in out_in, share + (nth < odd))
            for nth, player in enumerate(tied)
        ]
    return placed
