"""A page counts and skips rows by the thousand, which is quick only if it never leaves an index."""

import time
from contextlib import closing

import pytest

from benchmarks.support import scratch
from bot.features.standings.store import leaderboards
from bot.features.standings.store.leaderboards import Board
from bot.store.transactions import Txn


@pytest.mark.parametrize("board", Board)
def test_a_board_is_listed_in_order_from_an_index_alone(tmp_path, board):
    with closing(scratch.connect(tmp_path / "casino.db")) as connection:
        asked = []
        connection.set_trace_callback(asked.append)
        leaderboards.leaders(tx := Txn(connection, time.time()), 1, board)
        plan = [step for *_, step in tx.rows(f"EXPLAIN QUERY PLAN {asked[-1]}")]
    if board is Board.CHIPS:  # the few who have chips on tables are sorted, and merged with the rest
        assert plan[:2] == ["MERGE (UNION ALL)", "LEFT"]
        assert "INTEGER PRIMARY KEY" in plan[plan.index("RIGHT") + 1]
        plan = plan[2 : plan.index("RIGHT")]
    assert "COVERING INDEX" in plan[0]
    assert not any("TEMP B-TREE" in step for step in plan)
