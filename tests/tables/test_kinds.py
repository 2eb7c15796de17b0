"""A kind of table that the core has never heard of."""

from dataclasses import dataclass

import pytest

from bot.cli.additions import STORED
from bot.place import Place
from bot.store.database import Database
from bot.store.play import table_rows
from bot.tables import flow, limits
from bot.tables.flow import Opening
from bot.tables.hooks import TableHooks
from bot.tables.refusals import TooManyTables
from bot.tables.seatings.shared import Shared
from bot.tables.steps import Steps


@dataclass
class Novel(Shared):
    kind: str = "novel"


async def test_a_new_kind_is_stored_and_counts_towards_the_limit_that_its_traits_name(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ON_A_SERVER", 1)
    steps, place = Steps([Shared, Novel], TableHooks()), Place(1, 2)

    def open_one(tx, seating):
        table_id = table_rows.add(tx, place.guild_id, place.channel_id, seating.kind)
        steps.take_step(tx, table_id, lambda tx, table: flow.open_table(tx, table, Opening(place), seating))
        return steps.take_step(tx, table_id, flow.redraw)[1].view

    database = Database(tmp_path / "kinds.db", lambda: 1e9, STORED.faults)
    await database.open()
    try:
        assert isinstance((await database.run(open_one, Novel())).seating, Novel)
        with pytest.raises(TooManyTables):
            await database.run(open_one, Shared())
    finally:
        await database.close()
