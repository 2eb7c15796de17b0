"""The rules of the friends feature, which know nothing of Discord."""
