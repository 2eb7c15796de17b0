"""A crowd's table. It names nobody but the biggest winners."""

from collections.abc import Iterator
from functools import cached_property

from discord import ButtonStyle

from bot.exhaustive import covering
from bot.features.crowd.messages import hands
from bot.features.crowd.picture.table import draw_crowd
from bot.features.crowd.rules.view import CrowdView
from bot.features.crowd.seating import Crowd
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.picture.scene import AnyScene, Caption, CrowdScene, Vote, Winner
from bot.tables.state import News, Stage
from bot.translatable import Nn_
from bot.ui import names
from bot.ui.names import CardWriter
from bot.ui.parts import Item, button, row, table_route
from bot.ui.table import buttons, narration
from bot.ui.table.buttons import Rows
from bot.ui.table.hands import dealer_cards, dealer_outcome, round_lines
from bot.ui.table.scenes import cloth, names_of, players_caption
from bot.ui.table.seatings.presenter import Presenter
from bot.ui.words import timed

_VOTES = covering(
    Move,
    {
        # Translators: this and the next six say how many people chose a move, as in "212 hit, 71 stood, 17 doubled".
        Move.HIT: Nn_("{count} hit", "{count} hit"),
        Move.STAND: Nn_("{count} stood", "{count} stood"),
        Move.DOUBLE: Nn_("{count} doubled", "{count} doubled"),
        Move.SPLIT: Nn_("{count} split", "{count} split"),
        Move.SURRENDER: Nn_("{count} surrendered", "{count} surrendered"),
        Move.INSURE: Nn_("{count} took insurance", "{count} took insurance"),
        Move.DECLINE: Nn_("{count} took no insurance", "{count} took no insurance"),
    },
)


class CrowdPresenter(Presenter[Crowd]):
    def name(self) -> str:
        _ = self.words
        return _("Crowd")

    @cached_property
    def _shown(self) -> CrowdView | None:
        return self.view.details_as(CrowdView)

    def scene(self) -> CrowdScene:
        _, view, deal, shown = self.words, self.view, self.seating.deal, self._shown
        count = deal.players if deal else self.seating.bettors
        players = players_caption(_, count) if count else Caption(_("Crowd"), "…")
        felt = CrowdScene(cloth(_, view.house.rules, view.terms), players, four_colour=view.house.four_colour)
        if not (deal and shown):
            return felt
        voters, winners = sum(each for _move, each in shown.votes), deal.winners if shown.round.round_id else []
        return felt._replace(
            dealer=dealer_cards(shown.round),
            dealer_total=names.total(shown.round.dealer),
            dealer_outcome=dealer_outcome(shown.round),
            hands=hands.shared_hands(_, shown),
            votes=tuple(Vote(move, _(names.MOVES[move]), _.count(each), each / voters) for move, each in shown.votes),
            winners=tuple(Winner(names_of(each.player), _.signed(each.net)) for each in winners),
        )

    def draw(self, scene: AnyScene) -> bytes:
        assert isinstance(scene, CrowdScene)
        return draw_crowd(scene)

    def head(self, write: CardWriter) -> list[str]:
        _, shown = self.words, self._shown
        if not shown:
            return [*round_lines(_, None, write), _("Everyone gets the same cards, and plays them their own way.")]
        return hands.lines(_, shown, write)

    def _what_happened(self, shown: CrowdView) -> Iterator[str]:
        _, deal = self.words, self.seating.deal
        if shown.votes and not shown.round.round_id:
            yield "🗳️ " + ", ".join(_.ngettext(*_VOTES[move], voters) for move, voters in shown.votes)
        if not shown.awaited:
            yield narration.dealer_play(_, shown.round)
        if shown.round.round_id and deal and deal.winners:
            listed = (f"{_.name(each.player.id, each.player.name)} **{_.signed(each.net)}**" for each in deal.winners)
            yield _.ngettext(
                "Biggest win: {winners}", "Biggest wins: {winners}", len(deal.winners), winners=" · ".join(listed)
            )
        elif shown.round.round_id and self.view.terms.stakes is not Stakes.PRACTICE:
            yield _("Nobody beat the dealer.")

    def _asking(self, shown: CrowdView, chosen: int) -> Iterator[str]:
        _, is_insurance = self.words, self.view.stage is Stage.INSURANCE
        asked = (
            _("**Insurance?** It costs half your bet and pays 2 to 1.") if is_insurance else _("**Choose your move.**")
        )
        yield timed(asked, self.view.deadline)
        yield _("Chosen so far: {chosen} of {awaited}", chosen=_.count(chosen), awaited=_.count(shown.awaited))
        if not is_insurance:
            yield "-# " + _("Choices are secret. If time runs out, you stand. **My hand** shows your cards.")

    def _betting(self) -> Iterator[str]:
        _, bettors = self.words, self.seating.bettors
        yield (
            _("**Press Join** to play a hand.")
            if self.view.terms.stakes is Stakes.PRACTICE
            else _("**Place your bets.**")
        )
        if bettors:
            said = _.ngettext("{count} player has bet.", "{count} players have bet.", bettors)
            yield timed(f"{said} {_('Cards come next.')}", self.view.deadline)

    def narration(self) -> Iterator[str]:
        _, view, shown, deal = self.words, self.view, self._shown, self.seating.deal
        yield from self._what_happened(shown) if shown else ()
        yield from narration.news(_, view, besides=[News.LEFT])
        if view.stage is Stage.BETTING:
            yield from self._betting()
        elif shown and deal and shown.awaited:
            yield from self._asking(shown, deal.chosen)
        if view.is_in_round and self.seating.bettors:
            yield "-# " + _("In the next round: {bets}", bets=_.count(self.seating.bettors))

    def round_label(self) -> str | None:
        _ = self.words
        return _("Round {number}", number=_.count(self.view.number)) if self._shown else None

    def _move(self, move: Move) -> tuple[str, bool]:
        assert self.seating.deal and self._shown
        to = table_route(self.view.id, "crowd-move", self.view.button_number, len(self.seating.deal.steps), move)
        return to, any(seat.turn and move in seat.turn.moves for seat in self._shown.round.seats)

    def _bet_rows(self) -> Rows:
        _, view = self.words, self.view
        again = table_route(view.id, "crowd-bet", view.button_number + 1)
        if view.terms.stakes is Stakes.PRACTICE:
            return [row(button(_("Join the next hand"), again, ButtonStyle.primary))]
        return buttons.bet_rows(_, view, button(_("Rebet"), again) if self._shown else None, "crowd-bet")

    def _my_hand(self) -> Item:
        _ = self.words
        return button(_("My hand"), table_route(self.view.id, "my-hand"))

    def foot(self, can_replay: bool) -> Rows:
        _, view, shown = self.words, self.view, self._shown
        my_hand = self._my_hand()
        if shown and view.is_in_round:
            join = button(_("Join next round"), table_route(view.id, "crowd-bet-form"))
            return [
                *buttons.rows_of_moves(_, view, shown.round, self._move),
                row(my_hand, buttons.rules(_, view), join),
            ]
        review = buttons.review(_, shown.round if shown else None)
        return [*self._bet_rows(), row(my_hand, buttons.rules(_, view), buttons.leave(_, view), review)]

    def closed_rows(self) -> Rows:
        return [*buttons.closed_rows(self.words, "crowd"), row(self._my_hand() if self._shown else None)]
