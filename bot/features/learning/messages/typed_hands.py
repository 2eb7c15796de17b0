"""A hand as players type it: `A 7`, `a7`, `16`, `soft 18`, `8s` or `16 vs 10`."""

import re

from bot.game.cards import Card, NotACard, parse_card, parse_cards
from bot.odds.cells import ROWS, Held, Kind
from bot.odds.unseen import card_worth
from bot.refusal import Refusal
from bot.translatable import N_
from bot.ui import names
from bot.ui.user_text import folded
from bot.ui.words import Words

_RANK = "(10|[a2-9tjqk])"
_CARD = rf"{_RANK}[shdc♠♥♦♣]?[\ufe0e\ufe0f]?"
_AGAINST = r" ?(?:against|versus|vs?\.?)(?: |$|(?=\d|[atjqk]\S?$))"  # not the v inside a word, as in Spanish's "suave"
_SPELLED_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_SPELLED_TOTALS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_SPELLED = dict(zip(_SPELLED_RANKS.split(), [*"a23456789", "10", *"jqk"], strict=True))
_SPELLED |= {word: str(total) for total, word in enumerate(_SPELLED_TOTALS.split(), 11)}
_FROM_CYRILLIC = str.maketrans("акт", "akt")  # letters that look the same
_ONLY_AS_PAIRS = {Held(Kind.HARD, 4): "2 2", Held(Kind.HARD, 20): "T T", Held(Kind.SOFT, 12): "A A"}


class NotAHand(Refusal):
    typed: str
    said = N_("I can't read {typed} as a hand. Try `16`, `soft 18`, `8s`, `A 7` or `10 3 3`.")


class OneCardOnly(Refusal):
    typed: str
    said = N_("{typed} is one card. Add the rest of your hand, as in `A 7`.")


class HandMissing(Refusal):
    said = N_("Your hand is missing. Fill in `hand` too, or neither for the whole chart.")


class UpcardMissing(Refusal):
    typed: str
    said = N_("The dealer's card is missing. Fill in `upcard` to see how to play {typed}.")


class NotAnUpcard(Refusal):
    typed: str
    said = N_("I can't read {typed} as the dealer's card. Pick one in `upcard`.")


class TwoUpcards(Refusal):
    typed: str
    said = N_("{typed} names another card than `upcard` does. Keep one.")


class NothingToPlay(Refusal):
    said = N_("That hand has no decision left: it is 21, bust, or a Charlie.")


def _plain(typed: str) -> str:
    """Fold the text, drop its filler words, and write spelled ranks and totals as they are typed in short."""
    text = re.sub(r"\b(?:and|the|dealer(?:['’]?s)?) ", "", folded(typed).translate(_FROM_CYRILLIC))
    return re.sub(rf"\b({'|'.join(_SPELLED)})(?:e?(s))?\b", lambda word: _SPELLED[word[1]] + (word[2] or ""), text)


def _sides(_: Words, text: str) -> tuple[str, str]:
    """Split the text into the hand and the upcard, joined in English or as the bot joins them in this language."""
    own = re.escape(_plain(_("{hand} against {upcard}", hand="@h", upcard="@u"))).replace("\\ ", " ?")
    if found := re.fullmatch(own.replace("@h", "(?P<hand>.+?)").replace("@u", "(?P<up>.+?)"), text):
        return found["hand"], found["up"]
    hand, *up = re.split(_AGAINST, text, maxsplit=1)
    return hand, "".join(up)


def _copies(_: Words, text: str) -> tuple[Card, ...] | None:
    """Read a pair or three of a kind, such as `8s` or `pair of aces`."""
    if found := re.fullmatch(rf"(?:a )?pair (?:of )?{_RANK}['’]?s?|(?:([23]) )?{_RANK}['’]?s", text):
        return (parse_card(found[1] or found[3]),) * int(found[2] or 2)
    pairs = {_plain(names.hand_name(_, held)): held.total for held in ROWS if held.kind is Kind.PAIR}
    return (card_worth(pairs[text]),) * 2 if text in pairs else None


def _total(_: Words, text: str) -> Held | None:
    """Read a total, such as `16` or `soft 18`. A bare number above 21 is not one, as `88` is two cards."""
    if not (found := re.fullmatch(r"(\D*)(\d\d?)(\D*)", text)):
        return None
    word, total = (found[1] + found[3]).strip(), int(found[2])
    for kind, name in names.TOTALS.items():
        if word in (kind, _plain(_(name, total=""))) or (word == kind[0] and found[1]):
            return Held(kind, total)
    return Held(Kind.HARD, total) if not word and 4 <= total <= 21 else None


def _hand(_: Words, text: str, typed: str) -> tuple[Card, ...] | Held:
    if copies := _copies(_, text):
        return copies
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


def _upcard(text: str) -> Card:
    bare = text.removeprefix("an ").removeprefix("a ")
    try:
        return parse_card("A" if bare == "11" else bare)
    except NotACard:
        raise NotAnUpcard(bare) from None


def read_hand(_: Words, typed: str | None, upcard: str | None) -> tuple[tuple[Card, ...] | Held, Card]:
    """Return the cards, or the row of the chart where only a total is given, and the upcard."""
    text, against = _sides(_, _plain(typed or ""))
    if not (typed and text):
        raise HandMissing
    hand = _hand(_, text, typed)
    if not (upcards := [_upcard(each) for each in (upcard, against) if each]):
        raise UpcardMissing(typed)
    if upcards[0].points != upcards[-1].points:
        raise TwoUpcards(typed)
    return hand, upcards[0]
