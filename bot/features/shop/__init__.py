"""What chips can buy: things to wear at the table, and a server's roles."""

from bot.features.shop.store.purchases import outfits
from bot.features.shop.store.shops import is_or_was_sold
from bot.features.shop.store.terms import lapsed_of

__all__ = ["is_or_was_sold", "lapsed_of", "outfits"]
