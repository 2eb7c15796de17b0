"""/moderate: who is banned, and one player as a moderator sees them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import discord
from discord import ButtonStyle

from bot.exhaustive import covering
from bot.features.staff.store import MAX_COUNTERPARTS, Counterpart, Flows
from bot.features.standings import Honour
from bot.store.casinos.bans import Ban
from bot.store.casinos.gifts import Gift
from bot.store.casinos.players import Player
from bot.store.ledger import IN_PLAY, Holding, Reason
from bot.translatable import N_
from bot.ui import names
from bot.ui.connection.people import Names
from bot.ui.honours import season_badges
from bot.ui.parts import (
    GOLD,
    Form,
    Item,
    Message,
    box,
    button,
    choice,
    menu,
    message,
    pager,
    route,
    row,
    text,
    user_menu,
)
from bot.ui.user_text import quoted
from bot.ui.words import Words, timed, when

BANS_A_PAGE = 10
MAX_REASON_LENGTH = 150
TAG_LENGTH = 6  # of a mark, which is enough to tell one former player from another
FOR_GOOD = "0"
BAN_LENGTHS = {
    "3600": N_("1 hour"),
    "86400": N_("1 day"),
    "604800": N_("1 week"),
    "2592000": N_("30 days"),
    FOR_GOOD: N_("For good"),
}

_SOURCES = {
    N_("Daily claim"): [Reason.DAILY],
    N_("Top-up from the house"): [Reason.TOP_UP],
    N_("Gifts received"): [Reason.GIFT_RECEIVED],
    N_("Gifts given"): [Reason.GIFT_SENT],
    N_("Gifts taken back"): [Reason.GIFT_TAKEN_BACK],
    N_("Tournament and duel prizes"): [Reason.PRIZE, Reason.DUEL_PRIZE],
    N_("Tournament buy-ins and duel stakes"): [Reason.BUY_IN, Reason.DUEL_STAKE],
    N_("Shop"): [Reason.PURCHASE],
    N_("Refunds"): [Reason.REFUND],
    N_("Admins and imports"): [Reason.ADMIN, Reason.IMPORT],
    N_("Starting chips and new seasons"): [Reason.START, Reason.SEASON],
    N_("Carried forward from earlier"): [Reason.CARRIED],
}
covering(set(Reason) - IN_PLAY, {reason: label for label, reasons in _SOURCES.items() for reason in reasons})


class PlayerFile(NamedTuple):
    """All that a moderator is shown about one player."""

    has_account: bool
    holding: Holding
    rounds: int  # this season
    titles: int  # with the honours
    honours: list[Honour]
    ban: Ban | None
    flows: Flows
    gifts: list[Gift]
    owed: int
    mark: str

    @property
    def people(self) -> Iterator[int | None]:
        flows = self.flows
        yield from (each.user_id for each in flows.gifts_from + flows.gifts_to + flows.buy_ins_from + flows.buy_ins_to)
        yield from people_in(self.gifts)


def people_in(gifts: Sequence[Gift]) -> Iterator[int | None]:
    return (each for gift in gifts for each in (gift.giver_id, gift.receiver_id))


def _gift_line(_: Words, gift: Gift, called: Callable[[int], str]) -> str:
    giver, receiver = (
        called(user_id) if user_id else f"#{(mark or '?')[:TAG_LENGTH]}"
        for user_id, mark in ((gift.giver_id, gift.giver_mark), (gift.receiver_id, gift.receiver_mark))
    )
    return f"{_.number(gift.amount)} · {giver} → {receiver}"


def _trail(_: Words, player: Player, file: PlayerFile, people: Names) -> list[str]:
    """List the gifts that a deletion has taken out of somebody's history."""

    def called(user_id: int) -> str:
        return _.name_and_mention(user_id, people.get(user_id))

    lines = [f"- {_gift_line(_, gift, called)}" for gift in file.gifts if gift.giver_mark or gift.receiver_mark]
    if not lines:
        return []
    title = "**" + _("Gifts of players who have since deleted their data") + "**"
    is_theirs = any(file.mark in (gift.giver_mark, gift.receiver_mark) for gift in file.gifts)
    tag = [f"-# #{file.mark[:TAG_LENGTH]} = <@{player.id}>"] if is_theirs and not file.has_account else []
    return [title, *lines[:MAX_COUNTERPARTS], *tag]


def taken_back_line(_: Words, gift: Gift, taken: int) -> str:
    said = _("Taken back: {taken} of {amount}.", taken=_.number(taken), amount=_.number(gift.amount))
    return f"{said} {_('The rest is owed, and is collected as chips come.')}" if taken < gift.amount else said


def _ban(_: Words, ban: Ban) -> str:
    return timed(quoted(ban.reason), ban.until) if ban.until else quoted(ban.reason)


def home_message(_: Words, bans: Sequence[Ban], people: Names, page: int, has_more: bool) -> Message:
    listed = [f"{_.name_and_mention(ban.user_id, people.get(ban.user_id))} · {_ban(_, ban)}" for ban in bans]
    return message(
        text(_, "### " + _("Moderation")),
        row(user_menu(route("pick-player"), _("Look at a player…"))),
        row(button(_("Close this channel's tables"), route("close-tables")), button(_("The log"), route("log", 0))),
        text(_, "**" + _("Banned") + "**", *(listed or [_("Nobody is banned.")])),
        row(*pager(_, "bans", page=page, has_more=has_more)) if page or has_more else None,
        colour=GOLD,
    )


def _sources(_: Words, flows: Flows, people: Names) -> Iterator[str]:
    def listed(said: str, counterparts: list[Counterpart]) -> Iterator[str]:
        for user_id, amount, times in counterparts:
            who = _.name_and_mention(user_id, people.get(user_id))
            yield f"  - {_(said, player=who)}: {_.number(amount)} (×{_.count(times)})"

    by_counterpart = {
        Reason.GIFT_RECEIVED: listed(N_("from {player}"), flows.gifts_from),
        Reason.GIFT_SENT: listed(N_("to {player}"), flows.gifts_to),
        Reason.PRIZE: listed(N_("lost by {player}"), flows.buy_ins_from),
        Reason.BUY_IN: listed(N_("won by {player}"), flows.buy_ins_to),
    }
    yield f"- {_('Play at the tables')}: **{_.signed(flows.play)}**"
    for label, reasons in _SOURCES.items():
        if flows.by_reason.keys() & reasons:
            yield f"- {_(label)}: **{_.signed(sum(flows.by_reason.get(each, 0) for each in reasons))}**"
            yield from by_counterpart.get(reasons[0], ())


def _head(_: Words, player: Player, file: PlayerFile) -> Iterator[str]:
    yield "### " + _.name_and_mention(player.id, player.name)
    if file.ban:
        yield f"⛔ **{_('Banned')}** · {_ban(_, file.ban)}"
    yield f"{_('Discord account made')} · {when(discord.utils.snowflake_time(player.id).timestamp())}"
    if file.owed:
        yield _("Owed for gifts that were taken back: {amount}.", amount=_.chips(file.owed))
    if not file.has_account:
        yield _("They have no chips or history here.")
        return
    rounds = _.ngettext("{count} round this season", "{count} rounds this season", file.rounds)
    yield f"{_('Balance {amount}', amount=_.number(file.holding.balance))} · {rounds}"
    if file.holding.on_tables:
        yield _("On tables besides: {amount}.", amount=_.chips(file.holding.on_tables))
    if won := file.titles - len(file.honours):
        yield "🏆 " + _.ngettext("{count} tournament title", "{count} tournament titles", won)
    if file.honours:
        yield season_badges(_, file.honours)


def player_message(
    _: Words, player: Player, file: PlayerFile, people: Names, is_for_admin: bool, news: str | None
) -> Message:
    who = player.id
    ban = button(_("Ban…"), route("ban-form", who), ButtonStyle.danger)
    sources = ["**" + _("Where their chips came from and went") + "**", *_sources(_, file.flows, people)]
    return message(
        text(_, *_head(_, player, file)),
        text(_, *sources) if file.has_account else None,
        text(_, *trail) if (trail := _trail(_, player, file, people)) else None,
        text(_, f"✓ {news}") if news else None,
        row(
            button(_("Rounds"), route("their-history", who, "rounds", 0), enabled=file.has_account),
            button(_("Other movements"), route("their-history", who, "movements", 0), enabled=file.has_account),
        ),
        row(
            button(_("Lift the ban"), route("unban", who)) if file.ban else ban,
            button(_("Take back a gift…"), route("their-gifts", who), enabled=bool(file.gifts)),
        ),
        row(
            button(_("Strip a title"), route("strip-title?", who, file.titles), enabled=bool(file.titles)),
            button(_("Remove…"), route("remove-account?", who), enabled=file.has_account) if is_for_admin else None,
        ),
        colour=GOLD,
    )


def _back(_: Words, user_id: int) -> Item:
    return button(_("Back"), route("player", user_id))


def history_message(
    _: Words, player: Player, showing: str, entries: Sequence[str], page: int, has_more: bool
) -> Message:
    return message(
        text(_, "### " + _.name_and_mention(player.id, player.name), *(entries or [_("Nothing yet.")])),
        row(*pager(_, "their-history", player.id, showing, page=page, has_more=has_more), _back(_, player.id)),
        colour=GOLD,
    )


def gifts_message(_: Words, player: Player, gifts: Sequence[Gift], people: Names) -> Message:
    said = _("It goes back to whoever gave it. What the receiver can't pay now, they owe. The newest is first.")
    options = {str(gift.id): _gift_line(_, gift, lambda who: people.get(who) or str(who)) for gift in gifts}
    return message(
        text(_, "### " + _("Take back a gift"), said),
        row(menu(route("take-back", player.id), options, prompt=_("Choose a gift…"))) if options else None,
        row(_back(_, player.id)),
        colour=GOLD,
    )


def _question(_: Words, player: Player, asked: str, warning: str, confirm: str, to: str) -> Message:
    who = _.name_and_mention(player.id, player.name)
    return message(
        text(_, "### " + _(asked, player=who), warning),
        row(button(confirm, to, ButtonStyle.danger), _back(_, player.id)),
        colour=GOLD,
    )


def strip_question(_: Words, player: Player, titles: int) -> Message:
    warning, to = _("They lose their latest, and keep its prize."), route("strip-title", player.id, titles)
    return _question(_, player, N_("Strip {player} of a title?"), warning, _("Strip the title"), to)


def removal_question(_: Words, player: Player) -> Message:
    warning = _("Their balance, history, statistics and purchases on this server go for good. This is not a ban.")
    to = route("remove-account", player.id)
    return _question(_, player, N_("Remove the account of {player}?"), warning, _("Remove the account"), to)


def ban_form(_: Words, user_id: int) -> Form:
    reason = box(
        "reason", _("Reason"), hint=_("The player and other moderators can read this."), longest=MAX_REASON_LENGTH
    )
    length = choice("length", _("How long"), {seconds: _(label) for seconds, label in BAN_LENGTHS.items()}, FOR_GOOD)
    return Form(_("Ban from the casino"), route("ban", user_id), [reason, length])


def banned_line(_: Words, player: Player, seconds: int) -> str:
    who = _.name_and_mention(player.id, player.name)
    if seconds:
        said = _("{player} is banned for {length}.", player=who, length=names.duration(_, seconds))
    else:
        said = _("{player} is banned.", player=who)
    return f"{said} {_('Their open hands stand, and their chips are kept.')}"
