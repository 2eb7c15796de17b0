"""The forms in which admins edit house rules, and the reading of what they enter."""

from collections.abc import Mapping

from bot.game.chips import in_chips
from bot.store.casinos.house import HIGHEST_BET, House
from bot.ui.house_fields import SECTIONS, shown_value
from bot.ui.parts import Form, Item, box, choice, route
from bot.ui.requests.refusals import LimitsCrossed
from bot.ui.typed.amounts import read_exact, read_whole
from bot.ui.words import Words


def house_form(_: Words, scope: str, key: str, house: House) -> Form:
    written, section = house.written(), SECTIONS[key]
    fields: list[Item] = [
        choice(name, _(label), options(_), written[name])
        if options
        else box(name, _(label), shown_value(_, name, written[name]))
        for name, (label, options) in section.fields.items()
    ]
    return Form(_(section.title), route("house-set", scope), fields)


def read_house_form(_: Words, entered: Mapping[str, str], house: House) -> dict[str, str]:
    """Only what differs from the house as it is, so that a channel goes on following its server in the rest."""
    written = dict(entered)
    if "penetration" in written:
        written["penetration"] = str(read_whole(_, written["penetration"].strip("% "), 0, 85))
    if "min_bet" in written:
        least, most = read_exact(_, written["min_bet"]), read_exact(_, written["max_bet"])
        if not least <= most <= HIGHEST_BET:
            raise LimitsCrossed(HIGHEST_BET)
        written |= {"min_bet": str(least), "max_bet": str(most)}
    now = house.written()
    return {name: word for name, word in written.items() if word != now[name]}


def log_note(written: Mapping[str, str]) -> str:
    """A change as the admins' log keeps it, in no particular language."""
    return ", ".join(
        f"{name}={in_chips(int(word)) if name.endswith('_bet') else word}" for name, word in written.items()
    )
