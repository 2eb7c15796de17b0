"""Who gets chips away from the table, and on what terms. The SQL is in `bot.store`."""
