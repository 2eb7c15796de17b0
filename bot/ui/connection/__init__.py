"""The bot's link to Discord, and what it asks of Discord by itself."""
