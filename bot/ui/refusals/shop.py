"""The shop's refusals, in words."""

from bot.ui.refusals.said import Said

SAID: Said = {}
