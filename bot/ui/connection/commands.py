"""The slash commands as Discord knows them: their descriptions in each language, and syncing them."""

import hashlib
import json
import logging
import math
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.runtime.clock import Clock
from bot.store import facts
from bot.store.database import Database
from bot.store.refusals import StorageFailed
from bot.ui.connection.client import allows_user_installs
from bot.ui.requests.reply import NETWORK_FAULTS, describe
from bot.ui.undocumented import commands_as_json, fetch_commands, replace_commands
from bot.ui.words import LANGUAGES, excerpt, language_of

log = logging.getLogger(__name__)

LAUNCHER = 4  # the type of command that Discord adds when Activities are switched on
SERVER_INSTALL, OTHER_DMS = 0, 2
RETRY_SECONDS = 3600

_TRANSLATED = (Where.command_description, Where.group_description, Where.parameter_description, Where.choice_name)


class Descriptions(app_commands.Translator):
    """Translates descriptions and choices and menus. Typed names stay, so that any friend can say what to type."""

    def __init__(self) -> None:
        self._asked_for: set[str] = set()
        self._by_language: dict[str, dict[str, str]] = {}

    async def load_for(self, tree: app_commands.CommandTree[Any]) -> None:
        """Find out which messages the commands use, and read only those. All the catalogues at once would take 7 MB."""
        await commands_as_json(tree, self)
        self._by_language = {each: excerpt(each, frozenset(self._asked_for)) for each in LANGUAGES if each != "en"}

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        is_read = context.location in _TRANSLATED or isinstance(context.data, app_commands.ContextMenu)
        if not is_read:
            return None
        self._asked_for.add(string.message)
        return self._by_language.get(language_of(locale.value) or "en", {}).get(string.message)


class CommandSync:
    """Sends the commands to Discord only when they have changed, as it limits how often they may be created."""

    def __init__(self, tree: app_commands.CommandTree[Any], database: Database, clock: Clock) -> None:
        self._tree, self._database, self._clock = tree, database, clock
        self._due = 0.0

    async def run_if_due(self) -> None:
        """Sync once a run. After a failure the commands that Discord has go on working, and it is tried again."""
        if self._clock.now() < self._due:
            return
        self._due = self._clock.now() + RETRY_SECONDS
        try:
            await self._sync()
            self._due = math.inf
        except NETWORK_FAULTS as fault:
            log.warning("the commands were not synced, and will be tried again in an hour: %s", describe(fault))

    async def _sync(self) -> None:
        tree, client = self._tree, self._tree.client
        await tree.set_translator(descriptions := Descriptions())
        await descriptions.load_for(tree)
        ours = await commands_as_json(tree, descriptions)
        if not allows_user_installs(client.application):  # Discord would refuse them, and other people's DMs need them
            for each in ours:
                each["integration_types"] = [SERVER_INSTALL]
                each["contexts"] = [context for context in each["contexts"] if context != OTHER_DMS]
        digest = hashlib.sha256(json.dumps([client.application_id, ours]).encode()).hexdigest()
        there = await fetch_commands(client)
        launchers = [each for each in there if each.get("type") == LAUNCHER]
        were_replaced = {each["name"] for each in there if each not in launchers} != {each["name"] for each in ours}
        with suppress(StorageFailed):  # a full disk need not stop the start
            if were_replaced or digest != await self._database.run(facts.read, "commands"):
                await replace_commands(client, [*ours, *launchers])
                log.info("synced %d commands with Discord", len(ours))
                await self._database.run(facts.write, "commands", digest)
