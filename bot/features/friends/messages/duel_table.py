"""What a duel's table shows both as a challenge and as a duel."""

from functools import cached_property
from typing import TypeVar

from bot.features.friends.rules.duels import Overview
from bot.features.friends.seating.duel import DuelTable
from bot.ui.parts import GOLD
from bot.ui.table.seatings.presenter import Presenter

D = TypeVar("D", bound=DuelTable)


class DuelTablePresenter(Presenter[D]):
    def name(self) -> str:
        _ = self.words
        return _("Duel")

    def colour(self) -> int:
        return GOLD

    def heading(self) -> str:
        return f"### ⚔️ {self.name()}"

    @cached_property
    def overview(self) -> Overview:
        shown = self.view.details_as(Overview)
        assert shown  # or else `once_closed` has taken the place of all that uses this
        return shown
