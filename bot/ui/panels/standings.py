"""/leaderboard and /stats."""

from collections.abc import Iterator

from bot.store.leaderboards import Board, Page, Ranked
from bot.store.players import Player
from bot.store.stats import FEWEST_DECISIONS, Habit, Stats
from bot.ui import names
from bot.ui.parts import GOLD, Attached, Message, menu, message, pager, picture, route, row, text
from bot.ui.people import Names
from bot.ui.words import N_, Words

BOARDS = {
    Board.CHIPS: N_("Largest balance"),
    Board.WEEK: N_("Winnings this week"),
    Board.BIGGEST_WIN: N_("Biggest win"),
    Board.ACCURACY: N_("Accuracy"),
    Board.TITLES: N_("Tournament titles"),
}


def _value(_: Words, board: Board, value: int) -> str:
    if board is Board.ACCURACY:
        return _.percent(value / 10_000, 1)
    return _.count(value) if board is Board.TITLES else _.signed(value) if board is Board.WEEK else _.number(value)


def _ranked(_: Words, page: Page, each: Ranked, people: Names) -> str:
    medal = {1: " 🥇", 2: " 🥈", 3: " 🥉"}.get(each.rank, "")
    who = _.name(each.user_id, people.get(each.user_id))
    return f"**#{_.count(each.rank)}** {who} · {_value(_, page.board, each.value)}{medal}"


def leaderboard_message(_: Words, page: Page, people: Names) -> Message:
    own = _("You aren't on this board yet.")
    if page.own:
        facts = {"rank": _.count(page.own.rank), "players": _.count(page.players)}
        own = _("You are **#{rank}** of {players}, with {value}.", **facts, value=_value(_, page.board, page.own.value))
    small = [
        _("Season {number}", number=page.season),
        _("Page {page} of {pages}", page=_.count(page.number + 1), pages=_.count(page.pages)),
    ]
    if page.board is Board.ACCURACY:
        small.append(
            _.ngettext(
                "It takes {count} decision to be ranked", "It takes {count} decisions to be ranked", FEWEST_DECISIONS
            )
        )
    listed = [_ranked(_, page, each, people) for each in page.rows] or [_("Nobody yet.")]
    boards = {board.value: _(name) for board, name in BOARDS.items()}
    return message(
        text(_, f"### {boards[page.board]}", *listed),
        text(_, own, "-# " + " · ".join(small)),
        row(menu(route("board", page.season), boards, page.board)),
        row(*pager(_, "ranks", page.board, page.season, page=page.number, has_more=page.number + 1 < page.pages)),
        colour=GOLD,
    )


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


def stats_message(
    _: Words, player: Player, stats: Stats, habit: Habit | None, bankroll: list[int], chart: bytes | None
) -> Message:
    title = "### " + _("Statistics for {player}", player=_.name(player.id, player.name))
    titles = _titles(_, stats) if stats.titles else None
    if not stats.rounds:
        return message(text(_, title, titles, _("No rounds for chips this season yet.")))
    files = [Attached("bankroll.jpg", chart)] if chart else []
    ends = {"first": _.number(bankroll[0]), "last": _.number(bankroll[-1])} if bankroll else {}
    return message(
        text(_, title, titles, *_record(_, stats)),
        picture(files[0], _("The balance over recent rounds, from {first} to {last}.", **ends)) if files else None,
        text(_, *_skill(_, stats, habit)),
        attached=files,
    )
