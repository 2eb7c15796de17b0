"""A drill's message: the verdict on the last answer, then the next question or the set's result."""

from collections.abc import Iterator
from datetime import UTC, datetime

from discord import ButtonStyle

from bot.features.achievements.messages import own_lines
from bot.features.learning.messages.drill_menus import DRILLS, MY_CHART, drill_menu, rules_menu, start_route
from bot.features.learning.messages.drill_questions import asking
from bot.features.learning.rules.drilling import Progress
from bot.features.learning.store.drills import Answered, Drill, MoveQuestion, Question, Subject
from bot.features.standings.messages.leaderboard import shared_by
from bot.features.standings.store.leaderboards import Board
from bot.picture.scene import Scene
from bot.place import Place
from bot.store.casinos.players import Player
from bot.store.days import DAY, day_of, next_midnight
from bot.ui.house_fields import rules_summary
from bot.ui.names import CardWriter
from bot.ui.parts import GOLD, Item, Message, button, divider, message, picture, route, row, text
from bot.ui.table.alt_text import alt_text
from bot.ui.words import Words, timed

NEAR_MISS = 200  # hundredths of a chip, on a bet of 100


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
    yield from own_lines(_, progress.earned)


def _score(_: Words, drill: Drill) -> str:
    score = _("**{right} of {asked}** right", right=_.count(drill.right), asked=_.count(len(drill.questions)))
    if not isinstance(drill.questions[0], MoveQuestion):
        return score
    return f"{score} · " + _("Mistakes cost **{cost}** on bets of 100", cost=_.number(drill.given_up))


def _missed(_: Words, drill: Drill) -> Iterator[str]:
    """But for the last answer, whose verdict stands above."""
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
