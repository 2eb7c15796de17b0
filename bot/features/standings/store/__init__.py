"""The SQL of the standings feature, and the tables that it declares to the core."""

from bot.store.stored_data import player_table

TABLES = (
    player_table("stats", "guild_id, user_id"),
    player_table("week_stats", "guild_id, user_id, week"),
    player_table("habits", "guild_id, user_id, made, best, kind, total, up"),
    player_table("standings", "guild_id, user_id, season, board"),
    player_table("careers", "guild_id, user_id"),
    player_table("honours", "guild_id, user_id, season, board"),
)
