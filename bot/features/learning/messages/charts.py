"""The strategy chart: of `/odds`, and coloured by a player's own record."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from discord import ButtonStyle

from bot.exhaustive import covering
from bot.features.learning.messages.drills import drill_menu, start_route
from bot.features.learning.rules.schedule import leaks
from bot.features.learning.store.drills import BET, Subject
from bot.features.learning.store.skills import Mastery, Skill
from bot.game.rules import Rules
from bot.odds.cells import LETTERS, ROWS, UPCARDS, Cell, Chart, Row, face, rows_of
from bot.translatable import N_
from bot.ui import names
from bot.ui.house_fields import rules_summary
from bot.ui.parts import Item, Message, button, message, picture, row, text
from bot.ui.words import Words

# The name of each, its colour in the picture, and its mark in text.
_MASTERY = covering(
    Mastery,
    {
        Mastery.MASTERED: (N_("Mastered"), "🟩", "+"),
        Mastery.LEARNING: (N_("Learning"), "🟨", "~"),
        Mastery.MISSED: (N_("Missed"), "🟥", "!"),
        Mastery.UNSEEN: (N_("Not met yet"), "⬛", "."),
    },
)
_SPACE = "\N{NO-BREAK SPACE}"


def _grid(rows: Iterable[tuple[str, Iterable[str]]]) -> Item:
    headed = [("", map(face, UPCARDS)), *rows]
    grid = "\n".join(f"{label:<6}" + "".join(f"{cell:<3}" for cell in cells).rstrip() for label, cells in headed)
    return text(Words(), f"```\n{grid}\n```")


def _letters(_: Words) -> str:
    return " · ".join(f"`{letter}`{_SPACE}{_(names.MOVES[move])}" for move, letter in LETTERS.items())


def _second_letter(_: Words) -> str:
    return "-# " + _("A small second letter is what to do when the first move isn't allowed.")


def chart_message(_: Words, rows: Sequence[Row], rules: Rules, drawn: bytes | None) -> Message:
    description = _("A chart of the best move for each hand and upcard. `/odds` with a hand gives the same in text.")
    return message(
        text(_, "### " + _("The best moves"), _("Find your hand on the left, and the dealer's upcard on top.")),
        picture("strategy.png", drawn, description) if drawn else _grid((label, cells) for _kind, label, cells in rows),
        text(_, _letters(_), _second_letter(_), f"-# {rules_summary(_, rules)}"),
    )


def records_of(skills: Mapping[Cell, Skill]) -> list[list[Mastery]]:
    return [[skills.get(Cell(held, up), Skill()).mastery for up in UPCARDS] for held in ROWS]


def _leaks(_: Words, chart: Chart, skills: Mapping[Cell, Skill]) -> Iterator[str]:
    if not (costliest := leaks(skills)):
        yield _("No leaks so far. Every hand that you play or drill goes on this chart.")
        return
    yield "**" + _.ngettext("Your costliest leak", "Your costliest leaks", len(costliest)) + "**"
    for cell in costliest:
        skill, best = skills[cell], _(names.MOVES[chart[cell].hands[0].best])
        facts = {"wrong": _.count(skill.wrong), "seen": _.count(skill.seen), "cost": _.number(max(1, skill.cost * BET))}
        yield f"{names.cell_name(_, cell)} · **{best}**"
        yield "-# " + _("Missed {wrong} of {seen}, costing {cost}", **facts)
    yield "-# " + _("Worked out for a bet of {bet}.", bet=_.number(BET))


def own_chart_message(
    _: Words, chart: Chart, rules: Rules, skills: Mapping[Cell, Skill], drawn: bytes | None
) -> Message:
    records = records_of(skills)
    counts = Counter(mastery for record in records for mastery in record)
    legend = " · ".join(
        _SPACE.join((colour if drawn else f"`{mark}`", *_(name).split(), _.count(counts[mastery])))
        for mastery, (name, colour, mark) in _MASTERY.items()
    )
    marked = (
        (label, [cell[0] + _MASTERY[mastery][2] for cell, mastery in zip(cells, record, strict=True)])
        for (_kind, label, cells), record in zip(rows_of(chart), records, strict=True)
    )
    drill = button(_("Drill my leaks"), start_route(Subject.LEAKS, rules), ButtonStyle.success, bool(leaks(skills)))
    return message(
        text(_, "### " + _("My chart")),
        picture("my-chart.png", drawn, _("The strategy chart, coloured by your record.")) if drawn else _grid(marked),
        text(_, legend, f"-# {_letters(_)}", _second_letter(_) if drawn else None, f"-# {rules_summary(_, rules)}"),
        text(_, *_leaks(_, chart, skills)),
        row(drill),
        drill_menu(_, rules),
    )
