"""The rules of the shop feature, which know nothing of Discord."""
