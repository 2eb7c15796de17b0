"""Everything of one seed that outlives a crash: time, Discord, the file, the people and the count."""

import hashlib
import sqlite3
from collections import Counter
from pathlib import Path
from random import Random

from tests.simulation.count import changes
from tests.simulation.count.cards import has_round_in_play
from tests.simulation.count.count import Count
from tests.simulation.count.requests import read_interaction
from tests.simulation.disk import Drop
from tests.simulation.fake_discord import Channel, FakeDiscord, Message, Setting
from tests.simulation.kills import Kills
from tests.simulation.people import GaveUp, Person, until
from tests.simulation.process import Process
from tests.simulation.virtual_time import DAY, VirtualClock
from tests.support.loopback.payloads import Json

SERVERS = ((True, 2), (True, 1), (False, 1))  # whether it has the bot, and its channels
PLAYERS = [10**17 + number for number in range(1, 7)]  # each is on every server
GUESTS = [10**17 + number for number in range(101, 107)]  # who come only for crowds and large tournaments
IN_THE_PERSONAL_CASINO = 0.25  # of commands that work there
PURGED_AFTER = 30 * DAY
CHECKED_EVERY = 4  # seconds at most, for tables that are stuck


class World:
    def __init__(self, chance: Random, kills: Kills, path: Path) -> None:
        self.chance, self._kills, self.path, self.clock = chance, kills, path, VirtualClock()
        self.count = Count(path)
        self.discord = FakeDiscord(self.clock, self._shown, self.event, self._role_given, self._role_taken)
        for has_bot, channels in SERVERS:
            self.discord.add_server(has_bot, channels)
        self.discord.servers[0].roles.bot_reads_history = True
        for setting in (Setting.GROUP_DM, Setting.OTHER_SERVER, Setting.STRICT_SERVER):
            self.discord.add_personal_channel(setting)
        for user_id in PLAYERS[:2]:
            self.discord.add_personal_channel(Setting.BOTS_DM, user_id)
        self.has_faults = True
        self.tally: Counter[str] = Counter()
        self.trace = hashlib.sha256()  # of every message and movement of chips, with its time
        self.failure: BaseException | None = None
        self.process: Process

    # What actions use.

    def person(self, channel: Channel | None = None, user_id: int | None = None, is_admin: bool = False) -> Person:
        """Anyone on any server, unless that is given."""
        channel = channel or self.chance.choice([each for server in self.discord.servers for each in server.channels])
        user_id = channel.only_user or user_id or self.anyone()
        return Person(user_id, channel, is_admin, self.discord, self.clock, self.event)

    def person_anywhere(self) -> Person:
        """For a command that the personal casino has too."""
        personal = [each for each in self.discord.channels.values() if not each.server]
        return self.person(self.chance.choice(personal) if self.chance.random() < IN_THE_PERSONAL_CASINO else None)

    def admin(self, channel: Channel | None = None) -> Person:
        return self.person(channel, PLAYERS[0], is_admin=True)

    def anyone(self) -> int:
        return self.chance.choice(PLAYERS)

    def table_message(self) -> Message:
        """One that shows an open table, or seems to: most are the newest of theirs."""
        in_sight = [each for channel in self.discord.channels.values() for each in channel.in_sight if each.controls]
        tables = {_table_of(each): each for each in in_sight}
        newest = [each for table_id, each in tables.items() if table_id in self.count.stored.tables]
        if not (messages := newest if self.chance.random() < 0.95 else in_sight):
            raise GaveUp
        return self.chance.choice(messages)

    def message_of(self, table_id: int) -> Message:
        """The newest that shows an open table."""
        if not (table := self.count.stored.tables.get(table_id)):
            raise GaveUp
        own = self.discord.messages.get(self.count.stored.posted[table_id][0] or 0)
        in_sight = self.discord.channels[table["place"]["channel_id"]].in_sight
        if not (newest := next((each for each in reversed(in_sight) if _table_of(each) == table_id), own)):
            raise GaveUp
        return newest

    async def pause(self, seconds: float) -> None:
        end = self.clock.now() + seconds
        await until(lambda: self.clock.now() >= end)

    def skip(self, seconds: float) -> None:
        """Time in which the bot does not run. Never within a commit, whose wait a dealer adds to its deadline."""
        while self.process.is_using_the_disk:
            self.run_for(0.05)
        self.clock.skip(seconds)
        self.count.progress.excuse_dealers(self.clock.now())

    def event(self, name: str, data: Json) -> None:
        if name == "INTERACTION_CREATE":
            self.tally["commands and clicks"] += 1
            self.count.asked(read_interaction(self.discord.channels[int(data["channel_id"])].casino, data))
        elif name == "GUILD_DELETE":
            self.count.shop.bot_removed(int(data["id"]))
        self.process.event(name, data)

    # What the simulation uses.

    def start_process(self) -> None:
        self._kills.begin_life()
        self.process = Process(self)

    def run_for(self, seconds: float) -> None:
        """Or until the process is dropped."""
        while self.process.is_alive and seconds > CHECKED_EVERY:
            self._run_and_check(CHECKED_EVERY)
            seconds -= CHECKED_EVERY
        if self.process.is_alive:
            self._run_and_check(seconds)

    def _run_and_check(self, seconds: float) -> None:
        for server in self.discord.servers:
            if server.removed_at is not None and self.clock.now() + seconds > server.removed_at + PURGED_AFTER:
                self.count.chips.allow_purge(server.id)
            elif server.id not in self.count.stored.busy:
                self.count.chips.forbid_purge(server.id)
        was_connected = self.process.is_connected
        self.process.run_for(seconds)
        if self.failure:
            raise self.failure
        if not was_connected:
            self.count.progress.excuse_dealers(self.clock.now())
        self.count.progress.check(self.count.stored, self.discord, self.clock.now())

    # What the process tells, and asks. A check that fails inside it must not be taken for the bot's own error.

    def fail(self, error: BaseException) -> None:
        if self.process.is_alive:
            self.failure = error
            self.process.drop()

    def opened(self, writer: sqlite3.Connection) -> None:
        changes.watch(writer)

    def committing(self, writer: sqlite3.Connection) -> Drop | None:
        stored = self.count.stored
        if drop := self._kills.at_commit(stored, writer) if self.has_faults else None:
            self.tally[f"crashes {drop.value}"] += 1
            self.tally.update({f"crashes between slices: {kind}" for kind in stored.half_done})
            self.tally.update({f"crashes at: {_doing(table)}" for table in stored.tables.values()})
            self.tally["crashes with a role pending"] += stored.roles_pending > 0
            self.tally["crashes with cards dealt"] += any(map(has_round_in_play, stored.tables.values()))
        return drop

    def committed(self, writer: sqlite3.Connection) -> None:
        try:
            made = changes.take(writer)
            self.trace.update(repr((self.clock.now(), made)).encode())
            self.tally.update(["commits", *filter(None, map(_label, made))])
            self.count.after_commit(made, self.clock.now())
            self.count.places.check(self.count.stored, self.discord)
        except Exception as error:
            self.fail(error)

    def disk_trouble(self, what: str, seconds: float) -> None:
        self.tally[what] += 1
        self.count.progress.excuse_dealers(self.clock.now() + 2 * seconds)  # a deadline is moved by what it waited

    def discord_trouble(self, what: str, seconds: float) -> None:
        self.tally[what] += 1
        self.count.progress.excuse_writers(self.clock.now() + seconds)

    def deadlines_may_wait(self, seconds: float) -> None:
        self.count.progress.excuse_dealers(self.clock.now() + seconds)

    def _shown(self, message: Message) -> None:
        self.trace.update(repr((self.clock.now(), message.id, message.text, message.controls)).encode())
        try:
            self.count.shown(message)
        except Exception as error:
            self.fail(error)

    def _role_taken(self, wallet: tuple[int, int], role_id: int) -> None:
        try:
            if role_id == self.discord.server(wallet[0]).roles.champions:
                self.count.weeks.role_moved(wallet, role_id, "taken")
            else:
                self.count.shop.role_taken(wallet, role_id, self.clock.now())
        except Exception as error:
            self.fail(error)

    def _role_given(self, wallet: tuple[int, int], role_id: int) -> None:
        try:
            if role_id == self.discord.server(wallet[0]).roles.champions:
                self.count.weeks.role_moved(wallet, role_id, "given")
            else:
                self.count.shop.role_given(wallet, role_id, self.clock.now())
        except Exception as error:
            self.fail(error)


def _table_of(message: Message) -> int | None:
    named = (each["custom_id"].partition("@")[2].partition(":")[0] for each in message.controls)
    return next((int(table_id) for table_id in named if table_id), None)


def _doing(table: Json) -> str:
    kind = table["seating"]["kind"]
    return {"tournament": "sign-up", "crowd": f"crowd, {table['stage']}"}.get(kind, kind)


def _label(change: changes.Change) -> str | None:
    if change.kind in changes.BOOKKEEPING:
        return "steps at solo tables" if change.kind == changes.SOLO_STEP else None
    if change.kind == changes.PLAYED_IN_A_CROWD:
        return "players paid in a crowd"
    if change.kind == "played":
        record = change.facts["record"]
        return f"seats played: {record['stakes']}" + (", together" if record.get("together") else "")
    return f"accounts closed: {change.purse.partition(':')[0]}" if change.kind == "closed" else f"ledger: {change.kind}"
