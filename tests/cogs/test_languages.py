"""Whole rounds and every panel, in each language."""

import pytest

from bot.ui.house_fields import SECTIONS
from bot.ui.words import LANGUAGES, Words
from tests.support.casino import buttons, private, text

PANELS = ["help", "rules", "balance", "daily", "leaderboard", "stats", "history", "odds", "fair", "privacy"]
ADMIN_PANELS = ["casino rules", "casino economy", "casino log", "casino season", "casino export"]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_round_in_each_look_and_then_every_panel(casino, language):
    """simcord refuses whatever passes one of Discord's limits, and so fails the test."""
    _, boss = Words(language), casino.admin
    casino.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=None)
    await casino.slash(boss, "settings", language=language)
    await casino.set_house(language=language, perfect_pairs="yes")
    await casino.slash(boss, "blackjack")
    for compact, deal in (("no", _("Deal")), ("yes", None)):
        await casino.set_house(compact=compact)
        casino.stack("8s Ad 8h 6c  3s 9h Th")
        await boss.submit_modal(await casino.press(boss, _("Bet…")), {"bet": "100", "perfect_pairs": "10"})
        if deal:
            await casino.press(boss, deal)
        await casino.until(_("Insurance"))
        for move in ("Hint", "Insurance", "Hint", "Split", "Double", "Stand"):
            await casino.press(boss, _(move))
        await casino.until(_("Rebet"))
        assert _("This round {amount}", amount="+310") in casino.text()
        assert _("The dealer stands on {total}.", total=17) in casino.text()
        assert bool(casino.table().attachments) == (compact == "no")
        await casino.wait(5)
    assert _.chips(162_000) in private(await casino.slash(boss, "balance"))
    assert _("Share replay") in buttons((await casino.press(boss, _("Review"))).response)

    shown = {}
    for command in (*PANELS, *ADMIN_PANELS):
        await casino.wait(1)
        shown[command] = (await casino.slash(boss, command)).response
        assert text(shown[command])
    forms = [("casino rules", section.title) for section in SECTIONS.values()]
    for panel, title in (*forms, ("casino economy", "Gifts"), ("casino economy", "Amounts and currency")):
        await casino.wait(1)
        assert (await casino.press(boss, _(title), shown[panel])).modal["title"] == _(title)


async def test_the_table_speaks_the_servers_language_and_replies_the_players_own(casino):
    locales = {"locale": "ja", "guild_locale": "de"}
    casino.emit_slash(casino.ana, "blackjack", {"bet": "1000"}, **locales)
    await casino.settle()
    assert Words("de")("{player} bets **{amount}**", player=casino.ana.mention, amount="1.000") in casino.text()
    asked = casino.emit_slash(casino.ben, "balance", **locales)
    await casino.settle()
    assert Words("ja").chips(100_000) in private(asked)

    await casino.slash(casino.ben, "settings", language="ar")
    asked = casino.emit_slash(casino.ben, "balance", **locales)
    await casino.settle()
    assert Words("ar").chips(100_000) in private(asked)


@pytest.mark.parametrize(
    ("locale", "typed"), [("de", "1.000"), ("fr", "1 000"), ("ja", "１，０００"), ("en-US", "١٠٠٠")]
)
async def test_amounts_are_read_as_the_players_locale_writes_them(casino, locale, typed):
    casino.emit_slash(casino.ana, "blackjack", {"bet": typed}, locale=locale)
    await casino.settle()
    assert await casino.balance(casino.ana) == 0


async def test_every_description_is_in_each_language_and_fits_discords_picker(casino):
    def described(option):
        yield option
        for inner in option.get("options", ()):
            yield from described(inner)

    synced = next(request.json for request in casino.env.http_requests if request.method == "PUT")
    typed = [command for command in synced if command["type"] == 1]  # one in a menu has no description
    for each in (each for command in typed for each in described(command)):
        localised = each["description_localizations"]
        assert localised.keys() >= {"es-ES", "es-419", "pt-BR", "fr", "de", "ru", "tr", "ja"}
        assert each["description"] not in (localised["ja"], "…")
        assert max(map(len, localised.values())) <= 100, each["name"]
