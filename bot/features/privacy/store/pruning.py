"""Keeps the file from growing for ever. Balances, statistics and standings do not depend on what goes.

Each function does one slice from a cursor, and returns the next cursor, or nothing once all that is left is recent.
"""

import json

from bot.store import jobs
from bot.store.ledger import Reason
from bot.store.transactions import Txn


def _shoe_of(tx: Txn, guild_id: int, table_id: int, number: int) -> tuple[int, int] | None:
    """Return the first and last round of the shoe that dealt this round, or None while it is still in play."""
    at_table = "guild_id = ? AND table_id = ?"
    shoe = tx.row(
        f"SELECT first_round, last_round FROM shoes WHERE {at_table} AND first_round <= ? "
        "ORDER BY first_round DESC LIMIT 1",
        *(guild_id, table_id, number),
    )
    if shoe and number <= shoe[1]:
        return shoe[0], shoe[1]
    in_play = "is_open AND CASE WHEN json_valid(state) THEN json_extract(state, '$.shoe_since') <= ? END"
    is_live = tx.row(f"SELECT 1 FROM tables WHERE id = ? AND {in_play}", table_id, number)
    return None if is_live else (number, number)  # a table that was refunded retired no shoe


def _thin_crowd(tx: Txn, round_id: int) -> int:
    """Delete some of a crowd round's players, who are too many to go at once. The proof needs only the round."""
    some = "SELECT guild_id, user_id, round_id FROM plays WHERE round_id = ? AND graded LIMIT ?"
    return tx.run(
        f"DELETE FROM plays WHERE (guild_id, user_id, round_id) IN ({some})", round_id, jobs.max_rows()
    ).rowcount


def prune_rounds(tx: Txn, after: int, before: float) -> int | None:
    """Delete old rounds by whole shoes, so that every proof left is complete. An ungraded round keeps its shoe."""
    budget = jobs.SLICE // 2  # in rounds, each of which takes its plays with it
    while budget > 0:
        row = tx.row(
            "SELECT id, guild_id, table_id, number, at, json_array_length(record, '$.seats') = 0 FROM rounds "
            "WHERE id > ? ORDER BY id LIMIT 1",
            after,
        )
        if not row or row[4] >= before:
            return None
        round_id, guild_id, table_id, number, _, is_a_crowds = row
        if is_a_crowds and _thin_crowd(tx, round_id):
            return after
        after, budget, span = round_id, budget - 1, _shoe_of(tx, guild_id, table_id, number)
        if not span or (is_a_crowds and number < span[1]):  # a crowd's shoe goes once its last round is empty
            continue
        these, values = "guild_id = ? AND table_id = ? AND number BETWEEN ? AND ?", (guild_id, table_id, *span)
        ids = f"SELECT id FROM rounds WHERE {these}"
        if tx.row(f"{ids} AND at >= ?", *values, before):
            continue
        if tx.row(f"SELECT 1 FROM plays INDEXED BY plays_by_round WHERE round_id IN ({ids}) AND NOT graded", *values):
            continue
        tx.run(f"DELETE FROM plays WHERE round_id IN ({ids})", *values)
        budget -= tx.run(f"DELETE FROM rounds WHERE {these}", *values).rowcount
        tx.run("DELETE FROM shoes WHERE guild_id = ? AND table_id = ? AND first_round = ?", guild_id, table_id, span[0])
    return after


def fold_entries(tx: Txn, after: int, before: float) -> int | None:
    """Fold each account's old entries into one, in the place of the first, so they still add up to its balance."""
    rows = tx.rows(
        "SELECT id, account_id, amount, reason, at FROM entries WHERE id > ? ORDER BY id LIMIT ?", after, jobs.SLICE
    )
    folded = []
    for entry_id, account_id, amount, reason, at in rows:
        if reason == Reason.CARRIED or at >= before:
            continue
        carried = f"account_id = ? AND reason = '{Reason.CARRIED}'"
        if tx.run(f"UPDATE entries SET amount = amount + ?, at = ? WHERE {carried}", amount, at, account_id).rowcount:
            folded.append(entry_id)
        else:
            blank = "in_play = 0, key = NULL, other_id = NULL, note = NULL"
            tx.run(f"UPDATE entries SET reason = ?, {blank} WHERE id = ?", Reason.CARRIED, entry_id)
    tx.run("DELETE FROM entries WHERE id IN (SELECT value FROM json_each(?))", json.dumps(folded))
    is_recent = [at >= before and reason != Reason.CARRIED for *_, reason, at in rows]
    return None if all(is_recent) else rows[-1][0]
