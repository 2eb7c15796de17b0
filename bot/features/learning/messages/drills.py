"""A drill's message, with the last verdict and the next question or the result, and its menus of other drills."""

from collections.abc import Iterator
from datetime import UTC, datetime

from discord import ButtonStyle

from bot.exhaustive import covering
from bot.features.learning.messages.drill_questions import asking
from bot.features.learning.messages.typed_rules import code_of
from bot.features.learning.rules.drilling import Progress
from bot.features.learning.store.drills import Answered, Drill, MoveQuestion, Question, Subject
from bot.features.standings import Board
from bot.game.rules import Rules
from bot.picture.scene import Scene
from bot.place import Place
from bot.store.casinos.players import Player
from bot.store.days import DAY, day_of, next_midnight
from bot.translatable import N_
from bot.ui import names
from bot.ui.honours import earned_lines
from bot.ui.house_fields import rules_summary
from bot.ui.names import CardWriter
from bot.ui.panels.sharing import shared_by
from bot.ui.parts import GOLD, Item, Message, button, divider, menu, message, picture, route, row, text
from bot.ui.table.alt_text import alt_text
from bot.ui.words import Words, timed

NEAR_MISS = 200  # a mistake that costs fewer hundredths of a chip than this, on a bet of 100, is shown in yellow


def _square(answered: Answered) -> str:
    return "🟩" if answered.is_right else "🟨" if 0 < answered.cost < NEAR_MISS else "🟥"


def _head(_: Words, drill: Drill) -> Iterator[str]:
    day = f" · `{datetime.fromtimestamp(drill.number * DAY, UTC):%Y-%m-%d}`" if drill.subject is Subject.TODAY else ""
    yield f"**{_(DRILLS[drill.subject])}**{day}"
    yield "".join(map(_square, drill.answered)).ljust(len(drill.questions), "⬜")


def _introduction(_: Words, drill: Drill, question: Question) -> Iterator[str]:
    if drill.answers:
        return
    if drill.subject is Subject.TODAY:
        yield _("The same ten for everyone, and one try. The less your mistakes cost, the better.")
    elif isinstance(question, MoveQuestion):
        yield _("Pick the best move for each hand. No chips are at stake.")


def _verdict(_: Words, progress: Progress) -> Iterator[str]:
    for last in progress.drill.answered[-1:]:
        yield f"{'✓' if last.is_right else '✗'} {asking(last.question).explained(_, last)}"
    yield from earned_lines(_, progress.earned)


def _score(_: Words, drill: Drill) -> str:
    score = _("**{right} of {asked}** right", right=_.count(drill.right), asked=_.count(len(drill.questions)))
    if not isinstance(drill.questions[0], MoveQuestion):
        return score
    cost = _.ngettext(
        "The mistake cost **{cost}** on a bet of 100",
        "Mistakes cost **{cost}** on bets of 100",
        len(drill.answers) - drill.right,
        cost=_.number(drill.given_up),
    )
    return score if drill.right == len(drill.answers) else f"{score} · {cost}"


def _missed(_: Words, drill: Drill) -> Iterator[str]:
    """List the mistakes to remember, except in the last answer, whose verdict stands above."""
    missed = [each for each in drill.answered[:-1] if not each.is_right and isinstance(each.question, MoveQuestion)]
    if missed:
        yield _("To remember:")
    yield from dict.fromkeys(asking(each.question).explained(_, each) for each in missed)


def _chosen_rules_menu(_: Words, drill: Drill) -> Item | None:
    return drill_menu(_, None if drill.subject is Subject.TODAY else drill.rules)


def question_message(
    _: Words,
    progress: Progress,
    question: Question,
    player: Player,
    write: CardWriter,
    drawn: tuple[Scene, bytes] | None,
) -> Message:
    drill, asked = progress.drill, asking(question)
    answers = [
        button(label, route("answer", drill.number, len(drill.answers), answer), style, answer in question.options)
        for answer, label, style in asked.options(_, drill.rules)
    ]
    return message(
        text(_, *_head(_, drill), *_introduction(_, drill, question), *_verdict(_, progress)),
        picture("drill.jpg", drawn[1], alt_text(_, drawn[0]), is_live=True) if drawn else divider(),
        text(_, *asked.lines(_, player, write), f"-# {rules_summary(_, drill.rules)}"),
        _chosen_rules_menu(_, drill),
        row(*answers),
    )


def result_message(_: Words, progress: Progress, place: Place, now: float) -> Message:
    drill, is_today = progress.drill, progress.drill.subject is Subject.TODAY
    chart = button(_("My chart"), start_route(MY_CHART, drill.rules))
    share = button(_("Share"), route("share-ten", drill.number), ButtonStyle.success)
    if is_today and drill.number < day_of(now):
        small = _("A new ten is ready.")
        foot: list[Item | None] = [
            row(share, button(_("Try today's ten"), start_route(Subject.TODAY, drill.rules)), chart)
        ]
    elif is_today:
        small = timed(_("A new ten comes at midnight UTC."), next_midnight(now))
        board = None if place.is_personal else button(_("Leaderboard"), route("show-board", Board.TODAY))
        foot = [row(share, board, chart)]
    else:
        small = rules_summary(_, drill.rules)
        again = button(_("Again"), start_route(drill.subject, drill.rules), ButtonStyle.success)
        foot = [row(again, chart), rules_menu(_, drill.subject)]
    return message(
        text(_, *_head(_, drill), *_verdict(_, progress)),
        divider(),
        text(_, _score(_, drill), *_missed(_, drill), f"-# {small}"),
        *foot,
        _chosen_rules_menu(_, drill),
    )


def shared_ten_message(_: Words, drill: Drill, player: Player) -> Message:
    play = button(_("Try today's ten"), route("try-ten"), ButtonStyle.success)
    return message(text(_, *_head(_, drill), _score(_, drill), shared_by(_, player)), row(play), colour=GOLD)


MY_CHART = "chart"
DRILLS: dict[str, str] = covering(
    [*Subject, MY_CHART],
    {
        Subject.STRATEGY: N_("Strategy"),
        Subject.HARD: N_("Strategy: hard hands"),
        Subject.SOFT: N_("Strategy: soft hands"),
        Subject.PAIRS: N_("Strategy: pairs"),
        Subject.LEAKS: N_("Strategy: my leaks"),
        Subject.RUNNING_COUNT: N_("Counting: running count"),
        Subject.TRUE_COUNT: N_("Counting: true count"),
        Subject.COUNT_PLAYS: N_("Counting: plays"),
        Subject.TODAY: N_("Today's ten"),
        MY_CHART: N_("My chart"),
    },
)


def start_route(drill: str, rules: Rules) -> str:
    return route("train", drill, code_of(rules))


def drill_menu(_: Words, rules: Rules | None) -> Item | None:
    """Build the menu of other drills under these rules or, with none, under those in force."""
    options = {str(drill): _(name) for drill, name in DRILLS.items()}
    return row(menu(route("pick-drill", code_of(rules) if rules else ""), options, prompt=_("Other drills")))


def rules_menu(_: Words, subject: Subject) -> Item | None:
    options = {key: _(name) for key, name in names.PRESETS.items()}
    return row(menu(route("pick-rules", subject), options, prompt=_("Other rules")))
