"""A duel's table, with the two stacks, and then its podium, the score and Rematch."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.features.friends.messages.challenges import CALLED_OFF, score_line, stake_line
from bot.features.friends.messages.duel_table import DuelTablePresenter
from bot.features.friends.rules.duels import Overview
from bot.features.friends.seating.duel import ROUNDS, Duel
from bot.features.friends.store.duels import Progress
from bot.picture.scene import AnyScene, Caption, PodiumPlace, PodiumScene
from bot.store.casinos.players import Player
from bot.tables.state import News, Stage
from bot.translatable import N_
from bot.ui.parts import GREY, Message, button, message, route, row, text
from bot.ui.table.buttons import Rows
from bot.ui.table.scenes import names_of
from bot.ui.table.seatings.match import MatchPresenter

_PLAYED_OUT = N_("The duel couldn't go on, so I played the rest for both players alike.")


class DuelPresenter(DuelTablePresenter[Duel], MatchPresenter[Duel]):
    unsaid = (News.UNPLAYED, News.CLOSED_BY_ADMIN, News.UNREACHABLE, News.OUT_OF_REACH)

    def once_closed(self) -> Message | None:
        _, shown = self.words, self.view.details_as(Overview)
        if not (shown and shown.bout.has_result):
            return message(text(_, _(CALLED_OFF)), colour=GREY)
        if not shown.banned:
            return None
        can_be_told = shown.bout.winner is None or shown.bout.user_ids[shown.bout.winner] not in shown.banned
        return message(text(_, self._headline() if can_be_told else None, _(_PLAYED_OUT)), colour=GREY)

    def _ranked(self) -> list[tuple[int, int]]:
        """Return the rank and the side of each player, first place first."""
        bout = self.overview.bout
        first = bout.winner if bout.has_result else bout.leader
        return [(1, 0), (1, 1)] if first is None else [(1, first), (2, 1 - first)]

    def _name(self, side: int) -> str:
        player = self.overview.players[side]
        return self.words.name(player.id, player.name)

    def _places(self) -> Iterator[str]:
        for rank, side in self._ranked():
            yield f"**#{rank}** {self._name(side)} · {self.words.number(self.overview.bout.stacks[side])}"

    def scene(self) -> AnyScene | None:
        _, shown = self.words, self.overview
        if not shown.bout.has_result:
            return super().scene()
        prize = _.signed(2 * shown.bout.stake) if shown.bout.stake and shown.bout.winner is not None else ""
        places = tuple(
            PodiumPlace(rank, names_of(shown.players[side]), _.number(shown.bout.stacks[side]), prize * (rank == 1))
            for rank, side in self._ranked()
        )
        return PodiumScene(Caption(_("Duel"), str(len(places))), places)

    def stacks(self) -> list[tuple[Player, int]]:
        return [(self.overview.players[side], self.overview.bout.stacks[side]) for _, side in self._ranked()]

    def standings(self) -> Iterator[str]:
        _, duel = self.words, self.seating
        yield self.heading()
        yield from self._places()
        yield "-# " + stake_line(_, self.overview.bout.stake)
        if duel.played == ROUNDS:
            yield _("The stacks are level, so there is one more round.")
        for each in self.view.waiting:
            if duel.has_stopped(each.player.id):
                yield "⚠️ " + _("{player} must bet now, or forfeit the duel.", player=_.mention(each.player.id))

    def _headline(self) -> str:
        _, winner = self.words, self.overview.bout.winner
        if winner is None:
            return "### 🤝 " + _("The duel is a draw")
        return "### 🏆 " + _("{player} wins the duel", player=self._name(winner))

    def ending(self) -> Iterator[str]:
        _, bout = self.words, self.overview.bout
        yield self._headline()
        if bout.progress is Progress.FORFEITED and bout.winner is not None:
            yield _("{player} stopped playing, and forfeits.", player=self._name(1 - bout.winner))
        if bout.progress is Progress.PLAYED_OUT:
            yield _(_PLAYED_OUT)
        if bout.progress is Progress.DESERTED:
            yield _("Both stopped playing, so the stacks decide as they stand.")
        yield from self._places()
        if bout.stake and bout.winner is None:
            yield _("Each has their stake back.")
        elif bout.stake:
            yield _("The winner takes both stakes: **{prize}**.", prize=_.number(2 * bout.stake))
        yield score_line(_, self.overview)
        yield "-# " + _("A rematch is on the same terms, if both agree.")

    def closed_rows(self) -> Rows:
        _ = self.words
        return [row(button(_("Rematch"), route("rematch", self.view.id), ButtonStyle.success))]

    def round_label(self) -> str | None:
        _, duel = self.words, self.seating
        if self.view.stage is Stage.CLOSED:
            return None
        return _("Duel round {number} of {rounds}", number=duel.played + 1, rounds=duel.rounds)
