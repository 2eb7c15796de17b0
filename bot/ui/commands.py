"""The slash commands as Discord knows them: their descriptions in each language, and syncing them."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.store import facts
from bot.store.database import Database
from bot.ui.words import Words, language_of

log = logging.getLogger(__name__)

_TRANSLATED = (Where.command_description, Where.group_description, Where.parameter_description, Where.choice_name)


class Descriptions(app_commands.Translator):
    """Names stay as they are, so that friends with different languages can tell each other what to type."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location not in _TRANSLATED or language_of(locale.value) in (None, "en"):
            return None
        _ = Words(locale.value)
        return _(string.message)


async def sync_if_changed(tree: app_commands.CommandTree[Any], database: Database) -> None:
    """Discord limits how often commands may be created, and a restart must not use that up."""
    await tree.set_translator(descriptions := Descriptions())
    commands = tree.get_commands()
    payload = [await command.get_translated_payload(tree, descriptions) for command in commands]
    digest = hashlib.sha256(json.dumps([tree.client.application_id, payload]).encode()).hexdigest()
    if digest != await database.run(facts.read, "commands") or await _were_replaced(tree):
        await tree.sync()
        log.info("synced %d commands with Discord", len(commands))
        await database.run(facts.write, "commands", digest)


async def _were_replaced(tree: app_commands.CommandTree[Any]) -> bool:
    """As they are when another program has run with the same token."""
    return {each.name for each in await tree.fetch_commands()} != {each.name for each in tree.get_commands()}
