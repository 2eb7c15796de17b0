"""/shop."""

from cogs.feature import Feature
from cogs.shop.browsing import Shopping
from cogs.shop.managing import ShopManagement
from cogs.shop.roles import RoleSales

SHOP_FEATURES: tuple[type[Feature], ...] = (Shopping, RoleSales, ShopManagement)
