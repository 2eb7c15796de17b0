"""The rules of the staff feature, which know nothing of Discord."""
