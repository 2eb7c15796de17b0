"""A shared table between rounds."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.game.record import Stakes
from bot.tables.seatings.shared import DealTrigger, Shared
from bot.tables.state import Stage
from bot.ui.parts import Item, button, row, table_route
from bot.ui.table import buttons, narration
from bot.ui.table.buttons import Rows
from bot.ui.table.seatings.presenter import SeatedPresenter
from bot.ui.words import timed


class SharedPresenter(SeatedPresenter[Shared]):
    def between_rounds(self) -> Iterator[str]:
        _, view = self.words, self.view
        if view.stage is not Stage.BETTING:
            return
        yield from narration.bets(_, view, self.art_of)
        if not any(each.has_bet for each in view.waiting):
            is_practice = view.terms.stakes is Stakes.PRACTICE
            yield _("**Press Join** to play a hand.") if is_practice else _("**Place your bets.**")
        elif self.seating.deal_trigger is DealTrigger.CLOCK_OR_BUTTON:
            is_full = sum(each.has_bet for each in view.waiting) >= view.house.seats
            said = _("The table is full. Press **Deal**.") if is_full else _("Press **Deal**, or wait for friends.")
            yield timed(said, view.deadline)
        else:
            yield narration.waiting_for_bets(_, view)

    def _bet_rows(self) -> Rows:
        _, view, deal = self.words, self.view, None
        if self.seating.deal_trigger is DealTrigger.CLOCK_OR_BUTTON:
            has_bets = any(each.has_bet for each in view.waiting)
            deal = button(
                _("Deal"), table_route(view.id, "deal", view.button_number + 1), ButtonStyle.success, has_bets
            )
        if view.terms.stakes is not Stakes.PRACTICE:
            return buttons.bet_rows(_, view, deal or buttons.rebet(_, view))
        label = _("Join") if deal else _("Join the next hand")
        return [row(button(label, table_route(view.id, "rebet", view.button_number + 1), ButtonStyle.primary), deal)]

    def rows_between_rounds(self, can_replay: bool) -> Rows:
        _, view = self.words, self.view
        looking_back = buttons.review(_, view.round), buttons.replay(_, view, can_replay)
        return [*self._bet_rows(), row(buttons.rules(_, view), buttons.leave(_, view), *looking_back)]

    def last_row(self, hint: Item | None) -> Item | None:
        _, view = self.words, self.view
        join = button(_("Join"), table_route(view.id, "bet-form"))
        return row(hint or buttons.rules(_, view), buttons.leave(_, view), join)
