"""A tournament's sign-up, standings and podium."""

from collections.abc import Iterable, Iterator

from discord import ButtonStyle

from bot.tables.prizes import Standing, prize_percents
from bot.tables.seatings.tournament import STACK, Progress, Tournament
from bot.ui.parts import GOLD, Item, button, row, table_route
from bot.ui.table import buttons, narration
from bot.ui.table.buttons import Rows
from bot.ui.table.seatings.presenter import Presenter
from bot.ui.words import Words, timed


def _standings(_: Words, standings: Iterable[Standing], final: bool) -> Iterator[str]:
    for each in standings:
        who = _.name(each.player.id, each.player.name)
        parts = [f"**#{each.rank}** {who}", _("out") if each.is_out else _.number(each.stack)]
        parts += ["**" + _("wins {amount}", amount=_.number(each.prize)) + "**"] if final and each.prize else []
        yield ("🏆 " if final and each.rank == 1 else "") + " · ".join(parts)


class TournamentPresenter(Presenter[Tournament]):
    def colour(self) -> int:
        return GOLD if self.seating.entrants or self.seating.podium else super().colour()

    def _sign_up(self) -> Iterator[str]:
        _, event = self.words, self.seating
        yield "### " + _.ngettext("Tournament: {count} round", "Tournament: {count} rounds", event.rounds)
        yield _("Everyone starts with a stack of {stack}, apart from their balance.", stack=_.number(STACK))
        if event.buy_in:
            split = " / ".join(_.percent(part / 100) for part in prize_percents(len(event.entrants)))
            amounts = {"buy_in": _.number(event.buy_in), "pool": _.number(event.buy_in * len(event.entrants))}
            yield _("Buy-in **{buy_in}** · Prize pool **{pool}** ({split})", **amounts, split=split)
        else:
            yield _("Free to enter.")
        yield _("The largest stack wins. Players who tie share their places.")
        entrants = ", ".join(_.name_and_mention(each.id, each.name) for each in event.entrants)
        yield _("Signed up ({taken}/{size}): {players}", taken=len(event.entrants), size=event.size, players=entrants)
        host = _.name(event.entrants[0].id, event.entrants[0].name)
        yield timed(
            _("It starts when it is full, when {host} says, or when time is up.", host=host), self.view.deadline
        )

    def between_rounds(self) -> Iterator[str]:
        _, event = self.words, self.seating
        if event.progress is Progress.SIGNING_UP:
            yield from self._sign_up()
        elif event.progress is Progress.PLAYING:
            yield from ("### " + _("Standings"), *_standings(_, event.standings(), final=False), "")
            yield from narration.bets(_, self.view)
            if event.hides_bets:
                yield _("**Last round!** Bets stay secret until the deal.")
            yield narration.waiting_for_bets(_, self.view)
        elif event.podium:
            yield from ("### " + _("Final standings"), *_standings(_, event.podium, final=True))

    def rows_between_rounds(self, small_print: Item, can_replay: bool) -> Rows:
        _, view, event = self.words, self.view, self.seating
        if event.progress is Progress.PLAYING:
            bets = buttons.bet_rows(_, view, buttons.rebet(_, view) if view.round else None)
            return [
                *bets,
                *buttons.under_the_bets(small_print, row(buttons.rules(_, view), buttons.replay(_, view, can_replay))),
            ]
        join = button(_("Join"), table_route(view.id, "enter", event.id), ButtonStyle.primary)
        can_start = len(event.entrants) > 1
        start = button(_("Start"), table_route(view.id, "host", event.id, "start"), ButtonStyle.success, can_start)
        cancel = button(_("Cancel"), table_route(view.id, "host", event.id, "cancel"))
        return [small_print, row(join, buttons.leave(_, view), start, cancel)]

    def round_label(self) -> str | None:
        _, event = self.words, self.seating
        if event.progress is not Progress.PLAYING:
            return None
        return _("Tournament round {number} of {rounds}", number=event.played + 1, rounds=event.rounds)
