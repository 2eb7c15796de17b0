"""What must hold, checked from the stored rows and from what Discord was shown, without the bot's own accounting."""
