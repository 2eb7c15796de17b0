"""The panel of the roles that raise the daily claim, and its form."""

from bot.store.casinos.economy import Economy
from bot.ui.parts import GOLD, Form, Message, box, message, role_menu, route, row, text
from bot.ui.words import Words


def daily_roles_message(_: Words, economy: Economy) -> Message:
    listed = [f"- <@&{role_id}> · +{_.chips(amount)}" for role_id, amount in economy.daily_roles]
    return message(
        text(
            _,
            "### " + _("Roles that raise the daily claim"),
            *(listed or [_("Nothing yet.")]),
            "-# " + _("Someone who has several of these gets the largest bonus."),
        ),
        row(role_menu(route("daily-role-form"), None, _("Pick a role"))),
        colour=GOLD,
    )


def daily_role_form(_: Words, role_id: int, economy: Economy) -> Form:
    bonus = dict(economy.daily_roles).get(role_id)
    amount = box("amount", _("Added to each daily claim"), _.number(bonus) if bonus else "", _("0 turns it off."))
    return Form(_("Daily claim"), route("daily-role", role_id), [amount])
