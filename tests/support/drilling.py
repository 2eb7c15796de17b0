"""Reading and answering a drill's message, as its player does."""

import re

from bot.game.cards import parse_cards
from bot.game.hand import Hand, legal_moves
from bot.game.rules import Rules
from bot.odds.values import fresh_values
from tests.support.casino import buttons, parts, text

CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")


async def train(casino, drill=None, who=None, channel=None, **options):
    result = await casino.slash(who or casino.ana, "train", channel, **options | ({"drill": drill} if drill else {}))
    assert result.ephemeral
    return result.response


def cards_in(line):
    return parse_cards(" ".join(CARD.findall(line)))


def asked(shown):
    """The hand and the upcard."""
    dealer, hand = (cards_in(line) for line in text(shown).splitlines() if CARD.search(line))
    return hand, dealer[0]


def worth(shown, rules=None):
    """Of each move, by its label."""
    (cards, upcard), rules = asked(shown), rules or Rules()
    values = fresh_values(Hand(cards, 100), upcard, rules)
    return {move.title(): values[move] for move in legal_moves(Hand(cards, 100), rules)}


def best(shown, rules=None):
    return max(values := worth(shown, rules), key=values.get)


def worst(shown):
    return min(values := worth(shown), key=values.get)


async def tap(casino, shown, label, who=None):
    return await casino.press(who or casino.ana, label, shown)


async def finish(casino, shown, choose=best, who=None):
    """Returns what was asked."""
    questions = []
    while "Stand" in buttons(shown):
        questions.append(asked(shown))
        await tap(casino, shown, choose(shown), who)
    return questions


async def pick(casino, shown, prompt, value):
    (menu,) = [part for part in parts(shown) if part.get("placeholder") == prompt]
    await casino.select(casino.ana, shown, [value], custom_id=menu["custom_id"])
