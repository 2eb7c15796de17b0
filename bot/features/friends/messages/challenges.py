"""A challenge's message, the pings that go with it, and its line in /settings."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.features.friends.messages.duel_table import DuelTablePresenter
from bot.features.friends.rules.duels import Overview
from bot.features.friends.seating.challenge import Challenge
from bot.features.friends.seating.duel import ROUNDS
from bot.features.friends.store.duels import Progress
from bot.tables.seatings.match import STACK
from bot.translatable import N_
from bot.ui.names import CardWriter
from bot.ui.parts import GREY, Message, button, message, row, table_route, text
from bot.ui.table import buttons
from bot.ui.table.buttons import Rows
from bot.ui.words import Words, timed

CHALLENGED = N_("{challenger} challenges {opponent} to a duel.")
ACCEPTED = N_("{challenger}, {opponent} has accepted your challenge. Place your bet.")
CALLED_OFF = N_("The duel is called off, and has cost nobody anything.")
_ENDINGS = {
    Progress.DECLINED: N_("{opponent} declined a duel with {challenger}."),
    Progress.WITHDRAWN: N_("{challenger} withdrew a challenge to {opponent}."),
    Progress.LAPSED: N_("{opponent} didn't answer a challenge from {challenger}. It cost nothing."),
}


def about_the_two(_: Words, said: str, user_ids: tuple[int, int]) -> str:
    challenger, opponent = map(_.mention, user_ids)
    return _(said, challenger=challenger, opponent=opponent)


def setting_line(_: Words, takes_challenges: bool) -> str:
    return _("Others can challenge you to a duel.") if takes_challenges else _("Nobody can challenge you to a duel.")


def score_line(_: Words, shown: Overview) -> str:
    sides = sorted(zip(shown.bout.user_ids, shown.players, shown.score, strict=True), key=lambda side: -side[2])
    wins = (f"{_.name(user_id, player.name)}\N{NO-BREAK SPACE}**{_.count(won)}**" for user_id, player, won in sides)
    return _("Duels won: {score}", score=" · ".join(wins))


def stake_line(_: Words, stake: int) -> str:
    if not stake:
        return _("It is for the score alone.")
    return _(
        "Each stakes **{stake}**, and the winner takes **{prize}**.", stake=_.number(stake), prize=_.number(2 * stake)
    )


class ChallengePresenter(DuelTablePresenter[Challenge]):
    def scene(self) -> None:
        return None

    def head(self, write: CardWriter) -> list[str]:
        _, shown = self.words, self.overview
        terms = [about_the_two(_, CHALLENGED, shown.bout.user_ids), stake_line(_, shown.bout.stake)]
        return [self.heading(), *terms, *([score_line(_, shown)] if any(shown.score) else [])]

    def narration(self) -> Iterator[str]:
        _ = self.words
        yield "-# " + _(
            "{rounds} rounds from stacks of {stack}, separate from your balances. The larger stack wins. "
            "A tie plays one more round, and is then a draw. Whoever stops playing forfeits.",
            rounds=ROUNDS,
            stack=_.number(STACK),
        )
        yield timed(_("{player}, do you accept?", player=_.mention(self.overview.bout.opponent_id)), self.view.deadline)

    def foot(self, can_replay: bool) -> Rows:
        _, view = self.words, self.view
        accept = button(_("Accept"), table_route(view.id, "duel-accept"), ButtonStyle.success)
        return [
            row(accept, button(_("Decline"), table_route(view.id, "duel-decline"), ButtonStyle.danger)),
            row(buttons.rules(_, view), button(_("Withdraw"), table_route(view.id, "duel-withdraw"))),
        ]

    def once_closed(self) -> Message:
        _, shown = self.words, self.view.details_as(Overview)
        if not (shown and (said := _ENDINGS.get(shown.bout.progress))):
            return message(text(_, _(CALLED_OFF)), colour=GREY)
        hint = "-# " + _("To receive no challenges, set `duels` to False in `/settings`.")
        is_declined = shown.bout.progress is Progress.DECLINED
        return message(text(_, about_the_two(_, said, shown.bout.user_ids), hint if is_declined else None), colour=GREY)
