"""A server's economy: where its chips come from, what they are called, and where they may be played."""

from dataclasses import dataclass, replace
from typing import Any

from msgspec import json

from bot.game.chips import CHIP, Hundredths
from bot.place import Place
from bot.store.transactions import Txn

NO_TIME_ZONE = "UTC"  # until an admin chooses one; UTC by choice is stored as Etc/UTC


@dataclass(frozen=True, slots=True)
class Economy:
    """A server's settings. Each is also declared in the staff feature's `messages/economy_fields.py`."""

    starting: Hundredths = 1000 * CHIP
    daily: Hundredths = 200 * CHIP  # 0 turns it off, as it does the top-up
    daily_roles: tuple[tuple[int, int], ...] = ()  # each role's id, and the hundredths that it adds to the daily claim
    top_up: Hundredths = 100 * CHIP
    gifts: bool = True
    gift_cap: Hundredths = 0  # what one player may give in a day; 0 is no cap
    gift_rounds: int = 0
    account_days: int = 0  # how old a Discord account must be for gifts and daily chips
    currency: str = ""  # empty for "chips", in the reader's language
    channels: tuple[int, ...] = ()  # empty for all
    time_zone: str = NO_TIME_ZONE  # in which weeks and months turn, and organisers give a tournament's start
    anyone_organises: bool = True
    organiser_role: int | None = None  # whose members run tournaments as admins do
    tournament_role: int | None = None  # which is pinged before a scheduled tournament
    moderator_role: int | None = None
    player_role: int | None = None  # none if anyone may play
    log_channel: int | None = None
    deleted: tuple[int, ...] = ()  # the roles and channels above that Discord no longer has; a limit stays in force

    @property
    def existing_channels(self) -> tuple[int, ...]:
        return tuple(each for each in self.channels if each not in self.deleted)

    def unless_deleted(self, chosen: int | None) -> int | None:
        return None if chosen in self.deleted else chosen

    def allows_table(self, place: Place) -> bool:
        return not self.channels or any(map(place.is_within, self.channels))


AMOUNTS = tuple(name for name, kind in Economy.__annotations__.items() if kind == Hundredths)


def economy_of(tx: Txn, guild_id: int) -> Economy:
    row = tx.row("SELECT economy FROM guilds WHERE guild_id = ?", guild_id)
    return json.decode(row[0], type=Economy) if row else Economy()


def change(tx: Txn, guild_id: int, **changes: Any) -> None:
    tx.run(
        "INSERT INTO guilds (guild_id, economy) VALUES (?1, ?2) ON CONFLICT (guild_id) DO UPDATE SET economy = ?2",
        guild_id,
        json.encode(replace(economy_of(tx, guild_id), **changes)).decode(),
    )
