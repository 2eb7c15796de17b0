"""/casino economy: the admins' panel, its forms, and the reading of what they enter."""

from collections.abc import Mapping
from typing import Any

from discord import ChannelType

from bot.store.casinos.economy import Economy
from bot.translatable import N_
from bot.ui.house_fields import ON_OFF
from bot.ui.parts import GOLD, Form, Item, Message, box, button, channel_menu, choice, message, route, row, text
from bot.ui.typed.amounts import read_exact, read_whole
from bot.ui.user_text import currency_name
from bot.ui.words import Words

MAX_GIFT_ROUNDS = 10_000
MAX_ACCOUNT_DAYS = 3650
_TABLE_CHANNELS = [
    *(ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice),
    *(ChannelType.forum, ChannelType.media),
    *(ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread),
]

SETTINGS = {
    "starting": N_("Starting balance"),
    "daily": N_("Daily claim"),
    "top_up": N_("Top-up from the house"),
    "gifts": N_("Gifts"),
    "gift_cap": N_("Most given in 24 hours"),
    "gift_rounds": N_("Rounds to play before giving"),
    "account_days": N_("Minimum account age, in days"),
    "currency": N_("The currency's name"),
    "channels": N_("Channels"),
    "time_zone": N_("Time zone"),
    "anyone_organises": N_("Anyone may organise"),
    "organiser_role": N_("Organisers' role"),
    "moderator_role": N_("Moderators' role"),
    "player_role": N_("Role needed to play"),
    "log_channel": N_("Channel for the log"),
}


def economy_message(_: Words, economy: Economy) -> Message:
    def amount(value: int) -> str:
        return _.chips(value) if value else _("Off")

    facts = {
        "starting": _.chips(economy.starting),
        "daily": amount(economy.daily),
        "top_up": amount(economy.top_up),
        "gifts": _("On") if economy.gifts else _("Off"),
        "gift_cap": _.chips(economy.gift_cap) if economy.gift_cap else _("No limit"),
        "gift_rounds": _.count(economy.gift_rounds),
        "account_days": _.count(economy.account_days) if economy.account_days else _("No limit"),
    }
    return message(
        text(
            _,
            "### " + _("This server's economy"),
            *(f"- {_(SETTINGS[name])}: **{value}**" for name, value in facts.items()),
        ),
        row(
            button(_("Amounts and currency"), route("economy-form", "amounts")),
            button(_("Gifts"), route("economy-form", "gifts")),
        ),
        text(_, _("Channels where I may post tables, gifts and shares, along with their threads:")),
        row(channel_menu(route("economy-channels"), _TABLE_CHANNELS, economy.channels, _("Any channel"))),
        colour=GOLD,
    )


def economy_form(_: Words, key: str, economy: Economy) -> Form:
    def field(name: str, value: str, hint: str | None = None, required: bool = True) -> Item:
        return box(name, _(SETTINGS[name]), value, hint, required)

    if key == "gifts":
        title = _("Gifts")
        fields = [
            choice("gifts", _(SETTINGS["gifts"]), ON_OFF(_), "yes" if economy.gifts else "no"),
            field("gift_cap", _.number(economy.gift_cap), _("For each player. 0 is no limit.")),
            field("gift_rounds", str(economy.gift_rounds), _("This slows down second accounts.")),
            field("account_days", str(economy.account_days), _("For gifts and daily chips. 0 is no limit.")),
        ]
    else:
        title = _("Amounts and currency")
        fields = [
            field("starting", _.number(economy.starting)),
            field("daily", _.number(economy.daily), _("0 turns it off.")),
            field("top_up", _.number(economy.top_up), _("0 turns it off.")),
            field("currency", economy.currency, _("Leave it empty for chips."), required=False),
        ]
    return Form(title, route("economy-set"), fields)


def read_economy_form(_: Words, entered: Mapping[str, str]) -> dict[str, Any]:
    def read(name: str, typed: str) -> Any:
        match name:
            case "gifts":
                return typed == "yes"
            case "gift_rounds":
                return read_whole(_, typed, 0, MAX_GIFT_ROUNDS)
            case "account_days":
                return read_whole(_, typed, 0, MAX_ACCOUNT_DAYS)
            case "currency":
                return currency_name(typed)
        return read_exact(_, typed, zero=True)

    return {name: read(name, typed) for name, typed in entered.items()}
