"""The figures and the chart that head /casino economy."""

from collections.abc import Sequence

from bot.exhaustive import covering
from bot.features.circulation.picture import ChartScene
from bot.features.circulation.rules import Cause, Report
from bot.picture.scene import Caption
from bot.translatable import N_
from bot.ui.parts import Message, divider, message, picture, text
from bot.ui.words import Words, span

_BARS = "▁▂▃▄▅▆▇█"
_CAUSES = covering(
    Cause,
    {
        Cause.START: N_("Starting balance"),
        Cause.DAILY: N_("Daily claim"),
        Cause.TOP_UP: N_("Top-up from the house"),
        Cause.PLAY: N_("Play against the house"),
        Cause.TOURNAMENTS: N_("Tournaments and duels"),
        Cause.REFUNDS: N_("Refunds"),
        Cause.SHOP: N_("Shop"),
        Cause.GIFTS: N_("Gifts"),
        Cause.ADMIN: N_("Changed by an admin"),
        Cause.IMPORT: N_("Imported balance"),
        Cause.SEASON: N_("New season"),
        Cause.DELETED_DATA: N_("Players who deleted their data"),
        Cause.CARRIED: N_("Carried forward from earlier"),
    },
)


def chart_scene(_: Words, report: Report) -> ChartScene:
    return ChartScene(
        circulation=report.circulation,
        circulation_caption=Caption(_("Chips in circulation"), ""),
        turnouts=report.turnouts,
        turnouts_caption=Caption(_("Players each day"), ""),
        first_day=Caption(_("30 days ago"), "−30"),
        last_day=Caption(_("Today"), "0"),
    )


def _bars(values: Sequence[int]) -> str:
    """Chart values in one line of text, which is left to right in any language."""
    top = max(1, *values)
    return "`" + "".join(_BARS[-(-max(0, value) * (len(_BARS) - 1) // top)] for value in values) + "`"


def _listed(_: Words, heading: str, changes: list[tuple[Cause, int]]) -> list[str]:
    changes = sorted(changes, key=lambda change: -abs(change[1]))
    lines = [f"- {_(_CAUSES[cause])}: {_.signed(amount)}" for cause, amount in changes]
    return [f"**{heading}**", *lines] if lines else []


def with_report(_: Words, settings: Message, report: Report, drawn: bytes | None) -> Message:
    """Put the last 30 days above the panel of settings."""
    first, last, changes = report.circulation[0], report.circulation[-1], report.changes.items()
    circulation = f"{_('Chips in circulation')}: **{_.number(last)}** ({_.signed(last - first)})"
    turnouts = f"{_('Players each day')}: {span(_.count(min(report.turnouts)), _.count(max(report.turnouts)))}"
    figures = text(
        _,
        "### " + _("The last 30 days"),
        f"🟡 {circulation}",  # the colours are the chart's key where its fonts lack the language
        None if drawn else _bars(report.circulation[1:]),
        f"🔵 {turnouts}",
        None if drawn else _bars(report.turnouts),
        _("Active players: **{some}** of {players}", some=_.count(report.active), players=_.count(report.players)),
        _("Broke now: **{some}** of {players}", some=_.count(report.broke), players=_.count(report.players)),
        *_listed(_, _("Where chips came from"), [change for change in changes if change[1] > 0]),
        *_listed(_, _("Where chips went"), [change for change in changes if change[1] < 0]),
    )
    described = f"{_('Chips in circulation')}: {span(_.number(first), _.number(last))} · {turnouts}"
    chart = picture("economy.jpg", drawn, described) if drawn else None
    return message(chart, figures, divider(), *settings.parts, colour=settings.colour)
