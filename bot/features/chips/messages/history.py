"""/history: where a player's chips went."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.exhaustive import covering
from bot.store.ledger import IN_PLAY, Movement, Reason
from bot.store.play.rounds import Play
from bot.translatable import N_
from bot.ui.connection.people import Names
from bot.ui.parts import Item, Message, beside, button, message, pager, route, row, text
from bot.ui.past_round import play_lines
from bot.ui.user_text import quoted
from bot.ui.words import Words, when

ROUNDS_A_PAGE, MOVEMENTS_A_PAGE = 4, 10

_REASONS = covering(
    set(Reason) - IN_PLAY,
    {
        Reason.START: N_("Starting balance"),
        Reason.DAILY: N_("Daily claim"),
        Reason.TOP_UP: N_("Top-up from the house"),
        Reason.GIFT_SENT: N_("Gift to {player}"),
        Reason.GIFT_RECEIVED: N_("Gift from {player}"),
        Reason.ADMIN: N_("Changed by an admin"),
        Reason.IMPORT: N_("Imported balance"),
        Reason.SEASON: N_("New season"),
        Reason.BUY_IN: N_("Tournament buy-in"),
        Reason.REFUND: N_("Refund"),
        Reason.PRIZE: N_("Tournament prize"),
        Reason.DUEL_STAKE: N_("Stake in a duel"),
        Reason.DUEL_PRIZE: N_("Prize from a duel"),
        Reason.GIFT_TAKEN_BACK: N_("Gift taken back by a moderator"),
        Reason.PURCHASE: N_("Shop"),
        Reason.CARRIED: N_("Carried forward from earlier"),
    },
)


def _tabs(_: Words, showing: str, page: int, has_more: bool) -> Item | None:
    other = ("movements", _("Other movements")) if showing == "rounds" else ("rounds", _("Rounds"))
    switch = button(other[1], route("history", other[0], 0), ButtonStyle.primary)
    return row(*pager(_, "history", showing, page=page, has_more=has_more), switch)


def _title(_: Words, title: str, on_tables: int) -> Item:
    return text(
        _, f"### {title}", _("On tables right now: {amount}.", amount=_.chips(on_tables)) if on_tables else None
    )


def rounds_message(_: Words, plays: Sequence[Play], page: int, on_tables: int) -> Message:
    """List a page of a player's rounds. `plays` holds one more than a page if there are more."""
    listed: list[Item] = [
        beside(text(_, *play_lines(_, play)), button(_("Review"), route("review", play.round_id)))
        for play in plays[:ROUNDS_A_PAGE]
    ]
    return message(
        _title(_, _("Your rounds"), on_tables),
        *(listed or [text(_, _("None yet. `/solo` or `/blackjack` deals you in."))]),
        _tabs(_, "rounds", page, len(plays) > ROUNDS_A_PAGE),
    )


def movement_line(_: Words, moved: Movement, people: Names, bought: str | None) -> str:
    what = _(_REASONS[moved.reason], player=_.name(moved.other_id, people.get(moved.other_id)))
    parts = f"**{_.signed(moved.amount)}** {what}", bought, moved.note and quoted(moved.note), when(moved.at)
    return " · ".join(filter(None, parts))


def movements_message(_: Words, lines: Sequence[str], page: int, on_tables: int) -> Message:
    """List a page of movements. `lines` holds one more than a page if there are more."""
    return message(
        _title(_, _("Other movements"), on_tables),
        text(_, *lines[:MOVEMENTS_A_PAGE] or [_("Nothing yet.")]),
        _tabs(_, "movements", page, len(lines) > MOVEMENTS_A_PAGE),
    )
