"""/shop."""

from cogs.feature import Feature

SHOP_FEATURES: tuple[type[Feature], ...] = ()
