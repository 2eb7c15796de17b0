"""What a player reads off the table message, and what they reckon that it pays. It shares no code with the bot."""

import re
from collections.abc import Collection
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from tests.support.loopback.messages import buttons, text
from tests.support.loopback.payloads import Json

CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")


class Hand(NamedTuple):
    cards: list[str]
    may_act: bool


def label(shown: Json, start: str) -> str | None:
    return next((name for name in buttons(shown) if name.startswith(start)), None)


def _hands_marked(shown: Json, mark: str) -> list[Hand]:
    lines = [line for line in text(shown).splitlines() if mark in line and CARD.search(line)]
    return [Hand(CARD.findall(line), "▶" in line) for line in lines]


def hands(shown: Json, who: Json) -> list[Hand]:
    return _hands_marked(shown, f"<@{who['id']}>")


def crowd_hands(shown: Json) -> list[Hand]:
    return _hands_marked(shown, "Crowd")


def is_insured(shown: Json, who: Json) -> bool:
    """Even money is a hand's result, and insurance is in the small print. Both come before the next player's line."""
    lines = text(shown).splitlines()
    last = max(at for at, line in enumerate(lines) if f"<@{who['id']}>" in line and CARD.search(line))
    under = takewhile(lambda line: "<@" not in line, lines[last + 1 : last + 3])
    return any("Even money" in line or "Insurance" in line for line in (lines[last], *under))


def dealer(shown: Json) -> list[str]:
    return next((CARD.findall(line) for line in text(shown).splitlines() if "Dealer" in line and "<@" not in line), [])


def total(cards: list[str]) -> int:
    ranks = [card[:-1] for card in cards]
    hard = sum(1 if rank == "A" else 10 if rank in "JQK" else int(rank) for rank in ranks)
    return hard + 10 if "A" in ranks and hard <= 11 else hard


def _is_natural(cards: list[str]) -> bool:
    return len(cards) == 2 and total(cards) == 21


def bets_won(held: list[Hand], house: list[str], doubled: Collection[int], insured: bool) -> Fraction:
    """One player's net under the default rules, in opening bets. `doubled` has the places of hands."""
    assert len(house) == 2 or total(house[:-1]) < 17, f"the dealer drew on {house[:-1]}"
    net = Fraction(0) if not insured else Fraction(1) if _is_natural(house) else Fraction(-1, 2)
    for place, (cards, _) in enumerate(held):
        stake = 2 if place in doubled else 1
        if _is_natural(cards) and len(held) == 1:
            net += 0 if _is_natural(house) else Fraction(3, 2)
        elif total(cards) > 21 or _is_natural(house):
            net -= stake
        else:
            assert total(house) >= 17, f"the dealer stood on {house}"
            to_beat = total(house) if total(house) <= 21 else 0
            net += stake * ((total(cards) > to_beat) - (total(cards) < to_beat))
    return net
