"""Keeps each table's message current, whatever Discord does. `bot.ui.table` says what the message holds."""
