"""What admins and moderators do."""
