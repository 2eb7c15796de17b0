"""A tournament's table, with its standings, and then its podium."""

from collections.abc import Iterator
from functools import cached_property

from discord import ButtonStyle

from bot.features.tournaments.messages import standings
from bot.features.tournaments.messages.lobby import SAID_OTHERWISE
from bot.features.tournaments.rules.overview import Overview
from bot.features.tournaments.rules.prizes import FINALISTS
from bot.features.tournaments.seating.final import Final
from bot.picture.scene import AnyScene
from bot.tables.state import Stage
from bot.ui.parts import GOLD, Item, row
from bot.ui.table import buttons, narration
from bot.ui.table.buttons import Rows
from bot.ui.table.seatings.presenter import SeatedPresenter


class FinalPresenter(SeatedPresenter[Final]):
    unsaid = SAID_OTHERWISE

    @cached_property
    def _overview(self) -> Overview | None:
        return self.view.details_as(Overview)

    def colour(self) -> int:
        return GOLD if self._overview and self._overview.counts.field else super().colour()

    def scene(self) -> AnyScene | None:
        return standings.podium(self.words, self._overview) or super().scene()

    def in_round(self) -> Iterator[str]:
        _ = self.words
        stacks = [
            f"{_.name(each.player.id, each.player.name)}\N{NO-BREAK SPACE}{_.number(each.stack)}"
            for each in (self._overview.listed if self._overview else ())
            if not each.is_out
        ]
        yield "-# " + _("Stacks before this hand: {stacks}", stacks=" · ".join(stacks))
        yield from super().in_round()

    def between_rounds(self) -> Iterator[str]:
        _, shown = self.words, self._overview
        if self.view.stage is Stage.CLOSED or not shown:
            yield from standings.ending(_, shown)
            return
        yield "### " + (_("The final") if shown.counts.field > FINALISTS else _("Standings"))
        yield from (*(standings.line(_, each) for each in shown.listed), "")
        yield from narration.bets(_, self.view, self.art_of)
        if self.seating.traits.hides_bets:
            yield _("**Last round!** Bets stay secret until the deal.")
        yield narration.waiting_for_bets(_, self.view)

    def _my_place(self) -> Item | None:
        shown = self._overview
        return standings.place_button(self.words, shown.event) if shown and shown.counts.field > FINALISTS else None

    def rows_between_rounds(self, can_replay: bool) -> Rows:
        _, view = self.words, self.view
        last = row(buttons.rules(_, view), buttons.replay(_, view, can_replay), self._my_place())
        return [
            *buttons.bet_rows(_, view, buttons.rebet(_, view, ButtonStyle.success) if view.round else None),
            last,
        ]

    def last_row(self, hint: Item | None) -> Item | None:
        return row(self._my_place())

    def closed_rows(self) -> Rows:
        return [row(self._my_place()), *super().closed_rows()]

    def round_label(self) -> str | None:
        _, final = self.words, self.seating
        if self.view.stage is Stage.CLOSED:
            return None
        return _("Tournament round {number} of {rounds}", number=final.played + 1, rounds=final.rounds)
