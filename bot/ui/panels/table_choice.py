"""The menu with which a player says which of a channel's tables they mean."""

from collections.abc import Mapping

from bot.ui.parts import MAX_CHOSEN, Item, menu, route, row

NO_TABLE = 0  # in place of a table's id

TableNames = Mapping[int, str]


def table_menu(handler: str, tables: TableNames, chosen: int) -> Item | None:
    """Return the menu, or None where there is nothing to choose."""
    options = {str(table_id): name for table_id, name in list(tables.items())[:MAX_CHOSEN]}
    return row(menu(route(handler), options, str(chosen))) if len(options) > 1 else None
