"""/stats."""

from collections.abc import Iterator, Sequence

from bot.store.careers import Career, Honour
from bot.store.leaderboards import Board
from bot.store.players import Player
from bot.store.profiles import Profile
from bot.store.stats import Habit, Stats
from bot.ui import names
from bot.ui.panels.standings import MEDALS, shared_by
from bot.ui.parts import Attached, Message, button, message, picture, route, row, text
from bot.ui.words import Words

MOST_BADGES = 8


def _habit(_: Words, habit: Habit) -> str:
    facts = {"made": _(names.MOVES[habit.made]), "best": _(names.MOVES[habit.best]), "total": habit.total}
    if habit.made.is_about_insurance:
        what = _("{made} instead of {best}", **facts)
    elif habit.soft:
        what = _("{made} instead of {best} on soft {total}", **facts)
    else:
        what = _("{made} instead of {best} on {total}", **facts)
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


def _titles(_: Words, stats: Stats) -> str:
    said = "🏆 " + _.ngettext("{count} tournament title", "{count} tournament titles", stats.titles)
    if not (fields := stats.title_fields.split()):
        return said
    return f"{said} · " + _.ngettext(
        "in a field of {sizes}", "in fields of {sizes}", len(fields), sizes=", ".join(fields)
    )


def season_badges(_: Words, honours: Sequence[Honour]) -> str:
    shown = [
        f"{'🎯' if each.board is Board.ACCURACY else MEDALS[each.rank]} " + _("Season {number}", number=each.season)
        for each in honours[:MOST_BADGES]
    ]
    return " · ".join(shown + ["…"] * (len(honours) > MOST_BADGES))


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


def stats_message(_: Words, player: Player, profile: Profile, chart: bytes | None, sharer: Player | None) -> Message:
    stats, habit, bankroll, career, honours = profile
    head = [
        "### " + _("Statistics for {player}", player=_.name(player.id, player.name)),
        season_badges(_, honours) or None,
        _titles(_, stats) if stats.titles else None,
    ]
    files = [Attached("bankroll.jpg", chart)] if chart else []
    ends = {"first": _.number(bankroll[0]), "last": _.number(bankroll[-1])} if bankroll else {}
    share = button(_("Share"), route("share-stats", player.id), enabled=bool(stats.rounds or stats.titles or career))
    return message(
        text(_, *head, *(_record(_, stats) if stats.rounds else [_("No rounds for chips this season yet.")])),
        picture(files[0], _("The balance over recent rounds, from {first} to {last}.", **ends)) if files else None,
        text(_, *_skill(_, stats, habit)) if stats.rounds else None,
        text(_, *_career(_, career)) if career else None,
        text(_, shared_by(_, sharer)) if sharer else row(share),
        attached=files,
    )
