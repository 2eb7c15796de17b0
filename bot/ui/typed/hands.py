"""A hand as players type it: `A 7`, `a7`, `16`, `soft 18`, `8s` or `16 vs 10`."""

import re

from bot.game.cards import Card, NotACard, parse_card, parse_cards
from bot.odds.cells import ROWS, Held, Kind
from bot.refusal import Refusal
from bot.ui import names
from bot.ui.typed.folding import folded
from bot.ui.words import Words

_RANK = "(10|[a2-9tjqk])"
_CARD = rf"{_RANK}[shdc♠♥♦♣]?[\ufe0e\ufe0f]?"
_AGAINST = r" ?(?:against|vs?\.?)(?: |$|(?=\d|[atjqk]\S?$))"  # not the v inside a word, as in Spanish's "suave"
_SPELLED = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = dict(zip(_SPELLED.split(), "a23456789tjqk", strict=True))
_ONLY_AS_PAIRS = {Held(Kind.HARD, 4): "2 2", Held(Kind.HARD, 20): "T T", Held(Kind.SOFT, 12): "A A"}


class NotAHand(Refusal):
    typed: str


class OneCardOnly(Refusal):
    typed: str


class HandMissing(Refusal):
    pass


class UpcardMissing(Refusal):
    typed: str


class NotAnUpcard(Refusal):
    typed: str


class NothingToPlay(Refusal):
    pass


def _plain(typed: str) -> str:
    text = folded(typed)
    return re.sub(rf"\b({'|'.join(_RANKS)})(?:e?(s))?\b", lambda word: _RANKS[word[1]] + (word[2] or ""), text)


def _total(_: Words, text: str) -> Held | None:
    """A bare number above 21 is two cards, as `88` is."""
    if not (found := re.fullmatch(r"(\D*)(\d\d?)(\D*)", text)):
        return None
    word, total = (found[1] + found[3]).strip(), int(found[2])
    for kind, name in names.TOTALS.items():
        if word in (kind, _plain(_(name, total=""))) or (word == kind[0] and found[1]):
            return Held(kind, total)
    return Held(Kind.HARD, total) if not word and 4 <= total <= 21 else None


def _hand(_: Words, text: str, typed: str) -> tuple[Card, ...] | Held:
    if pair := re.fullmatch(rf"(?:a )?pair (?:of )?{_RANK}['’]?s?|{_RANK}['’]?s", text):
        return (parse_card(pair[1] or pair[2]),) * 2
    if held := _total(_, text):
        if held.total >= 21:
            raise NothingToPlay
        if held in _ONLY_AS_PAIRS:
            return parse_cards(_ONLY_AS_PAIRS[held])
        if held in ROWS:
            return held
    elif re.fullmatch(rf"(?:{_CARD}[ ,+/&、-]*)+", text):
        cards = tuple(parse_card(card[0]) for card in re.finditer(_CARD, text))
        if len(cards) < 2:
            raise OneCardOnly(typed)
        return cards
    raise NotAHand(typed)


def read_hand(_: Words, typed: str | None, upcard: str | None) -> tuple[tuple[Card, ...] | Held, Card]:
    """The cards, or the row of the chart where only a total is given; and the upcard."""
    text, *against = re.split(_AGAINST, _plain(typed or ""), maxsplit=1)
    if not (typed and text):
        raise HandMissing
    hand = _hand(_, text, typed)
    if not (up := upcard or "".join(against).removeprefix("an ").removeprefix("a ")):
        raise UpcardMissing(typed)
    try:
        return hand, parse_card(up)
    except NotACard:
        raise NotAnUpcard(up) from None
