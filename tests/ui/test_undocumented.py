"""What bot/ui/undocumented.py assumes of discord.py. A failure after an upgrade means that it must change."""

import discord

from bot.ui import parts
from bot.ui.parts import KeptPicture
from bot.ui.requests.tokens import Token
from bot.ui.undocumented import commands_as_json, fetch_commands, replace_commands
from bot.ui.words import Words
from tests.support.casino import text


async def answer_and_token(casino):
    """A command's answer, and its token with nothing else of the interaction, as a restart leaves it."""
    heard = []

    async def on_interaction(interaction):
        heard.append(interaction.token)

    casino.bot.add_listener(on_interaction)
    answered = await casino.slash(casino.ana, "balance")
    return answered, Token(*heard, issued_at=0, is_for_original=True)


async def test_a_token_alone_edits_and_deletes_its_own_answer_without_its_id(casino):
    answered, token = await answer_and_token(casino)
    await token.edit(casino.bot, 0, parts.notice(Words("en-US"), "edited"))
    assert text(answered.response) == "edited"
    await token.delete(casino.bot, 0)
    edit, delete = casino.env.http_requests[-2:]
    assert (edit.method, delete.method) == ("PATCH", "DELETE")
    assert edit.path == delete.path == f"/webhooks/{casino.bot.application_id}/{token.value}/messages/@original"


async def test_an_edit_keeps_a_picture_by_its_id_and_name(casino):
    _, token = await answer_and_token(casino)
    shown = parts.message(parts.picture("table.jpg", b"pixels", "A table"))
    kept = KeptPicture.on(await token.edit(casino.bot, 0, shown))
    assert KeptPicture.on(await token.edit(casino.bot, 0, shown.before_upload(kept))) == kept
    assert casino.env.http_requests[-1].json["attachments"] == [{"id": str(kept.id), "filename": shown.picture.name}]


async def test_commands_go_to_discord_and_come_back_as_json(casino):
    class Shouting(discord.app_commands.Translator):
        async def translate(self, string, locale, context):
            return string.message.upper() if locale is discord.Locale.german else None

    ours = await commands_as_json(casino.bot.tree, Shouting())
    (daily,) = (each for each in ours if each["name"] == "daily")
    assert daily["description_localizations"] == {"de": daily["description"].upper()}
    await replace_commands(casino.bot, [daily | {"name_localizations": {}}])
    assert [each["name"] for each in await fetch_commands(casino.bot)] == ["daily"]
