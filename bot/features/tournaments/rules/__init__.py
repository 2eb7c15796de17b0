"""The rules of the tournaments feature, which know nothing of Discord."""
