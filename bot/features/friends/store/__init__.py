"""The SQL of the friends feature, and the tables that it declares to the core."""

from bot.features.friends.store import champions, duels, evenings, rivalries, week_hands, weekly_posts

TABLES = (
    *rivalries.TABLES,
    *duels.TABLES,
    *evenings.TABLES,
    *weekly_posts.TABLES,
    *week_hands.TABLES,
    *champions.TABLES,
)
AUDITS = (rivalries.faults, duels.faults, evenings.faults, weekly_posts.faults, champions.faults)
