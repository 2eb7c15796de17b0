"""An import or a season is all or nothing: whole once no job is stored, and seen by nobody until then."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.simulation.broken import require
from tests.simulation.count.changes import Change
from tests.simulation.count.stored import WALLET, Stored, Wallet

_BOOKKEEPING = ("import", "new season", "closed")
_ON_ARRIVAL = ("starting chips", "gift taken back")  # an import may bring back someone who was deleted

Holdings = dict[int, tuple[int, int]]  # each player's balance, and what they have on tables


class File(NamedTuple):
    amounts: dict[int, int]
    includes_stakes: bool  # as the bot's own export does

    def balances_beside(self, held: Holdings) -> dict[int, int]:
        staked = {user_id: on_tables for user_id, (_, on_tables) in held.items() if self.includes_stakes}
        return {user_id: max(0, amount - staked.get(user_id, 0)) for user_id, amount in self.amounts.items()}


@dataclass
class Look:
    """Someone's request to see a server's balances, with every value that each could honestly be given as."""

    guild_id: int
    honest: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    whole_states: list[Holdings] = field(default_factory=list)

    def check_export(self, exported: Holdings) -> None:
        require(exported in self.whole_states, f"an export has {exported}, and no whole state has that")

    def check(self, user_id: int, balance: int) -> None:
        honest = self.honest[user_id]
        require(balance in honest, f"{user_id} was shown with {balance}, and no whole state has that: {honest}")


class LongChanges:
    def __init__(self) -> None:
        self._files: defaultdict[int, list[File]] = defaultdict(list)  # confirmed, and not yet imported
        self._seasons_asked: defaultdict[int, set[int]] = defaultdict(set)  # each by the number that it ends
        self._seasons: dict[int, int] = {}
        self._imported: defaultdict[int, dict[int, int]] = defaultdict(dict)  # so far, by a change under way
        self._reset_to: dict[int, int] = {}
        self._looks: list[Look] = []
        self.may_be_left_out: set[Wallet] = set()  # of an import, having asked to be deleted
        self.finished = {"imports": 0, "imports of an export": 0, "imports of an export beside stakes": 0, "seasons": 0}

    def ask_for_import(self, guild_id: int, amounts: dict[int, int], includes_stakes: bool = False) -> None:
        self._files[guild_id].append(File(amounts, includes_stakes))

    def ask_for_season(self, guild_id: int, ending: int) -> None:
        self._seasons_asked[guild_id].add(ending)

    def begin_look(self, guild_id: int, stored: Stored) -> Look:
        self._looks.append(look := Look(guild_id))
        self._note(look, stored)
        return look

    def end_look(self, look: Look) -> None:
        self._looks = [each for each in self._looks if each is not look]

    def entry(self, change: Change, starting: int) -> None:
        after = change.facts["before"] + change.facts["amount"]
        if change.kind == "import":
            self._imported[change.guild_id][change.user_id] = after
        else:
            require(after == self._reset_to.setdefault(change.guild_id, starting), f"a wrong new season: {change}")

    def commit(self, changes: list[Change]) -> None:
        """Called before the commit's own entries are noted."""
        for change in changes:
            if change.kind not in _BOOKKEEPING:
                is_allowed = change.kind in _ON_ARRIVAL or not self._is_half_done(change.guild_id)
                require(is_allowed, f"chips moved in a half-done casino: {change}")
                for look in self._looks:  # jobs share commits, so a look can fall between two entries
                    if look.guild_id == change.guild_id and change.purse == WALLET and "before" in change.facts:
                        look.honest[change.user_id].add(change.facts["before"] + change.facts["amount"])

    def check(self, stored: Stored) -> None:
        for guild_id in self._imported.keys() - stored.busy.keys():
            self._check_import(guild_id, stored)
        for guild_id in (stored.seasons.keys() | self._reset_to.keys() | self._seasons.keys()) - stored.busy.keys():
            self._check_season(guild_id, stored)
        for look in self._looks:
            self._note(look, stored)

    def _is_half_done(self, guild_id: int) -> bool:
        return guild_id in self._imported or guild_id in self._reset_to

    def _note(self, look: Look, stored: Stored) -> None:
        if not self._is_half_done(look.guild_id):
            look.whole_states.append(_holdings(stored, look.guild_id))
            for user_id, balance in _wallets(stored, look.guild_id).items():
                look.honest[user_id].add(balance)

    def _check_import(self, guild_id: int, stored: Stored) -> None:
        done, wallets = self._imported.pop(guild_id).items(), _wallets(stored, guild_id).items()
        held = _holdings(stored, guild_id)
        whole = [
            file
            for file in self._files[guild_id]
            if done <= (due := file.balances_beside(held).items())
            and all((guild_id, user_id) in self.may_be_left_out for user_id, _ in due - wallets)
        ]
        require(whole, f"an import is half done, or done twice: it set {done}, of one of {self._files[guild_id]}")
        self._files[guild_id].remove(whole[0])
        self.finished["imports"] += 1
        self.finished["imports of an export"] += whole[0].includes_stakes
        self.finished["imports of an export beside stakes"] += whole[0].balances_beside(held) != whole[0].amounts

    def _check_season(self, guild_id: int, stored: Stored) -> None:
        was, starting = self._seasons.pop(guild_id, 1), self._reset_to.pop(guild_id, None)
        if guild_id not in stored.seasons and starting is None:  # it is new, or purged
            return
        season = self._seasons[guild_id] = stored.seasons.get(guild_id, 1)
        if season != was or starting is not None:
            balances = set(_wallets(stored, guild_id).values()) | ({starting} - {None})
            require(season == was + 1 and len(balances) <= 1, f"a season is half done: {was} to {season}, {balances}")
            require(was in self._seasons_asked[guild_id], f"nobody asked to end season {was}")
            self.finished["seasons"] += 1


def _holdings(stored: Stored, guild_id: int) -> Holdings:
    wallets = _wallets(stored, guild_id).items()
    return {user: (has, stored.staked.get((guild_id, user, WALLET), 0)) for user, has in wallets}


def _wallets(stored: Stored, guild_id: int) -> dict[int, int]:
    return {user: has for (guild, user, purse), has in stored.balances.items() if guild == guild_id and purse == WALLET}
