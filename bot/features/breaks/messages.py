"""What /break offers, asks and confirms. All of it is private."""

from discord import ButtonStyle

from bot.exhaustive import covering
from bot.features.breaks.refusals import OnABreak
from bot.features.breaks.rules import Length
from bot.place import Place
from bot.translatable import N_
from bot.ui.parts import Message, button, message, notice, route, row, text
from bot.ui.refusals import explain
from bot.ui.words import Words

_LENGTHS = covering(Length, {Length.DAY: N_("A day"), Length.WEEK: N_("A week"), Length.MONTH: N_("A month")})


def lengths_message(_: Words, ends_at: float | None) -> Message:
    said = _(
        "A break locks you out of betting. Nobody else is told, and you keep your chips and your daily streak. "
        "How long should it be?"
    )
    return message(
        text(_, "### " + _("Take a break"), explain(_, OnABreak(ends_at)) if ends_at else None, said),
        row(*(button(_(label), route("break?", length.value)) for length, label in _LENGTHS.items())),
    )


def break_question(_: Words, length: Length, place: Place) -> Message:
    warning = _(
        "**Nobody can shorten it**: not you, not an admin, and not by deleting your data. Waiting bets and buy-ins go "
        "back. You can play out a hand or a tournament that has begun."
    )
    here = _("Break in my personal casino") if place.is_personal else _("Break on this server")
    return message(
        text(_, f"### {_('Take a break')} · {_(_LENGTHS[length])}", warning),
        row(
            button(here, route("break", length.value, "here"), ButtonStyle.danger),
            button(_("Break everywhere"), route("break", length.value, "everywhere"), ButtonStyle.danger),
            button(_("Cancel"), route("never-mind")),
        ),
    )


def begun_message(_: Words, ends_at: float) -> Message:
    return notice(_, explain(_, OnABreak(ends_at)))
