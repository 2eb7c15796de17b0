"""What this feature adds to the core."""

from bot.features import achievements
from bot.features.standings import store
from bot.features.standings.store import seasons, stats, week_stats
from bot.game.record import Stakes
from bot.store.jobs import JobKind
from bot.store.stored_data import StoredData
from bot.store.transactions import Txn
from bot.tables.hooks import PaidSeat, TableHooks
from bot.ui.additions import Additions


def _count_round(tx: Txn, paid: PaidSeat) -> None:
    """Add a round for chips to its player's statistics, and award any streak of wins that it completes."""
    wallet, record, seat = paid.wallet, paid.record, paid.seat
    if record.stakes is Stakes.CHIPS:
        is_blackjack = record.seats[seat].hands[0].is_blackjack
        streak = stats.add_round(tx, wallet.guild_id, wallet.user_id, record.net(seat), is_blackjack)
        achievements.award(tx, wallet, achievements.of_wins(streak), paid.round)
        week_stats.add_round(tx, wallet, record.net(seat), paid.is_private)


ADDITIONS = Additions(
    at_tables=TableHooks(when_paid=(_count_round,)),
    stored=StoredData(
        store.TABLES, long_jobs={JobKind.SEASON: seasons.season_slice}, holdovers=(stats.hold_over_losses,)
    ),
)
