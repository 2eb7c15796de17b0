"""The log of what admins and moderators have done, as sentences."""

import re
from collections.abc import Iterator, Sequence

from bot.exhaustive import covering
from bot.features.staff.messages import economy_fields
from bot.features.staff.messages.deleted import WAS_DELETED
from bot.features.staff.messages.moderation import MAX_REASON_LENGTH
from bot.game.chips import from_chips
from bot.store.casinos import house
from bot.store.casinos.admin_log import AdminAction, LogLine
from bot.store.days import DAY
from bot.translatable import N_
from bot.ui import house_fields, names
from bot.ui.connection.people import Names
from bot.ui.parts import GOLD, Message, message, pager, row, text
from bot.ui.user_text import quoted
from bot.ui.words import Words, when

LINES_A_PAGE = 8  # of the longest, with two names and a reason, within Discord's limit on text

# `_what` words seasons and imports itself.
_SENTENCES = covering(
    set(AdminAction) - {AdminAction.SEASON, AdminAction.IMPORT},
    {
        AdminAction.GRANT: N_("{admin} granted {amount} to {player}"),
        AdminAction.TAKE: N_("{admin} took {amount} from {player}"),
        AdminAction.SET: N_("{admin} set the balance of {player} to {amount}"),
        AdminAction.RULES: N_("{admin} changed the house rules"),
        AdminAction.ECONOMY: N_("{admin} changed the settings"),
        AdminAction.CLOSE: N_("{admin} closed a table"),
        AdminAction.EXPORT: N_("{admin} exported balances"),
        AdminAction.POOL: N_("{admin} added {amount} from the house to a tournament's pool"),
        AdminAction.CANCEL: N_("{admin} cancelled a tournament"),
        AdminAction.BAN: N_("{admin} banned {player}"),
        AdminAction.UNBAN: N_("{admin} lifted the ban on {player}"),
        AdminAction.TAKE_BACK: N_("{admin} took back {amount} that {giver} gave to {player}"),
        AdminAction.STRIP_TITLE: N_("{admin} stripped {player} of a title"),
        AdminAction.REMOVE: N_("{admin} removed the account of {player}, which held {amount}"),
        AdminAction.MONTHLY: N_("{admin} made seasons monthly"),
        AdminAction.OPEN_SHOP: N_("{admin} opened the shop"),
        AdminAction.CLOSE_SHOP: N_("{admin} closed the shop"),
        AdminAction.PRICE_SHOP: N_("{admin} set the shop's lowest price to {amount}"),
        AdminAction.LIST_ROLE: N_("{admin} put {role} on sale for {amount}"),
        AdminAction.UNLIST_ROLE: N_("{admin} took {role} off sale"),
        AdminAction.DELETED: WAS_DELETED,
        AdminAction.WEEK_CHANNEL: N_("{admin} chose where the week is posted"),
        AdminAction.CHAMPIONS_ROLE: N_("{admin} made {role} the champion's role"),
        AdminAction.WEEK_NOT_POSTED: N_("I couldn't post the week. `/casino week` tells admins why."),
        AdminAction.ROLE_NOT_MOVED: N_("I couldn't move the champion's role. `/casino week` tells admins why."),
    },
)
_WITH_REASONS = AdminAction.GRANT, AdminAction.TAKE, AdminAction.SET, AdminAction.BAN
_CHANGE = re.compile(r"(\w+)=(.*?)(?=, \w+=|$)")  # as a change of rules or settings is stored


def _what(_: Words, line: LogLine, people: Names) -> str:
    facts = {
        "admin": _.name_and_mention(line.admin_id, line.admin_name or people.get(line.admin_id)),
        "player": _.name_and_mention(line.user_id, people.get(line.user_id)),
        "giver": _.name_and_mention(line.other_id, people.get(line.other_id)),
        "amount": _.number(line.amount or 0),
        "role": f"<@&{line.note}>",
    }
    match line:
        case LogLine(deed=AdminAction.RULES, note="reset"):
            return _("{admin} reset the house rules", **facts)
        case LogLine(deed=AdminAction.RULES, note=preset) if preset in names.PRESETS:
            return _("{admin} chose the preset **{preset}**", **facts, preset=_(names.PRESETS[preset]))
        case LogLine(deed=AdminAction.SEASON, admin_id=0):
            return _("The month ended, and season {number} began", number=line.note)
        case LogLine(deed=AdminAction.SEASON):
            return _("{admin} started season {number}", **facts, number=line.note)
        case LogLine(deed=AdminAction.DELETED, note=setting):
            return _(_SENTENCES[line.deed], setting=_(economy_fields.FIELDS[setting].label))
        case LogLine(deed=AdminAction.IMPORT):
            return _.ngettext(
                "{admin} imported {count} balance", "{admin} imported {count} balances", int(line.note), **facts
            )
        case LogLine(deed=AdminAction.BAN, amount=int(seconds)):
            return _("{admin} banned {player} for {length}", **facts, length=names.duration(_, seconds))
        case LogLine(deed=AdminAction.MONTHLY, channel_id=None):
            return _("{admin} stopped monthly seasons", **facts)
        case LogLine(deed=AdminAction.WEEK_CHANNEL, channel_id=None):
            return _("{admin} stopped the week's post", **facts)
        case LogLine(deed=AdminAction.CHAMPIONS_ROLE, note=""):
            return _("{admin} stopped the champion's role", **facts)
        case LogLine(deed=AdminAction.LIST_ROLE, note=note) if " " in note:
            role_id, days = note.split()
            price = f"{facts['amount']} / {names.duration(_, int(days) * DAY)}"
            return _(_SENTENCES[line.deed], **facts | {"role": f"<@&{role_id}>", "amount": price})
        case LogLine(deed=AdminAction.PRICE_SHOP, amount=0):
            return _("{admin} let the shop's prices follow the economy", **facts)
    return _(_SENTENCES[line.deed], **facts)


def _changes(_: Words, line: LogLine) -> Iterator[str]:
    for name, written in _CHANGE.findall(line.note) if line.deed in (AdminAction.RULES, AdminAction.ECONOMY) else ():
        if line.deed is AdminAction.ECONOMY:
            field = economy_fields.FIELDS[name]
            label, value = field.label, field.kind.logged(_, written)
        else:
            word = str(from_chips(written)) if name in house.AMOUNTS else written
            label, value = house_fields.FIELDS[name].label, house_fields.shown_value(_, name, word)
        yield f"- {_(label)}: **{value}**"


def sentence(_: Words, line: LogLine, people: Names) -> str:
    place = f"<#{line.channel_id}>" if line.channel_id else None
    reason = quoted(line.note, MAX_REASON_LENGTH) if line.note and line.deed in _WITH_REASONS else None
    return "\n".join(
        [" · ".join(filter(None, (when(line.at), _what(_, line, people), place, reason))), *_changes(_, line)]
    )


def people_in(lines: Sequence[LogLine]) -> Iterator[int | None]:
    """Yield the ids of the people whose names the log does not hold."""
    for line in lines:
        yield from (line.user_id, line.other_id, None if line.admin_name else line.admin_id)


def log_message(_: Words, lines: Sequence[LogLine], people: Names, page: int) -> Message:
    listed = [sentence(_, line, people) for line in lines[:LINES_A_PAGE]] or [_("Nothing yet.")]
    return message(
        text(_, "### " + _("What admins and moderators have done"), "\n\n".join(listed)),
        row(*pager(_, "log", page=page, has_more=len(lines) > LINES_A_PAGE)),
        colour=GOLD,
    )


def channel_message(_: Words, lines: Sequence[LogLine], people: Names) -> Message:
    return message(text(_, "\n\n".join(sentence(_, line, people) for line in lines)), colour=GOLD)
