"""The SQL of the shop feature, and the tables that it declares to the core."""

from bot.store.stored_data import OF_THE_PLAYER, DeletionStage, StoredTable, purge_by_key, server_table

TABLES = (
    StoredTable(
        "purchases",
        download={"purchases": f"SELECT * FROM purchases WHERE {OF_THE_PLAYER} ORDER BY id"},
        deletion={
            DeletionStage.SLICED: (
                f"DELETE FROM purchases WHERE id IN (SELECT id FROM purchases WHERE {OF_THE_PLAYER} LIMIT :limit)",
            )
        },
        purge=purge_by_key("purchases", "id"),
    ),
    server_table("roles_for_sale", "id"),
    server_table("shops", "guild_id"),
)
