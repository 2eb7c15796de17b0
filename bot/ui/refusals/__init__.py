"""Every refusal, in words."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from discord import ButtonStyle

from bot.economy.refusals import DailyWaiting, TopUpWaiting
from bot.game.hand import Move
from bot.refusal import ChannelIds, Chips, Count, Examples, LongText, Moment, Portion, Refusal, RoleId, Stack, UserId
from bot.tables import refusals as table
from bot.trainer.refusals import DrillReplaced, NoLeaks
from bot.ui import names, user_text
from bot.ui.parts import GREY, Message, button, message, route, row, text
from bot.ui.refusals import bank, files, learning, requests, shop, store, tables, tournaments, typing_in
from bot.ui.refusals.said import Said
from bot.ui.words import N_, Words, timed

_AREAS = bank, files, learning, requests, shop, store, tables, tournaments, typing_in
_SAID: Said = {kind: words for area in _AREAS for kind, words in area.SAID.items()}

# How a fact of each type is written. A `Moment` stands after the sentence, and a `Count` is its `{count}`.
_WRITTEN: dict[object, Callable[[Words, Any], str]] = {
    int: Words.count,
    str: lambda _, typed: user_text.quoted(typed, 40),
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
_SOLO = N_("Play solo"), "solo"
_TRAIN = N_("Start a strategy set"), "train"
_OFFERS = {  # buttons that do what a refusal suggests
    TopUpWaiting: [(N_("Top me up"), "top-up")],
    DailyWaiting: [(N_("Collect today's chips"), "daily")],
    table.TableFull: [(N_("Join another table"), "open")],
    table.EveryTableFull: [(N_("Join the crowd"), "crowd"), _SOLO],
    table.EveryPersonalTableFull: [_SOLO],
    table.CrowdFull: [_SOLO],
    table.NotYourTable: [_SOLO],
    DrillReplaced: [_TRAIN],
    NoLeaks: [_TRAIN],
}


def explain(_: Words, refusal: Refusal) -> str:
    typed: list[tuple[str, Any, Any]] = [
        (field.name, field.type, getattr(refusal, field.name))
        for field in fields(refusal)  # type: ignore[arg-type]
    ]
    facts = {name: _WRITTEN[kind](_, value) for name, kind, value in typed if kind not in (Count, Moment)}
    special = {kind: value for _name, kind, value in typed}
    said = _SAID[type(refusal)]
    sentence = _(said, **facts) if isinstance(said, str) else _.ngettext(*said, special[Count], **facts)
    return timed(sentence, special[Moment]) if Moment in special else sentence


def refusal_message(_: Words, refusal: Refusal) -> Message:
    ways = [offer for way in getattr(refusal, "ways", [refusal]) for offer in _OFFERS.get(type(way), ())]
    offers = (button(_(label), route(name), ButtonStyle.success) for label, name in ways)
    return message(text(_, explain(_, refusal)), row(*offers), colour=GREY)
