"""The table message: what it shows. `bot.ui.writing` keeps it current."""
