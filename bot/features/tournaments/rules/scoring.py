"""The stacks of the qualifier and of the final, as their tables report them."""

from bot.features.tournaments.rules.prizes import FINALISTS
from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.entrants import NO_SCORE
from bot.features.tournaments.store.tournaments import Progress, Tournament
from bot.store.casinos.players import Player
from bot.store.transactions import Txn
from bot.tables.seatings.match import MIN_BET, STACK


def _score(event: Tournament, stack: int, played: int) -> int:
    return max(0, stack - MIN_BET * (event.plan.rounds - played))


def open_qualifier(tx: Txn, event: Tournament) -> None:
    entrants.change_all(tx, event.id, stack=STACK, score=NO_SCORE, is_to_be_called=True)
    tournaments.change(tx, event, progress=Progress.QUALIFYING, due_at=tx.now + event.plan.qualifier_seconds)


def report_qualifier(tx: Txn, event: Tournament, user_id: int, stack: int, played: int) -> None:
    if event.progress in (Progress.QUALIFYING, Progress.CUTTING):
        is_done, score = played == event.plan.rounds or stack < MIN_BET, _score(event, stack, played)
        entrants.change(
            tx,
            event.id,
            user_id,
            stack=stack,
            played=played,
            is_done=is_done,
            score=score,
            scored_at=tx.now,
            has_played=True,
        )
        tx.tables_affected.add(event.table_id)


def open_final(tx: Txn, event: Tournament) -> list[Player]:
    """Start the final, and return the finalists in seat order. With no qualifier, they sit as they signed up."""
    through = entrants.leading(tx, event.id, FINALISTS) if event.has_qualifier else entrants.everyone(tx, event.id)
    finalists = [entrant.player for entrant in through]
    entrants.change_all(tx, event.id, is_to_be_called=False)
    for player in finalists:
        entrants.change(tx, event.id, player.id, final_stack=STACK, is_to_be_called=True)
    tournaments.change(tx, event, progress=Progress.FINAL)
    return finalists


def report_final(tx: Txn, event: Tournament, user_id: int, stack: int, number: int) -> None:
    """Store a finalist's stack after round `number`."""
    entrants.change(tx, event.id, user_id, final_stack=stack, out_in=number if stack < MIN_BET else 0)


def void_final(tx: Txn, event: Tournament, user_id: int) -> None:
    """Drop the stack that the table has played for a finalist, who then ranks by the qualifier, or last if none."""
    entrants.change(tx, event.id, user_id, final_stack=None, out_in=0)
    if not event.has_qualifier:
        entrants.change(tx, event.id, user_id, score=NO_SCORE)
