"""A player's profile in words, the scene for its picture, and their list of achievements."""

from collections.abc import Iterator, Sequence

from bot.features.achievements import Achievement
from bot.features.learning import Learner
from bot.features.profiles.picture.profile import Figure, ProfileScene
from bot.features.profiles.store import Profile
from bot.features.standings import Career, Habit, Stats
from bot.picture.art.outfits import BadgeArt
from bot.picture.drawing.legible import caption
from bot.picture.scene import Caption
from bot.store.casinos.players import Player
from bot.ui import names
from bot.ui.honours import described, earned_lines, season_badges
from bot.ui.panels.sharing import shared_by
from bot.ui.parts import Item, Message, button, message, notice, picture, route, row, text
from bot.ui.words import Words, span

MAX_NAMED = 3  # of the latest achievements


def _habit(_: Words, habit: Habit) -> str:
    what = _("{made} instead of {best}", made=_(names.MOVES[habit.made]), best=_(names.MOVES[habit.best]))
    if not habit.made.is_about_insurance:
        where = names.cell_name(_, habit.cell) if habit.cell.up else names.hand_name(_, habit.cell.held)
        what = f"{where} · {what}"
    times = _.ngettext("{count} time", "{count} times", habit.times)
    return _(
        "Costliest habit: {habit} ({times}, costing about {cost})", habit=what, times=times, cost=_.number(habit.cost)
    )


def _record(_: Words, stats: Stats) -> Iterator[str]:
    yield _("Rounds **{rounds}** · Net **{net}**", rounds=_.count(stats.rounds), net=_.signed(stats.net))
    counts = {name: _.count(getattr(stats, name)) for name in ("wins", "pushes", "losses")}
    yield _("Won {wins} · Pushed {pushes} · Lost {losses}", **counts)
    yield _(
        "Blackjacks {count} · Biggest win {amount}", count=_.count(stats.blackjacks), amount=_.number(stats.biggest_win)
    )
    wins = _.ngettext("{count} win", "{count} wins", stats.best_streak)
    losses = _.ngettext("{count} loss", "{count} losses", stats.worst_streak)
    yield _("Longest streaks: {wins}, {losses}", wins=wins, losses=losses)
    if stats.streak > 1:
        yield _.ngettext("Now on {count} win in a row", "Now on {count} wins in a row", stats.streak)
    elif stats.streak < -1:
        yield _.ngettext("Now on {count} loss in a row", "Now on {count} losses in a row", -stats.streak)


def _skill(_: Words, stats: Stats, habit: Habit | None) -> Iterator[str]:
    yield "**" + _("Luck and skill") + "**"
    if stats.decisions:
        counts = {"correct": _.count(stats.correct), "decisions": _.count(stats.decisions)}
        yield _(
            "Accuracy **{part}** ({correct} of {decisions})",
            part=_.percent(stats.correct / stats.decisions, 1),
            **counts,
        )
    edge, mistakes = round(stats.expected), -round(stats.mistakes)
    luck = round(stats.luck + stats.expected - stats.mistakes) - edge - mistakes  # so that the three add up as shown
    yield _(
        "Luck {luck} · House edge {edge} · Mistakes {mistakes}",
        luck=_.signed(luck),
        edge=_.signed(edge),
        mistakes=_.signed(mistakes),
    )
    if habit:
        yield _habit(_, habit)


def _practised(_: Words, learner: Learner) -> str:
    right, made = learner.practised_right, learner.practised
    facts = {"part": _.percent(right / made, 1), "correct": _.count(right), "decisions": _.count(made)}
    return _("In drills and practice: **{part}** right ({correct} of {decisions})", **facts)


def _titles(_: Words, stats: Stats) -> str:
    said = "🏆 " + _.ngettext("{count} tournament title", "{count} tournament titles", stats.titles)
    if not (fields := stats.title_fields.split()):
        return said
    return f"{said} · " + _.ngettext(
        "in a field of {sizes}", "in fields of {sizes}", len(fields), sizes=", ".join(fields)
    )


def _career(_: Words, career: Career) -> Iterator[str]:
    yield "**" + _("All seasons") + "**"
    yield _("Rounds **{rounds}** · Net **{net}**", rounds=_.count(career.rounds), net=_.signed(career.net))
    facts = {"count": _.count(career.blackjacks), "amount": _.number(career.biggest_win)}
    yield _("Blackjacks {count} · Biggest win {amount}", **facts)
    if career.decisions:
        counts = {"correct": _.count(career.correct), "decisions": _.count(career.decisions)}
        part = _.percent(career.correct / career.decisions, 1)
        yield _("Accuracy **{part}** ({correct} of {decisions})", part=part, **counts)
    if career.titles:
        yield "🏆 " + _.ngettext("{count} tournament title", "{count} tournament titles", career.titles)


def _heading(_: Words, player: Player) -> str:
    return "### " + _("Statistics for {player}", player=_.name(player.id, player.name))


def _in_words(_: Words, scene: ProfileScene) -> str:
    figures = scene.balance, scene.accuracy, scene.win_streak, scene.right_streak, scene.daily_streak
    return " · ".join(f"{figure.name.words}: {figure.value}" for figure in figures)


def _description(_: Words, scene: ProfileScene) -> str:
    if not scene.bankroll:
        return _in_words(_, scene)
    first, last = _.number(scene.bankroll[0]), _.number(scene.bankroll[-1])
    return f"{_in_words(_, scene)} · {scene.bankroll_caption.words}: {span(first, last)}"


def stranger_message(_: Words, player: Player) -> Message:
    return notice(_, _heading(_, player), _("No rounds for chips this season yet."))


def stats_message(
    _: Words,
    player: Player,
    profile: Profile,
    scene: ProfileScene,
    drawn: bytes | None,
    sharer: Player | None,
    rivals: Item | None,
) -> Message:
    stats = profile.season
    head = [_heading(_, player), season_badges(_, profile.honours) or None, _titles(_, stats) if stats.titles else None]
    latest = ", ".join(_(each.label) for each in profile.earned[:MAX_NAMED])
    earned = f"🏅 {scene.earned_caption.words}" + (f" · {latest}" if latest else "")
    buttons = (
        button(_("Share"), route("share-stats", player.id)),
        button(_("Achievements"), route("achievements", player.id)),
    )
    has_captions = drawn and caption(scene.balance.name)  # the fonts lack some languages
    skill = [*(_skill(_, stats, profile.habit) if stats.rounds else ())]
    skill += [_practised(_, profile.learner)] if profile.learner.practised else []
    return message(
        text(_, *head),
        picture("profile.jpg", drawn, _description(_, scene)) if drawn else None,
        None if has_captions else text(_, _description(_, scene) if drawn else _in_words(_, scene)),
        text(_, *(_record(_, stats) if stats.rounds else [_("No rounds for chips this season yet.")]), earned),
        rivals,
        text(_, *skill) if skill else None,
        text(_, *_career(_, profile.career)) if profile.career else None,
        text(_, shared_by(_, sharer)) if sharer else row(*buttons),
    )


def achievements_message(_: Words, player: Player, earned: Sequence[Achievement]) -> Message:
    to_come = [f"-# {described(_, each)}" for each in Achievement if each not in earned]
    head = f"### {_.name(player.id, player.name)} · {earned_caption(_, earned).words}"
    return notice(_, head, *earned_lines(_, earned), *(["", _("Still to earn:"), *to_come] if to_come else []))


def earned_caption(_: Words, earned: Sequence[Achievement]) -> Caption:
    facts = {"earned": _.count(len(earned)), "all": _.count(len(Achievement))}
    return Caption(_("Achievements: {earned} of {all}", **facts), "{earned}/{all}".format(**facts))


def profile_scene(_: Words, player: Player, profile: Profile, badge: BadgeArt | None) -> ProfileScene:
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
        podium_ranks=tuple(each.rank for each in profile.honours if not each.is_for_accuracy),
        titles=(profile.career or stats).titles,
        badge=badge,
    )
