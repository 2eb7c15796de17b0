"""How a locale writes numbers, from Babel."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError, localedata, numbers


class Conventions(NamedTuple):
    decimal_mark: str
    group_mark: str
    percentage: str  # with {} for the number
    right_to_left: bool
    plural_form: Callable[[Decimal | int], str]

    def written(self, number: Decimal | int) -> str:
        return f"{Decimal(number):,f}".translate(
            {ord(","): self.group_mark, ord("."): self.decimal_mark, ord("-"): "−"}
        )

    def whole_number_like(self, number: Decimal) -> int:
        """One that takes the same plural, as gettext knows no fractions. Russian's take the form that 2 does."""
        if number == int(number):
            return int(number)
        return next((whole for whole in (1, 5, 100) if self.plural_form(whole) == self.plural_form(number)), 2)


@lru_cache(maxsize=128)
def conventions(code: str) -> Conventions:
    """For a Discord locale or a catalogue's language."""
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        locale = Locale("en")
    found = Conventions(
        decimal_mark=numbers.get_decimal_symbol(locale),
        group_mark=numbers.get_group_symbol(locale),
        percentage=numbers.format_percent(0, locale=locale).replace("0", "{}"),
        right_to_left=locale.text_direction == "rtl",
        plural_form=locale.plural_form,
    )
    localedata._cache.clear()  # Babel would keep about 2 MB for each locale that any player has ever used.
    return found
