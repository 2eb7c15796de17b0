"""The base of every "no" that a player can be given. `bot.ui.refusals` puts each into words."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform()
class Refusal(Exception):
    """A subclass lists its facts as fields. Raised inside a transaction, it undoes all of that transaction."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)
