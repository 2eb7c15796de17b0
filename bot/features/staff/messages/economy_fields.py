"""What each of the economy's settings is called, and how it is shown, entered and read.

A new one takes a field of `Economy` and a `Field` here. This module fails at import if either is missing, or if the
field's type is not what its kind holds.
"""

import re
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from bot.exhaustive import covering
from bot.features.staff.emojis import is_typed_emoji
from bot.game.chips import Hundredths, from_chips
from bot.store.casinos.economy import Economy
from bot.translatable import N_
from bot.ui.house_fields import MAX_FIELDS
from bot.ui.typed.amounts import read_exact, read_whole
from bot.ui.user_text import SERVER_EMOJI, currency_name, quoted
from bot.ui.words import Words

MAX_GIFT_ROUNDS = 10_000
MAX_ACCOUNT_DAYS = 3650
MAX_LOGGED_CHANNELS = 5
MAX_LOGGED_ROLES = 3
OFF, NO_LIMIT = N_("Off"), N_("No limit")

# A kind `holds` a type of value, and `logged` words the text that the admins' log keeps of one. A kind that a form can
# have also says how a value is `shown` on the panel, how it is `prefilled` in the form, and how an entry is `read`.


@dataclass(frozen=True)
class Chips:
    zero_means: str | None = None
    holds: ClassVar[object] = Hundredths

    def shown(self, _: Words, value: int) -> str:
        return _(self.zero_means) if self.zero_means and not value else _.chips(value)

    def prefilled(self, _: Words, value: int) -> str:
        return _.number(value)

    def read(self, _: Words, entered: str) -> int:
        return read_exact(_, entered, zero=True)

    def logged(self, _: Words, written: str) -> str:
        value = from_chips(written)
        return _(NO_LIMIT) if self.zero_means == NO_LIMIT and not value else _.number(value)


@dataclass(frozen=True)
class Count:
    highest: int
    zero_means: str | None = None
    holds: ClassVar[object] = int

    def shown(self, _: Words, value: int) -> str:
        return _(self.zero_means) if self.zero_means and not value else _.count(value)

    def prefilled(self, _: Words, value: int) -> str:
        return str(value)

    def read(self, _: Words, entered: str) -> int:
        return read_whole(_, entered, 0, self.highest)

    def logged(self, _: Words, written: str) -> str:
        return self.shown(_, int(written))


class Switch:
    holds = bool

    def shown(self, _: Words, value: bool) -> str:
        return _("On") if value else _(OFF)

    def prefilled(self, _: Words, value: bool) -> str:
        return "yes" if value else "no"

    def read(self, _: Words, entered: str) -> bool:
        return entered == "yes"

    def logged(self, _: Words, written: str) -> str:
        return self.shown(_, written == str(True))


class CurrencyName:
    holds = str

    def shown(self, _: Words, value: str) -> None:
        """Give it no line on the panel, whose amounts are in it."""

    def prefilled(self, _: Words, value: str) -> str:
        return SERVER_EMOJI.sub(r":\g<name>:", value)

    def read(self, _: Words, entered: str) -> str:
        """Read a name. An emoji stays as it was typed, for `server_emoji` to look up."""
        return entered.strip() if is_typed_emoji(entered) else currency_name(entered)

    def logged(self, _: Words, written: str) -> str:
        return written if SERVER_EMOJI.fullmatch(written) else quoted(written or _("chips"))


class TimeZone:
    holds = str

    def logged(self, _: Words, written: str) -> str:
        return quoted(written)


@dataclass(frozen=True)
class Mention:
    """One role or channel, or none."""

    markup: str
    holds: ClassVar[object] = int | None

    def logged(self, _: Words, written: str) -> str:
        return _(OFF) if written == str(None) else self.markup.format(written)


class Channels:
    holds = tuple[int, ...]

    def logged(self, _: Words, written: str) -> str:
        listed = [f"<#{channel_id}>" for channel_id in re.findall(r"\d+", written)]
        more = ["…"] if len(listed) > MAX_LOGGED_CHANNELS else []
        return " ".join(listed[:MAX_LOGGED_CHANNELS] + more) or _("Any channel")


class RoleBonuses:
    holds = tuple[tuple[int, int], ...]

    def logged(self, _: Words, written: str) -> str:
        pairs = re.findall(r"(\d+), (\d+)", written)
        listed = [f"<@&{role_id}> {_.signed(int(amount))}" for role_id, amount in pairs]
        more = ["…"] if len(listed) > MAX_LOGGED_ROLES else []
        return " ".join(more + listed[-MAX_LOGGED_ROLES:]) or _(OFF)


ROLE, CHANNEL = Mention("<@&{}>"), Mention("<#{}>")

FormKind = Chips | Count | Switch | CurrencyName
Kind = FormKind | TimeZone | Mention | Channels | RoleBonuses
K = TypeVar("K", bound=Kind, covariant=True)


class Field(NamedTuple, Generic[K]):
    label: str
    kind: K
    hint: str | None = None
    required: bool = True


@dataclass(frozen=True)
class Section:
    """A button on the admins' panel, and the form that it opens."""

    title: str
    fields: dict[str, Field[FormKind]]

    def __post_init__(self) -> None:
        if len(self.fields) > MAX_FIELDS:
            raise TypeError(f"{self.title!r} has more than the {MAX_FIELDS} fields that fit a form: add a section")


SECTIONS = {
    "amounts": Section(
        N_("Amounts and currency"),
        {
            "starting": Field(N_("Starting balance"), Chips()),
            "daily": Field(N_("Daily claim"), Chips(OFF), N_("0 turns it off.")),
            "top_up": Field(N_("Top-up from the house"), Chips(OFF), N_("0 turns it off.")),
            "currency": Field(
                N_("The currency's name"),
                CurrencyName(),
                N_("A name, or one of this server's emojis, as in :coin:. Leave it empty for chips."),
                required=False,
            ),
        },
    ),
    "gifts": Section(
        N_("Gifts"),
        {
            "gifts": Field(N_("Gifts"), Switch()),
            "gift_cap": Field(N_("Most given in 24 hours"), Chips(NO_LIMIT), N_("For each player. 0 is no limit.")),
            "gift_rounds": Field(
                N_("Rounds to play before giving"), Count(MAX_GIFT_ROUNDS), N_("This slows down second accounts.")
            ),
            "account_days": Field(
                N_("Minimum account age, in days"),
                Count(MAX_ACCOUNT_DAYS, NO_LIMIT),
                N_("For gifts and daily chips. 0 is no limit."),
            ),
        },
    ),
}
IN_FORMS = {name: field for section in SECTIONS.values() for name, field in section.fields.items()}

# Each of these has a menu or an option of its own, in /casino economy, access or tournaments.
_SET_ELSEWHERE: dict[str, Field[Kind]] = {
    "channels": Field(N_("Channels"), Channels()),
    "daily_roles": Field(N_("Roles that raise the daily claim"), RoleBonuses()),
    "time_zone": Field(N_("Time zone"), TimeZone()),
    "anyone_organises": Field(N_("Anyone may organise"), Switch()),
    "organiser_role": Field(N_("Organisers' role"), ROLE),
    "tournament_role": Field(N_("Role to ping before a tournament"), ROLE),
    "moderator_role": Field(N_("Moderators' role"), ROLE),
    "player_role": Field(N_("Role needed to play"), ROLE),
    "log_channel": Field(N_("Channel for the log"), CHANNEL),
}


def checked(fields: dict[str, Field[Kind]]) -> dict[str, Field[Kind]]:
    """Return the declarations, having checked them against the fields of `Economy`."""
    settings = [name for name in Economy.__annotations__ if name != "deleted"]  # which the bot keeps by itself
    for name, field in covering(settings, fields).items():
        if Economy.__annotations__[name] != field.kind.holds:
            raise TypeError(
                f"Economy.{name} is declared as {type(field.kind).__name__}, which holds {field.kind.holds}"
            )
    return fields


FIELDS = checked({**IN_FORMS, **_SET_ELSEWHERE})
