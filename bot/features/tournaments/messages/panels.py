"""An entrant's place in a tournament, and the question before one is cancelled."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.tournaments.messages import standings
from bot.features.tournaments.refusals import CannotPingRole
from bot.features.tournaments.rules.overview import Overview, Position
from bot.store.casinos.economy import NO_TIME_ZONE, Economy
from bot.tables.view import TableView
from bot.ui.parts import (
    GOLD,
    Form,
    Message,
    box,
    button,
    menu,
    message,
    pager,
    role_menu,
    route,
    row,
    table_route,
    text,
)
from bot.ui.refusals import explain
from bot.ui.table import buttons
from bot.ui.user_text import quoted
from bot.ui.words import Words, when


def place_message(_: Words, position: Position) -> Message:
    return message(text(_, *standings.own_place(_, position)), standings.own_place_row(_, position), colour=GOLD)


def hidden_sign_up_message(_: Words, sign_up: TableView) -> Message:
    said = _(
        "You're signed up for a tournament in {channel}, where I can't post now. Leaving it returns any buy-in.",
        channel=f"<#{sign_up.place.channel_id}>",
    )
    return message(text(_, said), row(buttons.leave(_, sign_up)), colour=GOLD)


def cancel_question(_: Words, table_id: int, tournament_id: int) -> Message:
    warning = _("Every buy-in goes back, nobody wins a prize, and a weekly tournament stops. This can't be undone.")
    cancel = button(
        _("Cancel the tournament"), table_route(table_id, "cancel-tournament", tournament_id), ButtonStyle.danger
    )
    return message(
        text(_, "### " + _("Cancel this tournament?"), warning),
        row(cancel, button(_("Keep it"), route("never-mind"))),
        colour=GOLD,
    )


ANYONE, OFFICIALS = "anyone", "officials"
MAX_LISTED = 25  # a menu's options


def _summary(_: Words, shown: Overview) -> str:
    plan = shown.event.plan
    players = _.ngettext("{count} player", "{count} players", shown.counts.field)
    parts = [
        f"<#{plan.place.channel_id}>",
        _.mention(shown.organiser.id),
        players,
        plan.starts_at and when(plan.starts_at),
    ]
    return " · ".join(str(part) for part in parts if part)


def settings_message(
    _: Words, economy: Economy, under_way: Sequence[Overview], page: int, unpingable: CannotPingRole | None
) -> Message:
    who = {ANYONE: _("Anyone may organise"), OFFICIALS: _("Only admins and organisers may organise")}
    listed = dict(list(enumerate(under_way, 1))[page * MAX_LISTED :][:MAX_LISTED])
    has_more = len(under_way) > (page + 1) * MAX_LISTED
    choices = {f"{shown.event.table_id}:{shown.event.id}": f"#{nth}" for nth, shown in listed.items()}
    return message(
        text(
            _,
            "### " + _("Tournaments"),
            _(
                "Start times are read in {zone}. To change that, send `/casino tournaments time_zone:`.",
                zone=quoted(economy.time_zone),
            )
            if economy.time_zone != NO_TIME_ZONE
            else _(
                "No time zone is set, so start times must name one. To set it, send `/casino tournaments time_zone:`."
            ),
        ),
        row(menu(route("organisers"), who, ANYONE if economy.anyone_organises else OFFICIALS)),
        text(_, _("The organisers' role. As with an admin's, their tournaments' buy-ins don't count as gifts:")),
        row(role_menu(route("organiser-role"), economy.unless_deleted(economy.organiser_role), _("No role"))),
        text(
            _,
            _("The role to ping 15 minutes before a tournament that an admin or an organiser has scheduled:"),
            "-# " + _("An organiser's tournament pings it only if none has in the last 20 hours."),
            f"⚠️ {explain(_, unpingable)}" if unpingable else None,
        ),
        row(role_menu(route("tournament-role"), economy.unless_deleted(economy.tournament_role), _("Ping nobody"))),
        text(
            _,
            *[f"**#{nth}** {_summary(_, shown)}" for nth, shown in listed.items()] or [_("No tournament is open now.")],
        ),
        row(menu(route("cancel-tournament?"), choices, prompt=_("Cancel a tournament…"))) if choices else None,
        row(*pager(_, "tournaments", page=page, has_more=has_more)) if page or has_more else None,
        colour=GOLD,
    )


def pool_form(_: Words, table_id: int, tournament_id: int) -> Form:
    amount = box("amount", _("Chips from the house"), hint=_("They go to the winners, and the log shows it."))
    return Form(_("Add to the pool"), table_route(table_id, "pool-add", tournament_id), [amount])
