from collections import Counter

import pytest

from bot.game.cards import DECK, Card, NotACard, count, parse_card, parse_cards


def test_a_deck_is_52_different_cards_with_16_tens():
    assert len(DECK) == len(set(DECK)) == 52
    assert Counter(card.points for card in DECK) == {**dict.fromkeys(range(1, 10), 4), 10: 16}


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [
        ("A 5", 16, True),
        ("A 5 T", 16, False),
        ("A A", 12, True),
        ("A A 9", 21, True),
        ("A A A A 7", 21, True),
        ("A A A A 8", 12, False),
        ("J Q", 20, False),
        ("K Q A", 21, False),
        ("K Q 2", 22, False),
    ],
)
def test_an_ace_is_11_or_1_and_never_10(cards, total, soft):
    assert count(parse_cards(cards)) == (total, soft)


@pytest.mark.parametrize("text", ["Td", "10d", "tD", "10♦", " 10♦\N{VARIATION SELECTOR-16} "])
def test_ways_to_write_a_card(text):
    assert parse_card(text) == Card("T", "d")


def test_every_card_is_read_back_from_its_code_and_its_face():
    assert all(parse_card(card.code) == parse_card(str(card)) == card for card in DECK)


@pytest.mark.parametrize("text", ["", "1", "11", "Ax", "s", "AK"])
def test_what_is_not_a_card(text):
    with pytest.raises(NotACard):
        parse_card(text)
