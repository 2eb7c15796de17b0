"""Each catalogue against the messages in the source."""

import re
from collections import Counter
from dataclasses import fields
from functools import cache

import pytest

from bot.refusal import Count, Moment, Refusal
from bot.ui import refusals
from bot.ui.words import LANGUAGES, Words
from scripts.translations import ROOT, read, template

each_language = pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
source = cache(template)
catalogue = cache(read)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"{[^{}]*}|[{}]", text))


def markup(text):
    """What a translation must keep for Discord to lay it out the same, and for its commands to be real ones."""
    return Counter(re.findall(r"\*\*|^-# |^### |`/[a-z ]+`|`|\n", text, re.MULTILINE))


def test_there_are_nine_languages():
    assert {"en", "es", "pt_BR", "fr", "de", "ru", "tr", "ja", "ar"} <= set(LANGUAGES)


@each_language
def test_no_translation_is_missing_or_stale(language):
    translated = {each.id for each in catalogue(language) if each.id and all(forms(each.string)) and not each.fuzzy}
    assert translated == {each.id for each in source() if each.id}
    assert not catalogue(language).obsolete


@each_language
def test_every_translation_keeps_its_placeholders_and_markup(language):
    for each in filter(lambda each: each.id, catalogue(language)):
        english = forms(each.id)[-1]
        assert len(forms(each.string)) == (catalogue(language).num_plurals if each.pluralizable else 1), english
        for form in forms(each.string):
            assert (placeholders(form), markup(form)) == (placeholders(english), markup(english)), form


def test_every_refusal_has_words_that_use_only_its_own_facts():
    for refusal in Refusal.__subclasses__():
        wanted = {name.strip("{}") for name in placeholders(forms(refusal.said)[-1])}
        facts = {"count" if each.type == Count else each.name: each.type for each in fields(refusal)}
        assert wanted <= facts.keys(), refusal
        assert set(facts.values()) <= {*refusals._WRITTEN, Count, Moment}, refusal


def test_no_sentence_holds_a_countdown():
    """Discord writes one in the viewer's language, which need not be the sentence's."""
    code = "".join(path.read_text("utf-8") for path in ROOT.glob("bot/ui/**/*.py"))
    assert "when(" in code
    assert not re.findall(r"\w=when\(.*|\": when\(.*", code)


@pytest.mark.parametrize(
    ("locale", "said"), [("en-US", "1,022.5"), ("de", "1.022,5"), ("fr", "1\u202f022,5"), ("es-419", "1,022.5")]
)
def test_numbers_are_written_as_the_locale_writes_them(locale, said):
    assert Words(locale).number(102_250) == said


def test_russian_has_its_three_plurals_and_a_form_for_fractions():
    said = [Words("ru").chips(amount).split()[-1] for amount in (100, 2100, 300, 2250, 500, 1100)]
    assert said == ["фишка", "фишка", "фишки", "фишки", "фишек", "фишек"]


def test_arabic_lines_read_right_to_left_and_keep_mentions_cards_and_numbers_in_order():
    directed = Words("ar").with_bidi_marks("-# <@12> ربح `K♠` `9♦` −1,000.5")
    assert directed == "-# \u2067\u2068<@12>\u2069 ربح \u2066`K♠` `9♦`\u2069 \u2066−1,000.5\u2069\u2069"


def test_bold_markers_stay_at_the_ends_of_an_arabic_line():
    assert Words("ar").with_bidi_marks("**راهنوا.**") == "**\u2067راهنوا.\u2069**"
