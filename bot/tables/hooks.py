"""The points in a table's step at which features act. Every hook runs inside the step's transaction."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from bot.game.record import Record
from bot.store.casinos.players import Player
from bot.store.ledger import Account, TableRound
from bot.store.outfits import Outfit
from bot.store.transactions import Txn

if TYPE_CHECKING:
    from bot.tables.table import Table


class PaidSeat(NamedTuple):
    """A seat whose payout has just entered the ledger. `record.stakes` says whether it played for chips."""

    wallet: Account  # the player's own account in the casino, whatever they bet from
    round: TableRound
    record: Record
    seat: int
    is_private: bool  # only its player saw the round


class Award(NamedTuple):
    """Something that players have just earned, which the table tells of. Its words are still to be translated."""

    name: str
    feat: str
    players: tuple[Player, ...]  # the first few
    more: int


class Tally(NamedTuple):
    """A player's net over several rounds, which the table shows between them. Its name is still to be translated."""

    name: str
    net: int
    is_leading: bool


class TableHooks(NamedTuple):
    when_paid: tuple[Callable[[Txn, PaidSeat], None], ...] = ()
    # Given a table with seats whose round has been paid and stored as `table.last`, and that round's record.
    after_round: tuple[Callable[[Txn, "Table", Record], None], ...] = ()
    # Given the id of a table that has lost its last player, as they have left or it has closed.
    when_vacated: tuple[Callable[[Txn, int], None], ...] = ()
    # Given a table that shows a result. Each returns the tallies of players there, by their ids.
    tallies: tuple[Callable[[Txn, "Table"], Mapping[int, Tally]], ...] = ()
    # Given the wallet of a player who is about to join a round for chips. Each may refuse them.
    before_betting: tuple[Callable[[Txn, Account], None], ...] = ()
    # Given a casino. Each returns the players there who may have no bet or buy-in waiting.
    sitting_out: tuple[Callable[[Txn, int], Iterable[int]], ...] = ()
    # Given an account that cannot cover the smallest bet, and that bet. Each may raise a more helpful refusal.
    when_short_of_chips: tuple[Callable[[Txn, Account, int], None], ...] = ()
    # Given a casino and the players who have just come to a table.
    outfits: tuple[Callable[[Txn, int, Collection[int]], Mapping[int, Outfit]], ...] = ()
    # Given a casino and a table's latest round, between rounds.
    awards: tuple[Callable[[Txn, int, TableRound, float], Iterable[Award]], ...] = ()
    # Given a player who is being deleted or banned. Each lists the tables that keep them in rows of a feature's own.
    tables_keeping: tuple[Callable[[Txn, Account], Iterable[int]], ...] = ()


def combined(hooks: Iterable[TableHooks]) -> TableHooks:
    return TableHooks(*(sum(of_one_point, ()) for of_one_point in zip(*hooks, strict=True)))
