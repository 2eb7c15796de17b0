import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ui.user_text import BadCurrency, NothingTyped, currency_name, one_line, quoted, required


def test_one_line_has_no_breaks_controls_or_direction_overrides():
    assert one_line(" a\r\n# b\u2028\tc\x00\u202e\u200bd\ud800 ") == "a # b cd"


@pytest.mark.parametrize("typed", ["", " \n", "\u200b\u202e"])
def test_required_text_cannot_be_blank(typed):
    with pytest.raises(NothingTyped):
        required(typed)


@given(st.text("`\\@<>#*\n a") | st.text())
def test_quoted_text_never_leaves_its_inline_code(typed):
    before, inside, after = quoted(typed, 20).split("`")
    assert before == after == ""
    assert 0 < len(inside) <= 21
    assert len(inside.splitlines()) == 1
    assert not {"@", "\\"} & set(inside)


def test_quoted_text_is_cut_with_a_mark():
    assert [quoted(typed, 3) for typed in ("abc", "abcd")] == ["`abc`", "`abc…`"]


@pytest.mark.parametrize("name", ["", "gold coins", "pièces d’or", "фишки", "筹码", "सिक्के", "🪙", "⭐️ stars", "€"])
def test_a_currency_may_be_in_any_script(name):
    assert currency_name(f" {name}\n") == name


@pytest.mark.parametrize(
    "name",
    [
        "@everyone",
        "<@1>",
        "a.com",
        "https://a",
        "[a](b)",
        "**a",
        "a_",
        "||a",
        "`",
        "# a",
        "{a}",
        "100",
        "w" * 21,
        "a" + "\u0489" * 3,
    ],
)
def test_a_currency_cannot_ping_link_or_change_the_layout(name):
    with pytest.raises(BadCurrency):
        currency_name(name)


def test_a_joiner_stays_only_where_a_script_needs_one():
    assert one_line("سکه\u200c\u200cها a\u200cb ١\u200d٠ \u200c") == "سکه\u200cها ab ١٠"
