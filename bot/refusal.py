"""The base of every "no" that a player can be given. `bot.ui.refusals` puts each into words."""

from dataclasses import dataclass
from typing import Annotated, dataclass_transform

# A fact's type says how it is written.
Chips = Annotated[int, "hundredths of a chip"]
Stack = Annotated[int, "the same in a tournament, where they are not the currency"]
Count = Annotated[int, "the number that decides the sentence's plural form"]
Moment = Annotated[float, "seconds since 1970"]
Portion = Annotated[float, "a part of 1"]
UserId = Annotated[int, "a person"]
RoleId = Annotated[int, "a role"]
LongText = Annotated[str, "something that someone wrote, shown whole"]
ChannelIds = Annotated[tuple[int, ...], "channels"]
Examples = Annotated[tuple[str, ...], "things that could be typed instead"]


@dataclass_transform()
class Refusal(Exception):
    """A subclass lists its facts as fields. Raised inside a transaction, it undoes all of that transaction."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)
