"""From a player's profile to the scene that is drawn."""

from collections.abc import Sequence

from bot.features.achievements.store import Achievement
from bot.features.standings.store.leaderboards import Board
from bot.picture.scene import Caption, Figure, ProfileScene
from bot.store.casinos.players import Player
from bot.store.progress.profiles import Profile
from bot.ui.words import Words


def earned_caption(_: Words, earned: Sequence[Achievement]) -> Caption:
    facts = {"earned": _.count(len(earned)), "all": _.count(len(Achievement))}
    return Caption(_("Achievements: {earned} of {all}", **facts), "{earned}/{all}".format(**facts))


def profile_scene(_: Words, player: Player, profile: Profile) -> ProfileScene:
    stats, bankroll, rounds = profile.season, profile.bankroll, len(profile.bankroll) - 1
    if bankroll and bankroll[-1] != profile.balance:
        bankroll = [*bankroll, profile.balance]
    charted = _.ngettext("Balance over the last round", "Balance over the last {count} rounds", max(0, rounds))
    accuracy = _.percent(stats.correct / stats.decisions, 1) if stats.decisions else "–"
    return ProfileScene(
        names=(player.name, player.handle),
        balance=Figure(_.number(profile.balance), Caption(_("Balance today"), "")),
        accuracy=Figure(accuracy, Caption(_("Accuracy"), "")),
        win_streak=Figure(_.count(stats.best_streak), Caption(_("Most wins in a row"), "")),
        right_streak=Figure(_.count(profile.learner.best_run), Caption(_("Most right in a row"), "")),
        daily_streak=Figure(_.count(profile.daily_streak), Caption(_("Daily streak"), "")),
        bankroll=tuple(bankroll),
        bankroll_caption=Caption(charted, f"×{rounds}"),
        earned=tuple(profile.earned),
        earned_caption=earned_caption(_, profile.earned),
        podium_ranks=tuple(each.rank for each in profile.honours if each.board is not Board.ACCURACY),
        titles=(profile.career or stats).titles,
        badge=profile.badge,
    )
