"""House rules: how a server's tables play and look. A channel may override its server, and a thread its channel."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from bot.exhaustive import covering
from bot.game.chips import CHIP, Hundredths, chips
from bot.game.rules import CHOICES, Rules
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.store.transactions import Txn

SERVER = 0  # in place of a channel
MAX_SEATS = 7
MAX_ALLOWED_BET = chips(1_000_000_000)


class Pace(StrEnum):
    NORMAL = "normal"
    BRISK = "brisk"
    RELAXED = "relaxed"
    STILL = "still"  # reduced motion: the deal is one step, and so is the dealer's play
    INSTANT = "instant"  # the result comes with the last move; only a solo player can choose it


class SoloPlay(StrEnum):
    ANYWHERE = "on"
    PRIVATE = "private"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class House:
    """The rules and settings of a table. Each is also declared in `bot.ui.house_fields`."""

    rules: Rules = Rules()  # noqa: RUF009
    min_bet: Hundredths = 10 * CHIP
    max_bet: Hundredths = 10_000 * CHIP
    seats: int = MAX_SEATS
    together: bool = False
    practice: bool = False
    hints: bool = True
    perfect_pairs: bool = False
    twenty_one_three: bool = False
    betting_seconds: int = 15
    turn_seconds: int = 30
    insurance_seconds: int = 10
    pace: Pace = Pace.NORMAL
    solo: SoloPlay = SoloPlay.ANYWHERE
    compact: bool = False
    four_colour: bool = False
    language: str = "auto"

    @property
    def side_bets(self) -> tuple[SideBet, ...]:
        return tuple(bet for bet, switch in SIDE_BET_SWITCHES.items() if getattr(self, switch) and not self.practice)

    def without_side_bets(self) -> "House":
        return self.changed(dict.fromkeys(SIDE_BET_SWITCHES.values(), "no"))

    def written(self) -> dict[str, str]:
        """Return every rule and option in the words that `changed` reads."""
        return self.rules.written() | {name: _write(getattr(self, name)) for name in _READERS}

    def changed(self, written: Mapping[str, str]) -> "House":
        rules = self.rules.changed({name: word for name, word in written.items() if name in CHOICES})
        options = {name: _READERS[name](word) for name, word in written.items() if name not in CHOICES}
        return replace(self, rules=rules, **options)


# The field of `House` that turns each side bet on.
SIDE_BET_SWITCHES = covering(
    SideBet, {SideBet.PERFECT_PAIRS: "perfect_pairs", SideBet.TWENTY_ONE_THREE: "twenty_one_three"}
)
AMOUNTS = tuple(name for name, kind in House.__annotations__.items() if kind == Hundredths)


def _write(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


_READERS: dict[str, Any] = {
    name: "yes".__eq__ if kind is bool else kind for name, kind in House.__annotations__.items() if name != "rules"
}


def _preset(min_bet: int = 10, max_bet: int = 10_000, **rules: Any) -> dict[str, str]:
    return Rules(**rules).written() | {"min_bet": str(chips(min_bet)), "max_bet": str(chips(max_bet))}


PRESETS = {
    "default": _preset(),
    "single deck": _preset(decks=1, soft17="hit", das=False, penetration=0),
    "atlantic city": _preset(decks=8, hands=4, surrender="late"),
    "european": _preset(peek=False, double="9-11", hands=2),
    "high roller": _preset(500, 100_000, hands=4, resplit_aces=True, surrender="late"),
}


@lru_cache(maxsize=1024)
def _layered(*layers: str) -> House:
    house = House()
    for layer in layers:
        house = house.changed(json.loads(layer))
    return house


def house_at(tx: Txn, place: Place) -> House:
    """Return the rules in force here: the server's, overridden by the channel's and then the thread's."""
    layers = tx.rows(
        "SELECT written FROM house_rules WHERE guild_id = ?1 AND channel_id IN (0, ?2, ?3) "
        "ORDER BY channel_id = ?2, channel_id",
        *(place.guild_id, place.channel_id, place.parent_id),
    )
    return _layered(*(written for (written,) in layers))


def overrides(tx: Txn, place: Place) -> dict[str, str]:
    """Return only what has been set for this very place."""
    row = tx.row(
        "SELECT written FROM house_rules WHERE guild_id = ? AND channel_id = ?", place.guild_id, place.channel_id
    )
    return json.loads(row[0]) if row else {}


def change(tx: Txn, place: Place, written: Mapping[str, str]) -> None:
    wanted = house_at(tx, place).changed(written).written()
    kept = overrides(tx, place) | dict(written)
    if kept.keys() & {"min_bet", "max_bet"}:  # a pair, so that a change in another layer can never cross them
        kept |= {name: wanted[name] for name in ("min_bet", "max_bet")}
    tx.run(
        "INSERT OR REPLACE INTO house_rules (guild_id, channel_id, written) VALUES (?, ?, ?)",
        place.guild_id,
        place.channel_id,
        json.dumps(kept),
    )


def reset(tx: Txn, place: Place) -> None:
    tx.run("DELETE FROM house_rules WHERE guild_id = ? AND channel_id = ?", place.guild_id, place.channel_id)
