"""A tournament's table, with its standings, and then its podium."""

from collections.abc import Iterator
from functools import cached_property

from bot.features.tournaments.messages import standings
from bot.features.tournaments.messages.lobby import SAID_OTHERWISE
from bot.features.tournaments.rules.overview import Overview
from bot.features.tournaments.rules.prizes import FINALISTS
from bot.features.tournaments.seating.final import Final
from bot.picture.scene import AnyScene
from bot.store.casinos.players import Player
from bot.tables.state import Stage
from bot.ui.parts import GOLD, Item, row
from bot.ui.table.buttons import Rows
from bot.ui.table.seatings.match import MatchPresenter


class FinalPresenter(MatchPresenter[Final]):
    unsaid = SAID_OTHERWISE

    def name(self) -> str:
        _ = self.words
        return _("Tournament")

    @cached_property
    def _overview(self) -> Overview | None:
        return self.view.details_as(Overview)

    def colour(self) -> int:
        return GOLD if self._overview and self._overview.counts.field else super().colour()

    def scene(self) -> AnyScene | None:
        return standings.podium(self.words, self._overview) or super().scene()

    def stacks(self) -> list[tuple[Player, int]]:
        listed = self._overview.listed if self._overview else ()
        return [(each.player, each.stack) for each in listed if not each.is_out]

    def standings(self) -> Iterator[str]:
        _ = self.words
        if shown := self._overview:
            yield "### " + (_("The final") if shown.counts.field > FINALISTS else _("Standings"))
            yield from (standings.line(_, each) for each in shown.listed)

    def ending(self) -> Iterator[str]:
        return standings.ending(self.words, self._overview)

    def own_button(self) -> Item | None:
        shown = self._overview
        return standings.place_button(self.words, shown.event) if shown and shown.counts.field > FINALISTS else None

    def closed_rows(self) -> Rows:
        return [row(self.own_button()), *super().closed_rows()]

    def round_label(self) -> str | None:
        _, final = self.words, self.seating
        if self.view.stage is Stage.CLOSED:
            return None
        return _("Tournament round {number} of {rounds}", number=final.played + 1, rounds=final.rounds)
