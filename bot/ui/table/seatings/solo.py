"""A solo table between rounds, and the line that it leaves when it closes."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.game.chips import whole_chips
from bot.game.record import Stakes
from bot.tables.seatings.solo import Solo
from bot.ui.parts import GREY, Item, Message, button, message, row, table_route, text
from bot.ui.table import buttons
from bot.ui.table.buttons import Rows
from bot.ui.table.seatings.presenter import SeatedPresenter


class SoloPresenter(SeatedPresenter[Solo]):
    def name(self) -> str:
        _ = self.words
        return _("Solo table")

    def between_rounds(self) -> Iterator[str]:
        _, solo = self.words, self.seating
        if not self.view.round:
            yield _("{player}, place your bet.", player=_.mention(solo.player_id))
        elif solo.played > 1 and self.view.terms.stakes is Stakes.CHIPS:
            yield "-# " + _.ngettext(
                "{count} hand so far · Net {net}",
                "{count} hands so far · Net {net}",
                solo.played,
                net=_.signed(solo.net),
            )

    def _bet_rows(self) -> Rows:
        _, view, terms = self.words, self.view, self.view.terms
        again = table_route(view.id, "rebet", view.button_number + 1)
        if terms.stakes is Stakes.PRACTICE:
            return [row(button(_("Deal"), again, ButtonStyle.success))]
        if not (view.round and view.round.stakes is terms.stakes):
            return buttons.bet_rows(_, view, None)
        (seat,) = view.round.seats
        if seat.is_free:
            return buttons.bet_rows(_, view, buttons.rebet(_, view))
        last, has = seat.seat.bet, seat.holding.balance if seat.holding else 0
        steps = {"½": max(whole_chips(last // 2), terms.min_bet), "×2": min(2 * last, terms.max_bet)}
        changed = [
            button(
                f"{_('Bet {amount}', amount=_.number(amount))} ({mark})",
                table_route(view.id, "rebet", view.button_number + 1, amount, mark),
                enabled=amount != last and amount <= has,
            )
            for mark, amount in steps.items()
        ]
        free = buttons.free_hand(_, view)
        rebet = buttons.rebet(_, view, ButtonStyle.secondary if free else ButtonStyle.success)
        return [row(rebet, buttons.any_bet(_, view), free), row(*changed)]

    def rows_between_rounds(self, can_replay: bool) -> Rows:
        _, view = self.words, self.view
        looking_back = buttons.review(_, view.round), buttons.replay(_, view, can_replay)
        leave = button(_("Leave"), table_route(view.id, "leave-solo"))
        return [*self._bet_rows(), row(buttons.rules(_, view), leave, *looking_back)]

    def last_row(self, hint: Item | None) -> Item | None:
        return row(hint or buttons.rules(self.words, self.view))

    def once_closed(self) -> Message:
        _, solo = self.words, self.seating
        if not solo.played:
            return message(text(_, "-# " + _("This solo table has closed. `/solo` deals again.")), colour=GREY)
        said = _.ngettext(
            "{player} played {count} solo hand",
            "{player} played {count} solo hands",
            solo.played,
            player=_.mention(solo.player_id),
        )
        net = f" · **{_.signed(solo.net)}**" if self.view.terms.stakes is Stakes.CHIPS else ""
        return message(text(_, f"-# {said}{net} · `/solo`"), colour=GREY)
