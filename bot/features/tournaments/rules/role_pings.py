"""Whether a scheduled tournament may ping the role that the admins chose."""

from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.tournaments import Progress
from bot.store.transactions import Txn

REST_SECONDS = 20 * 3600  # after any ping on the server, before an organiser's tournament may have one
RETRY_SECONDS = 120  # Discord drops a message that is sent again only for a few minutes


def claim(tx: Txn, tournament_id: int) -> bool:
    """Return whether to send the ping now. The first try is stored before it is made, so that none comes twice."""
    event = tournaments.by_id(tx, tournament_id)
    if not event or event.is_role_ping_over or event.progress is not Progress.SIGNING_UP:
        return False
    plan = event.plan
    if not plan.is_official or (plan.starts_at or 0) <= tx.now or entrants.counts(tx, event.id).field >= plan.size:
        return False
    if event.role_pinged_at is not None:
        return tx.now < event.role_pinged_at + RETRY_SECONDS
    if not plan.is_by_an_admin and tournaments.pinged_role_since(tx, event.guild_id, tx.now - REST_SECONDS):
        return False
    tournaments.change(tx, event, role_pinged_at=tx.now)
    return True
