"""Every check, run after each commit and each crash."""

import sqlite3
from collections import Counter
from pathlib import Path

from bot.cli.additions import STORED
from bot.store.transactions import Txn
from tests.simulation.broken import require
from tests.simulation.count import progress, stored
from tests.simulation.count.bans import Bans
from tests.simulation.count.cards import Cards
from tests.simulation.count.changes import BOOKKEEPING, Change
from tests.simulation.count.chips import Chips
from tests.simulation.count.crowds import Crowds
from tests.simulation.count.duels import Duels
from tests.simulation.count.evenings import Evenings
from tests.simulation.count.gifts import Gifts
from tests.simulation.count.long_changes import LongChanges
from tests.simulation.count.places import Places
from tests.simulation.count.requests import Asked, Requests
from tests.simulation.count.shop import Shop
from tests.simulation.count.solo import Solo
from tests.simulation.count.tournaments import Tournaments
from tests.simulation.count.weeks import Weeks
from tests.simulation.fake_discord import Message


class Count:
    def __init__(self, path: Path) -> None:
        # While this is open the bot's connections are never the last to close, which would tidy up the log.
        self._connection = sqlite3.connect(path, isolation_level=None)
        self.requests, self.long_changes = Requests(), LongChanges()
        self.bans, self.gifts, self.shop = Bans(self.requests), Gifts(self.requests), Shop(self.requests)
        self.crowds, self.tournaments = Crowds(self.requests), Tournaments(self.requests, self.bans)
        self.duels = Duels(self.requests, self.bans)
        self.chips = Chips(self.requests, self.long_changes, self.crowds)
        self.cards, self.progress = Cards(), progress.Progress()
        self.solo, self.places = Solo(self.requests), Places()
        self.evenings = Evenings(self._connection)
        self.weeks = Weeks(self._connection)
        self.stored = stored.read(self._connection)

    @property
    def tally(self) -> Counter[str]:
        tally = Counter(self.long_changes.finished | {"rounds": self.cards.rounds})
        for books in (
            self.cards,
            self.solo,
            self.places,
            self.crowds,
            self.evenings,
            self.tournaments,
            self.duels,
            self.bans,
            self.gifts,
            self.shop,
            self.weeks,
        ):
            tally.update(books.tally)
        return tally

    def asked(self, asked: Asked) -> None:
        for books in (self.solo, self.crowds, self.tournaments, self.duels):
            books.asked(asked)

    def shown(self, message: Message) -> None:
        for books in (self.cards, self.solo, self.places, self.crowds, self.evenings, self.weeks):
            books.shown(message)

    def after_commit(self, changes: list[Change], now: float) -> None:
        self.stored = stored.read(self._connection)
        self.evenings.commit()
        for guild_id in (guild_id for guild_id, job in self.stored.busy.items() if job == "purge"):
            changes = [each for each in changes if each.guild_id != guild_id]
            self._write_off(guild_id)
        self.bans.commit(changes, self.stored, now)  # first, as one commit may hold a ban and what follows from it
        for journal in (self.solo, self.cards, self.crowds, self.gifts):
            journal.commit(changes)
        self.duels.commit(changes, now)
        self.tournaments.commit([each for each in changes if not self.duels.is_of_a_duel(each)])
        self.shop.commit(changes, self.stored)
        movements = [each for each in changes if each.kind not in BOOKKEEPING]
        for ledger in (self.long_changes, self.chips, self.places):
            ledger.commit(movements)
        for books in (self.cards, self.crowds, self.chips, self.long_changes):
            books.check(self.stored)

    def _write_off(self, guild_id: int) -> None:
        """A purge takes all that a server has, with any round or tournament that is still open."""
        for books in (
            self.chips,
            self.cards,
            self.crowds,
            self.tournaments,
            self.duels,
            self.bans,
            self.gifts,
            self.shop,
        ):
            books.write_off(guild_id)
        self.weeks.write_off(guild_id)

    def after_crash(self, now: float) -> None:
        """The file holds all that was committed and nothing else. The bot's own audit must agree."""
        self.requests.forget()
        self.bans.after_crash(self.stored)
        require(stored.read(self._connection) == self.stored, "the file is not as the last commit left it")
        faults = list(STORED.faults(Txn(self._connection, now)))
        require(not faults, f"the audit fails: {faults}")

    def at_the_end(self) -> None:
        progress.check_all_has_ended(self._connection)

    def close(self) -> None:
        self._connection.close()
