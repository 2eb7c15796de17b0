"""How each locale writes numbers and its own name.

The facts are Unicode CLDR's, copied out of Babel by scripts/translations.py: Babel's own data would take 5 MB of
memory for English, and 2 MB more for each other locale that any player has used.
"""

import json
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("locales") / "conventions.json"


class Conventions(NamedTuple):
    decimal_mark: str
    group_mark: str
    percentage: str  # with {} for the number
    right_to_left: bool
    fractions_count_as: int  # gettext's plurals take only whole numbers
    own_name: str

    def written(self, number: Decimal | int) -> str:
        marks = {ord(","): self.group_mark, ord("."): self.decimal_mark, ord("-"): "−"}
        return f"{Decimal(number):,f}".translate(marks)


@lru_cache(maxsize=128)
def conventions(locale: str) -> Conventions:
    """Look up a Discord locale or a catalogue's language, falling back on English."""
    known, code = json.loads(FILE.read_text("utf-8")), locale.replace("-", "_")
    return Conventions(*next(known[each] for each in (code, code.partition("_")[0], "en") if each in known))
