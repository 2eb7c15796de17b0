"""What chips can buy: things to wear at the table, and a server's roles."""

from bot.features.shop.store.purchases import outfits
from bot.features.shop.store.shops import is_or_was_sold

__all__ = ["is_or_was_sold", "outfits"]
