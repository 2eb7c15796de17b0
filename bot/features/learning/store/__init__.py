"""The SQL of the learning feature, and the tables that it declares to the core."""

from bot.store.stored_data import player_table

TABLES = (
    player_table("skills", "guild_id, user_id, kind, total, up, move"),
    player_table("learners", "guild_id, user_id"),
    player_table("drills", "rowid"),
)
