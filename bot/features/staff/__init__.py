"""What admins and moderators do: settings, balances, bans and the log."""
