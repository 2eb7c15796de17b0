"""The ways from one drill to another. Each carries the rules that the player has chosen."""

from bot.features.learning.messages.typed_rules import code_of
from bot.features.learning.store.drills import Subject
from bot.game.rules import Rules
from bot.translatable import N_
from bot.ui import names
from bot.ui.parts import Item, menu, route, row
from bot.ui.words import Words

MY_CHART = "chart"
DRILLS: dict[str, str] = {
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
}


def start_route(drill: str, rules: Rules) -> str:
    return route("train", drill, code_of(rules))


def drill_menu(_: Words, rules: Rules | None) -> Item | None:
    """With no rules, it leads to those in force."""
    options = {str(drill): _(name) for drill, name in DRILLS.items()}
    return row(menu(route("pick-drill", code_of(rules) if rules else ""), options, prompt=_("Other drills")))


def rules_menu(_: Words, subject: Subject) -> Item | None:
    options = {key: _(name) for key, name in names.PRESETS.items()}
    return row(menu(route("pick-rules", subject), options, prompt=_("Other rules")))
