"""Makes a forgotten entry in a table fail at import, as `assert_never` makes a forgotten case fail the type check."""

from collections.abc import Iterable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def covering(keys: Iterable[K], table: dict[K, V]) -> dict[K, V]:
    """Return the table, having checked that its keys are exactly these: usually the members of an enum."""
    expected = list(keys)
    if missing := [key for key in expected if key not in table]:
        raise TypeError(f"this table needs an entry for {', '.join(map(repr, missing))}")
    if extra := [key for key in table if key not in expected]:
        raise TypeError(f"this table has an entry for something that does not exist: {', '.join(map(repr, extra))}")
    return table
