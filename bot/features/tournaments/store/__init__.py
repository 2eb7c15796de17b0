"""The SQL of the tournaments feature, and the tables that it declares to the core."""

from bot.store.stored_data import OF_THE_PLAYER, DeletionStage, StoredTable, purge_by_key

_ORGANISED = "FROM tournaments WHERE +guild_id = :guild_id AND organiser_id = :user_id"

TABLES = (
    StoredTable(
        "entrants",
        download={"tournaments_entered": f"SELECT * FROM entrants WHERE {OF_THE_PLAYER} ORDER BY id"},
        deletion={
            DeletionStage.SLICED: (
                f"DELETE FROM entrants WHERE id IN (SELECT id FROM entrants WHERE {OF_THE_PLAYER} LIMIT :limit)",
            )
        },
        purge=purge_by_key("entrants", "id"),
    ),
    StoredTable(
        "tournaments",
        download={"tournaments_organised": f"SELECT id, plan, progress {_ORGANISED}"},
        deletion={
            DeletionStage.SLICED: (
                f"UPDATE tournaments SET organiser_id = NULL WHERE id IN (SELECT id {_ORGANISED} LIMIT :limit)",
            )
        },
        purge=purge_by_key("tournaments", "id"),
    ),
)
