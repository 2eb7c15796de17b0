"""Fills in a refusal's sentence with its facts, and makes its message."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from discord import ButtonStyle

from bot.game.hand import Move
from bot.refusal import (
    Carries,
    ChannelIds,
    Chips,
    Count,
    Examples,
    LongText,
    Moment,
    Portion,
    Refusal,
    RoleId,
    Stack,
    UserId,
)
from bot.ui import names, user_text
from bot.ui.parts import GREY, Message, button, message, route, row, text
from bot.ui.words import Words, timed

_MAX_TYPED_LENGTH = 40  # of what is quoted back

# How a fact of each type is written. A `Moment` stands after the sentence, and a `Count` is its `{count}`.
_WRITTEN: dict[object, Callable[[Words, Any], str]] = {
    int: Words.count,
    str: lambda _, typed: user_text.quoted(typed, _MAX_TYPED_LENGTH),
    Chips: Words.chips,
    Stack: Words.number,
    Portion: Words.percent,
    UserId: Words.mention,
    RoleId: lambda _, role_id: f"<@&{role_id}>",
    LongText: lambda _, written: user_text.quoted(written),
    ChannelIds: lambda _, channel_ids: " ".join(f"<#{channel_id}>" for channel_id in channel_ids),
    Examples: lambda _, examples: " ".join(map(user_text.quoted, examples)),
    Move: lambda _, move: _(names.MOVES[move]),
    Refusal: lambda _, cause: explain(_, cause),
    tuple[Refusal, ...]: lambda _, causes: "".join(f"\n{explain(_, cause)}" for cause in causes),
}


def explain(_: Words, refusal: Refusal) -> str:
    typed: list[tuple[str, Any, Any]] = [
        (field.name, field.type, getattr(refusal, field.name))
        for field in fields(refusal)  # type: ignore[arg-type]
    ]
    facts = {name: _WRITTEN[kind](_, value) for name, kind, value in typed if kind not in (Count, Moment)}
    special = {kind: value for _name, kind, value in typed}
    said = refusal.said
    sentence = _(said, **facts) if isinstance(said, str) else _.ngettext(*said, special[Count], **facts)
    return timed(sentence, special[Moment]) if Moment in special else sentence


def refusal_message(_: Words, refusal: Refusal) -> Message:
    ways = [offer for way in (*getattr(refusal, "ways", ()), refusal) for offer in way.offers]
    offers = (button(_(way.label, amount=_.number(way.amount)), route(way.route), ButtonStyle.success) for way in ways)
    carried = "-# " + _("Your bet goes with you.") if any(way.carries is Carries.A_BET for way in ways) else None
    return message(text(_, explain(_, refusal), carried), row(*offers), colour=GREY)
