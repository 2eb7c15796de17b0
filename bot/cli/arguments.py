"""Options that several commands share."""

from collections.abc import Callable
from typing import Any

import click

from bot.game.cards import parse_card, parse_cards
from bot.game.rules import parse_rules


class Parsed(click.ParamType[Any]):
    """Reads an option with a function whose ValueError says what is wrong with it."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except ValueError as error:
            self.fail(str(error), param, ctx)


CARD = Parsed("card", parse_card)
CARDS = Parsed("cards", parse_cards)

rules_option = click.option(
    "--rules",
    type=Parsed("rules", parse_rules),
    default="",
    help='Changes to the default rules, such as "decks=1,soft17=hit".',
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def whole_numbers(text: str, least: int, most: int) -> tuple[int, ...]:
    for word in words(text):
        if not (word.isascii() and word.isdigit() and len(word) <= len(str(most)) and least <= int(word) <= most):
            raise ValueError(f"{word!r} is not a whole number from {least} to {most}")
    return tuple(map(int, words(text)))
