"""/casino rules: the admins' panel of house rules, its forms, and the reading of what they enter."""

from collections.abc import Collection, Iterator, Mapping

from discord import ButtonStyle

from bot.game.rules import CHOICES
from bot.odds.edges import Edges
from bot.store.casinos.house import PRESETS, SIDE_BET_SWITCHES, House, limits_in, without_limits
from bot.tables.stakes import ordinary_terms
from bot.ui import names
from bot.ui.house_fields import FIELDS, SECTIONS, Menu, read_value, shown_value
from bot.ui.panels.rules import rule_lines
from bot.ui.parts import GOLD, Form, Item, Message, button, divider, menu, message, route, row, text
from bot.ui.settings_forms import Entry, settings_form
from bot.ui.words import Words

SERVER_SCOPE, CHANNEL_SCOPE = "server", "channel"
STEEP_EDGE = 0.10  # the panel warns of a side bet from which the house keeps more than this

# The panel repeats /rules, which tells these. It lists every other setting in small print.
_TOLD_BY_THE_RULES = {
    *(*CHOICES, *SIDE_BET_SWITCHES.values()),
    *("min_bet", "max_bet", "seats", "together", "practice", "betting_seconds", "turn_seconds", "insurance_seconds"),
}


def _warnings(_: Words, house: House, top_up: int, edges: Edges | None) -> Iterator[str]:
    if 0 < top_up < house.min_bet and not house.practice:
        yield "⚠️ " + _(
            "The top-up of {top_up} can't cover the smallest bet, so it won't let a broke player back in. "
            "`/casino economy` raises it.",
            top_up=_.number(top_up),
        )
    if not edges:
        return
    if edges.game > 0:
        yield "⚠️ " + _("These rules favour the player, so skilled players will gain without limit.")
    for bet, value in edges.sides.items():
        if -value > STEEP_EDGE:
            facts = {"bet": _(names.SIDE_BETS[bet]), "edge": _.percent(value, 1)}
            yield "⚠️ " + _("{bet} is steep with this shoe: the house keeps {edge}. More decks make it fairer.", **facts)


def _offer_of_limits(_: Words, scope: str, house: House, preset: str | None) -> list[Item | None]:
    if not preset or (its_own := limits_in(PRESETS[preset])) == limits_in(house.written()):
        return []
    least, most = (_.number(int(amount)) for amount in its_own.values())
    asked = _("Your bet limits are kept. Change them to this preset's {least} to {most}?", least=least, most=most)
    return [text(_, asked), row(button(_("Use the preset's limits"), route("preset-limits", scope, preset)))]


def house_message(
    _: Words,
    scope: str,
    channel_id: int,
    house: House,
    own: Collection[str],
    top_up: int,
    edges: Edges | None,
    chosen: str | None,
) -> Message:
    """Build the panel for the server or for this channel.

    `own` names the settings that the channel overrides, and `chosen` is the preset that has just been picked.
    """
    if scope == SERVER_SCOPE:
        title, other = _("House rules for the whole server"), (CHANNEL_SCOPE, _("This channel only"))
        standing = _("This channel has rules of its own, which come first here.") if own else None
    else:
        title, other = _("House rules for {channel}", channel=f"<#{channel_id}>"), (SERVER_SCOPE, _("Whole server"))
        listed = ", ".join(_(field.label) for name, field in FIELDS.items() if name in own)
        standing = (
            _("Set for this channel: {settings}", settings=listed) if own else _("It has no rules of its own yet.")
        )
    written = house.written()
    options = " · ".join(
        f"{_(FIELDS[name].label)}: {shown_value(_, name, written[name])}"
        for name in FIELDS
        if name not in _TOLD_BY_THE_RULES
    )
    preset = next((name for name, rules in PRESETS.items() if without_limits(rules).items() <= written.items()), None)
    # A client keeps what was picked in a menu that comes back with the same id, even with nothing marked as chosen.
    presets_menu = route("house-preset", scope, preset or "")
    presets = {name: _(label) for name, label in names.PRESETS.items()}
    edits = [button(_(section.title), route("house-form", scope, key)) for key, section in SECTIONS.items()]
    return message(
        text(_, f"### {title}", f"-# {standing}" if standing else None),
        row(menu(presets_menu, presets, preset, _("Start from a preset"))),
        *_offer_of_limits(_, scope, house, chosen),
        text(
            _,
            *rule_lines(_, house, ordinary_terms(house), edges),
            *_warnings(_, house, top_up, edges),
            f"-# {options}",
        ),
        divider(),
        *(row(*edits[at : at + 2]) for at in range(0, len(edits), 2)),
        row(
            button(other[1], route("house", other[0]), ButtonStyle.primary),
            button(_("Reset"), route("house-reset", scope)),
        ),
        text(_, "-# " + _("Changes start with the next round. Changing the decks or the shuffle starts a new shoe.")),
        colour=GOLD,
    )


def house_form(_: Words, scope: str, key: str, house: House) -> Form:
    written, section = house.written(), SECTIONS[key]
    entries = [
        Entry(name, _(label), written[name], options=kind.options(_))
        if isinstance(kind, Menu)
        else Entry(name, _(label), shown_value(_, name, written[name]))
        for name, (label, kind) in section.fields.items()
    ]
    return settings_form(_(section.title), route("house-set", scope), entries)


def read_house_form(_: Words, entered: Mapping[str, str]) -> dict[str, str]:
    return {name: read_value(_, name, value) for name, value in entered.items()}
