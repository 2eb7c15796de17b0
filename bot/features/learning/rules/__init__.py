"""The rules of the learning feature, which know nothing of Discord."""
