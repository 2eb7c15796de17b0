"""Single values that belong to the whole bot."""

from bot.store.transactions import Txn


def read(tx: Txn, name: str) -> str | None:
    row = tx.row("SELECT value FROM facts WHERE name = ?", name)
    return str(row[0]) if row else None


def write(tx: Txn, name: str, value: str) -> None:
    tx.run("INSERT OR REPLACE INTO facts (name, value) VALUES (?, ?)", name, value)
