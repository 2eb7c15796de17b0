"""How a tournament stands, for everyone and for one entrant."""

from dataclasses import dataclass
from typing import assert_never

from bot.features.tournaments import refusals
from bot.features.tournaments.rules import pool, prizes
from bot.features.tournaments.rules.prizes import FINALISTS, Standing
from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.entrants import Counts, Entrant
from bot.features.tournaments.store.tournaments import Progress, Tournament
from bot.store.casinos import players
from bot.store.casinos.players import Player
from bot.store.transactions import Txn
from bot.tables.table import Details

MAX_LISTED = 10


@dataclass(frozen=True)
class Overview(Details):
    event: Tournament
    organiser: Player
    counts: Counts
    listed: tuple[Standing, ...]  # the leaders or, in the sign-up, the latest to join

    @property
    def pool(self) -> int:
        return pool.total(self.event, self.counts.field)


@dataclass(frozen=True)
class Position(Details):
    event: Tournament
    entrant: Entrant
    rank: int
    field: int
    cut: int  # the score of the last place in the final


def _listed(tx: Txn, event: Tournament) -> list[Standing]:
    match event.progress:
        case Progress.SIGNING_UP:
            return [prizes.standing(each, 0) for each in entrants.latest(tx, event.id, MAX_LISTED)]
        case Progress.QUALIFYING | Progress.CUTTING:
            leaders = entrants.leading(tx, event.id, MAX_LISTED)
            return [prizes.standing(each, rank) for rank, each in enumerate(leaders, 1)]
        case Progress.FINAL:
            return prizes.standings(entrants.finalists(tx, event.id))
        case Progress.PAID | Progress.CANCELLED:
            placed = entrants.placed(tx, event.id, MAX_LISTED)
            return [prizes.standing(each, each.rank or 0, each.prize) for each in placed]
        case _:
            assert_never(event.progress)


def overview(tx: Txn, event: Tournament) -> Overview:
    organiser = players.named(tx, event.guild_id, event.organiser_id)
    return Overview(event, organiser, entrants.counts(tx, event.id), tuple(_listed(tx, event)))


def position(tx: Txn, guild_id: int, tournament_id: int, user_id: int) -> Position:
    event = tournaments.by_id(tx, tournament_id)
    if not event or event.guild_id != guild_id or event.progress is Progress.CANCELLED:
        raise refusals.TournamentOver
    if not (entrant := entrants.find(tx, event.id, user_id)):
        raise refusals.NotInTournament
    if event.progress is Progress.FINAL:
        rank = next(
            each.rank for each in prizes.standings(entrants.everyone(tx, event.id)) if each.player.id == user_id
        )
    else:
        rank = entrant.rank or 1 + entrants.count_ahead(tx, event.id, user_id)
    return Position(
        event, entrant, rank, entrants.counts(tx, event.id).field, entrants.score_at(tx, event.id, FINALISTS)
    )


def still_to_qualify(tx: Txn, guild_id: int, user_id: int) -> Position | None:
    """Return a player's position in any of the server's qualifiers in which they have rounds left to play."""
    for event in tournaments.open_in(tx, guild_id):
        entrant = entrants.find(tx, event.id, user_id) if event.progress is Progress.QUALIFYING else None
        if entrant and not entrant.is_done:
            return position(tx, guild_id, event.id, user_id)
    return None
