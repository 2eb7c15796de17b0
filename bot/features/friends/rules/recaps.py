"""What the recap of an evening tells. It is read from the evening's own rows and one stored round."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from bot.features.achievements import Achievement
from bot.features.friends.rules.evenings import regulars, shown_parts
from bot.features.friends.rules.highlights import Feat, highlight
from bot.features.friends.rules.visibility import is_shown
from bot.features.friends.store import rivalries
from bot.features.friends.store.evenings import Evening, Part
from bot.game.chips import CHIP, chips
from bot.refusal import Refusal
from bot.store.casinos import players
from bot.store.casinos.players import NOBODY, Player
from bot.store.ledger import Account
from bot.store.play import rounds
from bot.store.play.rounds import Play
from bot.store.refusals import NoSuchRound
from bot.store.transactions import Txn
from bot.tables.hooks import Award
from bot.translatable import N_

MAX_NAMED = 3  # of those who share an honour or an achievement
SHARE_OF_DECISIONS = Fraction(1, 3)  # of the most that anybody made, so that three of three do not beat 49 of 50


class ReplayGone(Refusal):
    said = N_("That hand can no longer be shown.")


class Finish(NamedTuple):
    rank: int  # those who tie share one
    player: Player
    part: Part

    @property
    def luck(self) -> int:
        """What the cards alone gave or took, to the nearest whole chip."""
        return chips(round(self.part.luck / CHIP))


class HandOfTheNight(NamedTuple):
    finish: Finish
    play: Play
    feat: Feat


class Series(NamedTuple):
    """The evenings that each of two players has finished ahead of the other."""

    one: Finish
    other: Finish
    won: int
    lost: int


class Recap(NamedTuple):
    rounds: int
    finishes: list[Finish]  # the best first
    hand: HandOfTheNight | None
    best_played: list[Finish]  # each of these has several players if nothing tells them apart
    luckiest: list[Finish]
    series: Series | None
    awards: list[Award]

    @property
    def winners(self) -> list[Finish]:
        """Those with the best net, unless nobody beat the house."""
        return [each for each in self.finishes if each.rank == 1 and each.part.net > 0]


def _hand_of_the_night(tx: Txn, guild_id: int, finishes: list[Finish]) -> HandOfTheNight | None:
    """Find the most notable hand. A tie goes to whoever finished lower, who has less else to show."""
    finish = max(reversed(finishes), key=lambda each: each.part.best_score)
    with suppress(NoSuchRound):  # nobody won a hand, or it has been pruned
        play = rounds.play(tx, guild_id, finish.player.id, finish.part.best_round_id or 0)
        if found := highlight(play.record, play.seat):
            return HandOfTheNight(finish, play, found.feat)
    return None


def _best_played(compared: list[Finish]) -> list[Finish]:
    """Return those with the largest share of right decisions and, among them, the most."""
    enough = SHARE_OF_DECISIONS * max(each.part.decisions for each in compared)
    marks = [
        ((Fraction(each.part.correct, each.part.decisions), each.part.decisions), each)
        for each in compared
        if each.part.correct and each.part.decisions >= enough
    ]
    best = max((mark for mark, _ in marks), default=None)
    return [each for mark, each in marks if mark == best]


def _series(tx: Txn, guild_id: int, one: Finish, other: Finish) -> Series | None:
    """Return how the first two stand over all their evenings, once tonight's is not the only one."""
    rivalry = rivalries.between(tx, Account(guild_id, one.player.id), other.player.id)
    won, lost = rivalry.evenings_won, rivalry.evenings_lost
    return Series(one, other, won, lost) if won + lost > 1 else None


def _awards(finishes: list[Finish]) -> Iterator[Award]:
    earners: defaultdict[Achievement, list[Player]] = defaultdict(list)
    for finish in finishes:
        for name in filter(None, finish.part.earned.split(",")):
            earners[Achievement(name)].append(finish.player)
    for earned, who in earners.items():
        yield Award(earned.label, earned.feat, tuple(who[:MAX_NAMED]), len(who[MAX_NAMED:]))


def recap_of(tx: Txn, evening: Evening) -> Recap | None:
    """Return an evening's recap, or None if too few of its players may still be shown."""
    parts = shown_parts(tx, evening)
    if not (regular_ids := {part.user_id for part in regulars(parts)}):
        return None
    nets = [part.net for part in parts]
    finishes = [
        Finish(nets.index(part.net) + 1, players.named(tx, evening.guild_id, part.user_id), part) for part in parts
    ]
    compared = [each for each in finishes if each.player.id in regular_ids]
    most_luck = max(each.luck for each in finishes)
    return Recap(
        evening.rounds,
        finishes,
        _hand_of_the_night(tx, evening.guild_id, finishes),
        _best_played(compared),
        [each for each in finishes if each.luck == most_luck],
        _series(tx, evening.guild_id, *compared[:2]),
        list(_awards(finishes)),
    )


def round_to_watch(tx: Txn, guild_id: int, user_id: int, round_id: int) -> tuple[Play, list[Player]]:
    """Return a player's round with who sat where, for anybody to watch. Those who may not be shown have no name."""
    with suppress(NoSuchRound):
        if is_shown(tx, guild_id, user_id):
            play = rounds.play(tx, guild_id, user_id, round_id)
            return play, [each if is_shown(tx, guild_id, each.id) else NOBODY for each in rounds.players_in(tx, play)]
    raise ReplayGone
