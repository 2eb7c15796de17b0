"""The rules of the crowd feature, which know nothing of Discord."""
