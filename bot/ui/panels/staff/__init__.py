"""The panels of admins and moderators."""
