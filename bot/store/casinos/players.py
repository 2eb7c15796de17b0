"""Who plays on a server, what they have chosen for themselves, and when they last had free chips."""

import json
from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.place import PERSONAL
from bot.store.casinos import guilds
from bot.store.casinos.house import House, Pace
from bot.store.days import DAY, HOUR
from bot.store.ledger import WALLET, Account, collect_debts
from bot.store.transactions import Txn

THIS_PLAYER = "guild_id = ? AND user_id = ?"
UNASKED = 2  # as `is_absent`: only imported, and not ranked until Discord or the player shows them to be a member
MIN_DAILY_GAP = 20 * HOUR  # an hour late, then an hour early as the clocks go forward, leaves 21
MAX_DAILY_LEAD = 12 * HOUR  # how far a run of early claims may get ahead of one a day


class Player(Struct, frozen=True):
    id: int
    name: str = ""
    handle: str = ""  # the username: plain letters, for when the picture cannot draw the name


NOBODY = Player(0)  # stands in for a player whose data was deleted


class Known(NamedTuple):
    player: Player
    is_erasing: bool
    is_absent: bool


class Look(StrEnum):
    PICTURE = "picture"
    FOUR_COLOUR = "four-colour"
    COMPACT = "compact"


class Preferences(NamedTuple):
    """What a player has chosen for themselves. A field that is None follows the house."""

    language: str | None = None
    ping: bool = False
    pace: Pace | None = None  # these three are for the player's solo table
    look: Look | None = None
    private: bool = False
    coach: bool = False  # tells of each mistake as it is made

    def with_look(self, house: House) -> House:
        if not self.look:
            return house
        return replace(house, compact=self.look is Look.COMPACT, four_colour=self.look is Look.FOUR_COLOUR)


class FreeChips(NamedTuple):
    daily_at: float | None = None
    daily_streak: int = 0
    top_up_from: float = 0
    unplayed: int = 0  # topped up and not yet bet, so not to be given away
    daily_from: float | None = None  # the earliest that the next claim keeps to one a day
    streak_kept_until: float = 0  # no claim is missed before this

    def spendable(self, balance: int) -> int:
        """Return the part of the balance that may go on anything but a bet."""
        return max(0, balance - self.unplayed)

    @property
    def daily_due(self) -> float:
        """When the next daily claim may be made. It follows the player's own claims, and no calendar."""
        return max((self.daily_at or 0) + MIN_DAILY_GAP, self.daily_from or 0)

    def streak_at(self, moment: float) -> int:
        """Return the daily streak, which lapses once a claim has waited for a whole day."""
        # A claim that an earlier release stored was promised up to two days.
        lapses_at = self.daily_due + DAY if self.daily_from else (self.daily_at or 0) + 2 * DAY
        return self.daily_streak if moment < max(lapses_at, self.streak_kept_until + DAY) else 0

    def with_streak_kept(self, since: float, until: float) -> "FreeChips":
        """Keep the streak from lapsing between these moments. One that has lapsed already does not come back."""
        return self._replace(daily_streak=self.streak_at(since), streak_kept_until=max(self.streak_kept_until, until))

    def after_daily(self, moment: float) -> "FreeChips":
        """Count a daily claim. Each uses up a whole day, however early it comes."""
        daily_from = max((self.daily_from or 0) + DAY, moment + DAY - MAX_DAILY_LEAD)
        return self._replace(daily_at=moment, daily_streak=self.streak_at(moment) + 1, daily_from=daily_from)


def known(tx: Txn, guild_id: int, user_id: int) -> Known | None:
    row = tx.row(f"SELECT name, handle, erasing, is_absent FROM players WHERE {THIS_PLAYER}", guild_id, user_id)
    return Known(Player(user_id, *row[:2]), bool(row[2]), bool(row[3])) if row else None


def named(tx: Txn, guild_id: int, user_id: int | None) -> Player:
    """Return the player with their stored names, or `NOBODY` once their data has been deleted."""
    found = known(tx, guild_id, user_id) if user_id else None
    return found.player if found else NOBODY


def is_kept(tx: Txn, guild_id: int, user_id: int) -> bool:
    """Say whether the player is stored here, and not being deleted."""
    found = known(tx, guild_id, user_id)
    return bool(found and not found.is_erasing)


def names(tx: Txn, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
    """Return these players' names, leaving out anyone who has only been imported and so has none."""
    listed = "user_id IN (SELECT value FROM json_each(?))"
    sql = f"SELECT user_id, name FROM players WHERE guild_id = ? AND {listed} AND name != ''"
    return dict(tx.rows(sql, guild_id, json.dumps(list(user_ids))))


def add(tx: Txn, guild_id: int, player: Player, free: FreeChips) -> None:
    guilds.ensure(tx, guild_id)
    tx.run(
        "INSERT INTO players (guild_id, user_id, name, handle, daily_at, daily_from, top_up_from, seen_at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(guild_id, player.id, player.name, player.handle, free.daily_at, free.daily_from, free.top_up_from),
        tx.now if guild_id == PERSONAL else None,
    )


def add_unnamed(tx: Txn, guild_id: int, user_ids: Collection[int]) -> None:
    """Add those of these people who are new as players with no name and an empty wallet."""
    listed = json.dumps(list(user_ids))
    guilds.ensure(tx, guild_id)
    tx.run(
        "INSERT OR IGNORE INTO players (guild_id, user_id, is_absent) SELECT ?, value, ? FROM json_each(?)",
        *(guild_id, UNASKED, listed),
    )
    tx.run(
        "INSERT OR IGNORE INTO accounts (guild_id, user_id, purse) SELECT ?, value, ? FROM json_each(?)",
        *(guild_id, WALLET, listed),
    )


def rename(tx: Txn, guild_id: int, player: Player) -> None:
    values = player.name, player.handle, guild_id, player.id
    tx.run(f"UPDATE players SET name = ?, handle = ? WHERE {THIS_PLAYER}", *values)


def note_seen(tx: Txn, guild_id: int, player: Player) -> None:
    """Name and rank someone who had only been imported. It makes nobody a player."""
    if (found := known(tx, guild_id, player.id)) and not (found.player.name or found.is_erasing):
        rename(tx, guild_id, player)
        set_absent(tx, guild_id, [player.id], False)


def note_asked(tx: Txn, guild_id: int, user_ids: Collection[int], members: Collection[Player]) -> None:
    """Store Discord's answer about imported people: these are the members among them."""
    for member in members:
        note_seen(tx, guild_id, member)
    listed = "user_id IN (SELECT value FROM json_each(?))"
    sql = f"UPDATE players SET is_absent = 1 WHERE guild_id = ? AND {listed} AND +is_absent = {UNASKED}"
    tx.run(sql, guild_id, json.dumps(list(user_ids)))


def set_absent(tx: Txn, guild_id: int, user_ids: Collection[int], is_absent: int) -> None:
    """Record that these players have left the server, which hides them from leaderboards, or have come back."""
    listed = "user_id IN (SELECT value FROM json_each(?))"
    sql = f"UPDATE players SET is_absent = ?1 WHERE guild_id = ? AND {listed} AND is_absent != ?1"
    tx.run(sql, is_absent, guild_id, json.dumps(list(user_ids)))


def gone_or_going(tx: Txn, guild_id: int) -> list[int]:
    """List the players who are known to have left the server, and those who are being deleted."""
    rows = tx.rows(
        "SELECT user_id FROM players INDEXED BY players_absent WHERE guild_id = ?1 AND is_absent UNION ALL "
        "SELECT user_id FROM players INDEXED BY players_erasing WHERE erasing AND guild_id = ?1",
        guild_id,
    )
    return [user_id for (user_id,) in rows]


def free_chips(tx: Txn, account: Account) -> FreeChips:
    row = tx.row(f"SELECT {', '.join(FreeChips._fields)} FROM players WHERE {THIS_PLAYER}", *account[:2])
    return FreeChips(*row or ())


def set_free_chips(tx: Txn, account: Account, free: FreeChips) -> None:
    columns = ", ".join(f"{name} = ?" for name in FreeChips._fields)
    tx.run(f"UPDATE players SET {columns} WHERE {THIS_PLAYER}", *free, *account[:2])


def note_played(tx: Txn, account: Account, staked: int) -> None:
    """Count a stake against the part of a top-up that is still unplayed. What that frees goes to any debt."""
    sql = f"UPDATE players SET unplayed = max(0, unplayed - ?) WHERE {THIS_PLAYER} AND unplayed"
    if tx.run(sql, staked, *account[:2]).rowcount:
        collect_debts(tx, account)


def preferences(tx: Txn, guild_id: int, user_id: int) -> Preferences:
    row = tx.row(f"SELECT {', '.join(Preferences._fields)} FROM players WHERE {THIS_PLAYER}", guild_id, user_id)
    language, ping, pace, look, private, coach = row or Preferences()
    return Preferences(language, bool(ping), pace and Pace(pace), look and Look(look), bool(private), bool(coach))


def set_preferences(tx: Txn, guild_id: int, user_id: int, chosen: Preferences) -> None:
    columns = ", ".join(f"{name} = ?" for name in Preferences._fields)
    tx.run(f"UPDATE players SET {columns} WHERE {THIS_PLAYER}", *chosen, guild_id, user_id)


def purse_and_ping(tx: Txn, account: Account) -> tuple[int, bool]:
    """Return the balance of a player whose turn it is, and whether they want a ping, in one query."""
    row = tx.row(
        f"SELECT balance, ping FROM accounts JOIN players USING (guild_id, user_id) WHERE {THIS_PLAYER} AND purse = ?",
        *account,
    )
    return row[0], bool(row[1])


def note_visit(tx: Txn, user_id: int) -> None:
    """Record a use of the personal casino, which puts off the player's deletion. It makes nobody a player."""
    tx.run(
        "UPDATE players SET seen_at = ? WHERE guild_id = ? AND user_id = ? AND NOT erasing", tx.now, PERSONAL, user_id
    )
