"""The rest of /casino: the log, seasons, and moving balances."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.store.admin_log import Deed, LogLine
from bot.store.jobs import LongJob
from bot.store.players import Player
from bot.ui.parts import GOLD, Message, button, message, notice, pager, route, row, text
from bot.ui.people import Names
from bot.ui.user_text import quoted
from bot.ui.words import N_, Words, when

LOG_LINES_A_PAGE = 8  # of the longest, with two names and a reason, within Discord's limit on text

_DEEDS = {
    Deed.GRANT: N_("{admin} granted {amount} to {player}"),
    Deed.TAKE: N_("{admin} took {amount} from {player}"),
    Deed.SET: N_("{admin} set the balance of {player} to {amount}"),
    Deed.RULES: N_("{admin} changed the house rules"),
    Deed.ECONOMY: N_("{admin} changed the economy"),
    Deed.CLOSE: N_("{admin} closed a table"),
    Deed.SEASON: N_("{admin} started a new season"),
    Deed.IMPORT: N_("{admin} imported balances"),
    Deed.EXPORT: N_("{admin} exported balances"),
    Deed.POOL: N_("{admin} added {amount} from the house to a tournament's pool"),
    Deed.CANCEL: N_("{admin} cancelled a tournament"),
    Deed.OPEN_SHOP: N_("{admin} opened the shop"),
    Deed.CLOSE_SHOP: N_("{admin} closed the shop"),
    Deed.LIST_ROLE: N_("{admin} put {role} on sale for {amount}"),
    Deed.UNLIST_ROLE: N_("{admin} took {role} off sale"),
}


def _log_line(_: Words, line: LogLine, people: Names) -> str:
    facts = {
        "admin": _.name_and_mention(line.admin_id, line.admin_name or people.get(line.admin_id)),
        "player": _.name_and_mention(line.user_id, people.get(line.user_id)),
        "amount": _.number(line.amount or 0),
        "role": f"<@&{line.note}>",
    }
    place = f"<#{line.channel_id}>" if line.channel_id else None
    return " · ".join(
        filter(None, (when(line.at), _(_DEEDS[line.deed], **facts), place, line.note and quoted(line.note, 150)))
    )


def log_message(_: Words, lines: Sequence[LogLine], people: Names, page: int) -> Message:
    listed = [_log_line(_, line, people) for line in lines[:LOG_LINES_A_PAGE]] or [_("Nothing yet.")]
    return message(
        text(_, "### " + _("What admins have done"), *listed),
        row(*pager(_, "log", page=page, has_more=len(lines) > LOG_LINES_A_PAGE)),
        colour=GOLD,
    )


def adjusted_message(_: Words, player: Player, change: int, balance: int) -> Message:
    facts = {
        "player": _.name_and_mention(player.id, player.name),
        "amount": _.chips(balance),
        "change": _.signed(change),
    }
    return notice(_, _("{player} now has **{amount}** ({change}). It's in `/casino log`.", **facts))


def season_question(_: Words, season: int, starting: int, tournaments: int) -> Message:
    warning = _(
        "Open tables close, with their dealt hands paid. Every balance goes back to {amount}, and statistics start "
        "again. The old standings stay in `/leaderboard`. This can't be undone.",
        amount=_.chips(starting),
    )
    cancelled = _.ngettext(
        "{count} tournament is open. It will be cancelled, and its buy-ins returned.",
        "{count} tournaments are open. They will be cancelled, and their buy-ins returned.",
        tournaments,
    )
    start = button(_("Start the new season"), route("season", season), ButtonStyle.danger)
    return message(
        text(_, "### " + _("End season {number}?", number=season), warning, f"⚠️ {cancelled}" if tournaments else None),
        row(start, button(_("Cancel"), route("never-mind"))),
        colour=GOLD,
    )


def progress_message(_: Words, job: LongJob) -> Message:
    said = _("Working: {done} done. This casino is paused until it is finished.", done=_.percent(job.percent / 100))
    return message(text(_, said), colour=GOLD)
