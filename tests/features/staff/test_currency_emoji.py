"""One of a server's own emojis as its currency."""

import pytest

from bot.ui.words import Words
from tests.support.casino import parts, private, text
from tests.support.panels import prefilled, says, set_economy
from tests.support.shopping import enter

FORM = "Amounts and currency"


def add_emoji(casino, guild, animated=False):
    emoji = casino.env.backend.create_emoji(guild.id, "gold_coin", casino.admin.id, animated=animated)
    return f"<{'a' * animated}:gold_coin:{emoji.id}>"


@pytest.mark.parametrize(("animated", "is_pasted"), [(False, False), (True, False), (False, True)])
async def test_it_is_drawn_in_text_and_named_where_it_cannot_be(casino, animated, is_pasted):
    coin = add_emoji(casino, casino.guild, animated)
    await set_economy(casino, FORM, currency=coin if is_pasted else ":Gold_Coin:")
    assert f"1,000 {coin}" in await says(casino, casino.ana, "balance")
    assert coin in await says(casino, casino.admin, "casino log")
    shelf = await enter(casino)
    assert f"400 {coin}" in text(shelf)
    assert "Walnut · 400 gold coin" in [each["label"] for part in parts(shelf) for each in part.get("options", ())]
    panel = (await casino.slash(casino.admin, "casino economy")).response
    assert prefilled((await casino.press(casino.admin, FORM, panel)).modal)["currency"] == ":gold_coin:"
    await casino.slash(casino.ana, "give", player=casino.ben, amount=f"5 {coin}")
    assert await casino.balance(casino.ben) == 1005


async def test_another_servers_emoji_is_refused(casino):
    add_emoji(casino, casino.guild)
    for typed in (add_emoji(casino, casino.env.create_guild("Elsewhere")), ":silver:"):
        assert "isn't one of this server's own" in private(await set_economy(casino, FORM, currency=typed))
    assert "1,000 chips" in await says(casino, casino.ana, "balance")


def test_an_animated_emoji_stays_whole_in_a_right_to_left_language():
    assert "<a:coin:123>" in Words("ar").with_bidi_marks(Words("ar", "<a:coin:123>").chips(500))
