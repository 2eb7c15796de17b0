from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.chips import MAX_CHIPS, Share, chips
from bot.refusal import Refusal
from bot.ui.refusals import explain
from bot.ui.typed import amounts
from bot.ui.typed.amounts import read_amount, read_exact, read_whole
from bot.ui.words import Words

EN = Words()
LOCALES = ["en-US", "de", "fr", "es-ES", "es-419", "pt-BR", "ru", "tr", "hi", "ja", "pl", "sv-SE", "ar", "fa"]


@pytest.mark.parametrize(
    ("whole", "ways"),
    [
        (250, ["250", " 250 ", "+250", "$250", "250 €", "250 chips", "250.00", "0250", "２５０", "٢٥٠", "۲۵۰", ".25k"]),
        (1500, ["1,500", "1 500", "1\u202f500", "1'500", "1_500", "1.5k", "1,5K", "1.5 k", "\u200e1500"]),
        (1_200_000, ["1,200,000", "1.200.000", "12,00,000", "1.2m", "1,200k", "120万"]),
    ],
)
def test_ways_to_write_an_amount(whole, ways):
    assert {way: read_amount(EN, way) for way in ways} == dict.fromkeys(ways, chips(whole))


@pytest.mark.parametrize(
    ("part", "ways"),
    [
        (1, ["all", "ALL", "max", "All in", "all-in", "100%"]),
        (Fraction(1, 2), ["half", " Half", "50%", "50 %", "%50"]),
        (Fraction(1, 8), ["12.5%", "12,5%"]),
    ],
)
def test_ways_to_write_a_share(part, ways):
    assert {way: read_amount(EN, way) for way in ways} == dict.fromkeys(ways, Share(part))


@pytest.mark.parametrize(
    ("refusal", "ways"),
    [
        (amounts.NotAnAmount, ["", "k", "lots", "1e3", "0x10", "nan", "inf", "1/2", "1,00", "1,0000", "10 20", "1kk"]),
        (amounts.NotAnAmount, ["10²", "5①", "1" + "x" * 99]),
        (amounts.NotPositive, ["0", "-0", "-5", "−5", "-1k", "0k"]),
        (amounts.FractionOfChip, ["12.5", "0.001", "1.0005k"]),
        (amounts.BadPercentage, ["0%", "101%"]),
        (amounts.AbsurdAmount, ["1000001m", "9" * 30, "9" * 5000]),
        (amounts.AmbiguousAmount, ["1.000", "12.500"]),
    ],
)
def test_what_is_refused(refusal, ways):
    for way in ways:
        with pytest.raises(refusal):
            read_amount(EN, way)


@pytest.mark.parametrize("locale", ["de", "pt-BR", "tr"])
def test_where_a_comma_is_the_decimal_mark(locale):
    _ = Words(locale)
    assert {read_amount(_, way) for way in ("1.500", "1,5k", "1.5k", "1.500,00", "1 500")} == {chips(1500)}
    with pytest.raises(amounts.AmbiguousAmount):
        read_amount(_, "1,500")


@given(st.sampled_from(LOCALES), st.integers(1, MAX_CHIPS // 100), st.sampled_from(["", "gold coins", "🪙"]))
def test_whatever_amount_is_shown_can_be_typed_back(locale, whole, currency):
    _ = Words(locale, currency)
    assert read_amount(_, _.number(chips(whole))) == chips(whole)
    assert read_amount(Words("en", currency), Words("en", currency).chips(chips(whole))) == chips(whole)


@given(st.text("0123456789.,٫ km%-+$'") | st.text())
def test_any_text_is_an_amount_in_range_or_a_refusal_with_words(typed):
    try:
        amount = read_amount(EN, typed)
    except Refusal as refusal:
        assert 0 < len(explain(EN, refusal)) < 200
    else:
        assert 0 < amount.part <= 1 if isinstance(amount, Share) else 0 < amount <= MAX_CHIPS and amount % 100 == 0


def test_a_setting_may_be_zero_but_no_share_and_a_count_keeps_to_its_range():
    assert read_exact(EN, "0", zero=True) == 0
    with pytest.raises(amounts.NotAnAmount):
        read_exact(EN, "half")
    assert [read_whole(EN, typed, 0, 85) for typed in ("0", "85")] == [0, 85]
    for typed in ("86", "-1", "7.5", "all", ""):
        with pytest.raises(amounts.OutOfRange):
            read_whole(EN, typed, 0, 85)
