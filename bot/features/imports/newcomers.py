"""Finds out which imported people are on the server. Until then they have no name, and are not ranked."""

from bot.features.imports import store
from bot.store.casinos import players
from bot.store.database import Database
from bot.ui.connection.people import MAX_ASKED_AT_ONCE, MAX_BATCHES, People


async def ask_after_some(database: Database, people: People, guild_id: int) -> None:
    """Ask Discord about the richest of those who are left, as many as its gateway allows in a minute."""
    user_ids = await database.read(store.richest_unasked, guild_id, MAX_BATCHES * MAX_ASKED_AT_ONCE)
    for at in range(0, len(user_ids), MAX_ASKED_AT_ONCE):
        asked = user_ids[at : at + MAX_ASKED_AT_ONCE]
        if (members := await people.members_among(guild_id, asked)) is None:
            return
        await database.run_slice(players.note_asked, guild_id, asked, members)
