"""Ending a season, and its podium."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.standings.messages.leaderboard import BOARDS, written_value
from bot.features.standings.store.careers import Honour
from bot.features.standings.store.leaderboards import Board
from bot.features.standings.store.seasons import Monthly
from bot.picture.scene import Caption, PodiumPlace, PodiumScene
from bot.ui.connection.people import Names
from bot.ui.honours import MEDALS
from bot.ui.parts import GOLD, Message, button, message, picture, route, row, text
from bot.ui.words import Words, when


def _monthly(_: Words, monthly: Monthly | None) -> str:
    if not monthly:
        return _("Seasons can also end by themselves each month, and be announced in this channel.")
    said = _("Seasons end each month, and are announced in {channel}.", channel=f"<#{monthly.channel_id}>")
    return f"{said} · {when(monthly.ends_at)}"


def season_question(_: Words, season: int, starting: int, tournaments: int, monthly: Monthly | None) -> Message:
    warning = _(
        "Open tables close, with their dealt hands paid, and every balance goes back to {amount}. The podium is "
        "announced. Old standings, badges, purchases and all-time figures stay. This can't be undone.",
        amount=_.chips(starting),
    )
    cancelled = _.ngettext(
        "{count} tournament is open. It will be cancelled, and its buy-ins returned.",
        "{count} tournaments are open. They will be cancelled, and their buy-ins returned.",
        tournaments,
    )
    start = button(_("Start the new season"), route("season", season), ButtonStyle.danger)
    switch = _("Stop monthly seasons") if monthly else _("Make seasons monthly")
    return message(
        text(_, "### " + _("End season {number}?", number=season), warning, f"⚠️ {cancelled}" if tournaments else None),
        row(start, button(_("Cancel"), route("season-goes-on"))),
        text(_, "-# " + _monthly(_, monthly)),
        row(button(switch, route("monthly", "off" if monthly else "on"))),
        colour=GOLD,
    )


def season_goes_on_message(_: Words, season: int, starting: int, monthly: Monthly | None) -> Message:
    """Answer Cancel, which does not undo the switch for monthly seasons, by saying how things now stand."""
    said = _("Season {number} goes on.", number=season)
    if not monthly:
        return message(text(_, said, _("Seasons end only when an admin starts a new one.")))
    return message(
        text(_, said, _monthly(_, monthly), _("Every balance then goes back to {amount}.", amount=_.chips(starting))),
        row(button(_("Stop monthly seasons"), route("monthly", "off"))),
    )


def season_begun_message(_: Words, ended: int, is_announced: bool) -> Message:
    share = None if is_announced else button(_("Share the podium"), route("share-podium", ended))
    return message(text(_, _("Season {number} has begun.", number=ended + 1)), row(share))


def podium_scene(_: Words, season: int, honours: Sequence[Honour], people: Names) -> PodiumScene | None:
    places = tuple(
        PodiumPlace(each.rank, (people.get(each.user_id) or "",), _.signed(each.value), "")
        for each in honours
        if each.board is Board.WINNINGS
    )
    caption = Caption(_("Season {number}", number=season), f"#{season}")
    return PodiumScene(caption, places[:3]) if len(places) > 1 else None


def podium_message(_: Words, season: int, honours: Sequence[Honour], people: Names, drawn: bytes | None) -> Message:
    lines = []
    for board in dict.fromkeys(each.board for each in honours):
        lines.append(f"**{_(BOARDS[board])}**")
        lines += [
            f"{MEDALS[rank]} {_.name_and_mention(user_id, people.get(user_id))} · {written_value(_, board, value)}"
            for user_id, _season, whose, rank, value in honours
            if whose is board
        ]
    return message(
        text(_, "### " + _("Season {number} is over", number=season)),
        picture("podium.jpg", drawn, _("The winners' podium.")) if drawn else None,
        text(_, *(lines or [_("Nobody beat the house this time.")])),
        text(_, "-# " + _("Season {number} has begun.", number=season + 1)),
        colour=GOLD,
    )
