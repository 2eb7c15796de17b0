"""What the table of a tournament's final or a duel shows."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import TypeVar

from discord import ButtonStyle

from bot.store.casinos.players import Player
from bot.tables.seatings.match import Match
from bot.tables.state import Stage
from bot.ui.parts import Item, row
from bot.ui.table import buttons, narration
from bot.ui.table.buttons import Rows
from bot.ui.table.seatings.presenter import SeatedPresenter

M = TypeVar("M", bound=Match)


class MatchPresenter(SeatedPresenter[M]):
    @abstractmethod
    def stacks(self) -> Iterable[tuple[Player, int]]:
        """Return the stacks of those who are still in, as the last round left them."""

    @abstractmethod
    def standings(self) -> Iterator[str]: ...

    @abstractmethod
    def ending(self) -> Iterator[str]: ...

    def own_button(self) -> Item | None:
        """Return a button of this kind's own, for the last row in every stage."""
        return None

    def in_round(self) -> Iterator[str]:
        _ = self.words
        stacks = [f"{_.name(player.id, player.name)}\N{NO-BREAK SPACE}{_.number(has)}" for player, has in self.stacks()]
        yield "-# " + _.ngettext(
            "Stack before this hand: {stacks}",
            "Stacks before this hand: {stacks}",
            len(stacks),
            stacks=" · ".join(stacks),
        )
        yield from super().in_round()

    def between_rounds(self) -> Iterator[str]:
        _ = self.words
        if self.view.stage is Stage.CLOSED:
            yield from self.ending()
            return
        yield from (*self.standings(), "")
        yield from narration.bets(_, self.view, self.art_of)
        if self.seating.traits.hides_bets:
            yield _("**Last round!** Bets stay secret until the deal.")
        yield narration.waiting_for_bets(_, self.view)

    def rows_between_rounds(self, can_replay: bool) -> Rows:
        _, view = self.words, self.view
        last = row(buttons.rules(_, view), buttons.replay(_, view, can_replay), self.own_button())
        return [*buttons.bet_rows(_, view, buttons.rebet(_, view, ButtonStyle.success) if view.round else None), last]

    def last_row(self, hint: Item | None) -> Item | None:
        return row(self.own_button())
