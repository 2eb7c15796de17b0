"""An entrant's private table, which always says where they stand."""

from collections.abc import Iterator
from functools import cached_property

from discord import ButtonStyle

from bot.features.tournaments.messages import standings
from bot.features.tournaments.rules.overview import Position
from bot.features.tournaments.seating.qualifier import Qualifier
from bot.features.tournaments.store.tournaments import Progress
from bot.tables.state import Stage
from bot.ui.parts import GOLD, Item, row
from bot.ui.table import buttons
from bot.ui.table.buttons import Rows
from bot.ui.table.seatings.presenter import SeatedPresenter


class QualifierPresenter(SeatedPresenter[Qualifier]):
    def name(self) -> str:
        _ = self.words
        return _("Your qualifier")

    @cached_property
    def _position(self) -> Position | None:
        return self.view.details_as(Position)

    def colour(self) -> int:
        return GOLD if self._position else super().colour()

    def in_round(self) -> Iterator[str]:
        _ = self.words
        if (position := self._position) and position.entrant.played:
            yield "-# " + _(
                "Before this hand: stack {stack} · place #{rank} · cut {cut}",
                stack=_.number(position.entrant.stack),
                rank=_.count(position.rank),
                cut=_.number(position.cut),
            )
        yield from super().in_round()

    def between_rounds(self) -> Iterator[str]:
        _, position = self.words, self._position
        if not position:
            yield from standings.ending(_, None)
            return
        yield from standings.own_place(_, position)
        if self.view.stage is not Stage.CLOSED:
            yield _(
                "{player}, bet from your stack of **{stack}**.",
                player=_.mention(self.seating.player_id),
                stack=_.number(position.entrant.stack),
            )
        elif position.entrant.is_done and position.event.progress is Progress.QUALIFYING:
            yield _("**Your qualifier is over.** You'll be pinged if you make the final.")

    def rows_between_rounds(self, can_replay: bool) -> Rows:
        _, view = self.words, self.view
        bets = buttons.bet_rows(_, view, buttons.rebet(_, view, ButtonStyle.success) if view.round else None)
        return [*bets, row(buttons.rules(_, view))]

    def last_row(self, hint: Item | None) -> Item | None:
        return row(buttons.rules(self.words, self.view))

    def closed_rows(self) -> Rows:
        return [standings.own_place_row(self.words, self._position)] if self._position else []

    def round_label(self) -> str | None:
        _, position = self.words, self._position
        if self.view.stage is Stage.CLOSED or not position:
            return None
        return _(
            "Qualifier round {number} of {rounds}",
            number=position.entrant.played + 1,
            rounds=position.event.plan.rounds,
        )
