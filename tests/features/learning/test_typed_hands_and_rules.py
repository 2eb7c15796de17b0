import pytest

from bot.features.learning.messages import typed_hands, typed_rules
from bot.features.learning.messages.typed_hands import read_hand
from bot.features.learning.messages.typed_rules import code_of, from_code, preset, read_rules
from bot.game.cards import parse_card
from bot.game.rules import Rules, parse_rules
from bot.odds.cells import Cell, Held, Kind
from bot.ui import names
from bot.ui.words import LANGUAGES, Words

ENGLISH = Words()


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        *((each, "A7") for each in ("a7", "A 7", "A,7", "a-7", "A + 7", "ace seven", "A♠️ 7♥", "As7h", "Ａ７")),
        *((each, "88") for each in ("8s", "8's", "88", "8,8", "eights", "pair of 8s", "a pair of eights", "pair 8")),
        *((each, "AA") for each in ("aces", "As", "aa", "soft 12")),
        *((each, "TT") for each in ("10s", "1010", "tt", "20")),
        *[("two 8s", "88"), ("two eights", "88"), ("two aces", "AA"), ("two tens", "TT"), ("three 4s", "444")],
        *[("10 and 6", "T6"), ("ace and 7", "A7"), ("\N{CYRILLIC CAPITAL LETTER A}7", "A7"), ("2s 8s", "28")],
        *[("sixes", "66"), ("10 3 3", "T33"), ("106", "T6"), ("ten six", "T6"), ("4", "22"), ("22", "22")],
    ],
)
def test_cards_are_read_as_people_type_them(typed, ranks):
    assert "".join(card.rank for card in read_hand(ENGLISH, typed, "9")[0]) == ranks


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        *((each, Held(Kind.HARD, 16)) for each in ("16", " Hard 16 ", "h16", "16 hard", "١٦", "sixteen")),
        *((each, Held(Kind.SOFT, 18)) for each in ("soft 18", "S18", "soft18")),
        ("8", Held(Kind.HARD, 8)),
    ],
)
def test_totals_are_rows_of_the_chart(typed, held):
    assert read_hand(ENGLISH, typed, "9")[0] == held


@pytest.mark.parametrize("typed", ["16 vs 10", "16v10", "16 against a ten", "hard 16 vs. T", "16 versus dealer 10"])
def test_the_upcard_may_follow_the_hand(typed):
    assert read_hand(ENGLISH, typed, None) == (Held(Kind.HARD, 16), parse_card("T"))


@pytest.mark.parametrize(
    ("typed", "upcard", "refusal"),
    [
        ("A 7", None, typed_hands.UpcardMissing),
        (None, "9", typed_hands.HandMissing),
        ("K", "9", typed_hands.OneCardOnly),
        ("16 vs 12", None, typed_hands.NotAnUpcard),
        ("16 vs 10", "6", typed_hands.TwoUpcards),
        ("21", "9", typed_hands.NothingToPlay),
        ("soft 7", "9", typed_hands.NotAHand),
        ("banana", "9", typed_hands.NotAHand),
    ],
)
def test_a_hand_that_cannot_be_played_says_why(typed, upcard, refusal):
    with pytest.raises(refusal):
        read_hand(ENGLISH, typed, upcard)


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("6:5 with soft 17 hit", "blackjack=6:5 soft17=hit"),
        ("Blackjack pays 6 to 5, dealer hits soft 17.", "blackjack=6:5 soft17=hit"),
        ("2D H17 NDAS LS RSA D10", "decks=2 soft17=hit das=no surrender=late resplit_aces=yes double=10-11"),
        ("decks = 8,blackjack=6:5", "decks=8 blackjack=6:5"),
        ("one deck", "decks=1"),
        ("h17 European", "soft17=hit peek=no double=9-11 hands=2"),
        ("double deck, no hole card, 5-card Charlie", "decks=2 peek=no charlie=5"),
        ("surrender=late double 9-11", "surrender=late double=9-11"),
    ],
)
def test_rules_are_read_as_people_type_them_and_fit_in_a_button(typed, rules):
    assert from_code(code_of(read_rules(ENGLISH, typed, Rules()))) == parse_rules(rules)


def test_changes_are_to_the_rules_in_force_and_a_preset_replaces_them():
    assert read_rules(ENGLISH, "h17", Rules(decks=2)) == Rules(decks=2, soft17="hit")
    assert read_rules(ENGLISH, "default", Rules(decks=2)) == Rules()


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("vegas", typed_rules.NotRules),
        ("colour=red", typed_rules.NotRules),
        ("9 decks", typed_rules.NoSuchValue),
        ("preset=vegas", typed_rules.NoSuchValue),
        ("h17 s17", typed_rules.RuleGivenTwice),
    ],
)
def test_rules_that_cannot_be_played_say_why(typed, refusal):
    with pytest.raises(refusal):
        read_rules(ENGLISH, typed, Rules())


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_bot_calls_a_total_or_a_preset_can_be_typed(language):
    _ = Words(language)
    for held in (Held(Kind.SOFT, 18), Held(Kind.HARD, 16)):
        assert read_hand(_, names.cell_name(_, Cell(held, 9)).replace("`", ""), None) == (held, parse_card("9"))
    for points in (1, 8, 10):
        assert [card.points for card in read_hand(_, names.hand_name(_, Held(Kind.PAIR, points)), "9")[0]] == [
            points
        ] * 2
    for key, name in names.PRESETS.items():
        assert read_rules(_, _(name), Rules(decks=3)) == preset(key)


@pytest.mark.parametrize(
    ("language", "typed", "kind"),
    [("ru", "жесткие 16", Kind.HARD), ("tr", "yumusak 16", Kind.SOFT), ("tr", "YUMUŞAK 16", Kind.SOFT)],
)
def test_accents_may_be_left_off(language, typed, kind):
    assert read_hand(Words(language), typed, "9")[0] == Held(kind, 16)
