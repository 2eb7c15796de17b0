"""A player's download and deletion, and the removal of data that nobody uses."""

from bot.features.privacy.store.deletion import ask_for_erasure

__all__ = ["ask_for_erasure"]
