"""The base of every "no" that a player can be given. Each kind has its facts and its sentence together."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, ClassVar, NamedTuple, Self, dataclass_transform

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


class Carries(Enum):
    """Whether a button takes a refused bet to another table."""

    NOTHING = auto()
    NO_BET_YET = auto()  # its handler takes one as a last argument
    A_BET = auto()


class Offer(NamedTuple):
    """A button under a refusal, which does what the refusal suggests."""

    label: str
    route: str
    amount: int = 0  # of chips, for a label that has a place for one
    carries: Carries = Carries.NOTHING


@dataclass_transform()
class Refusal(Exception):
    """A request that cannot be met.

    A subclass lists its facts as fields. Raised inside a transaction, it undoes all of that transaction.
    """

    said: ClassVar[str | tuple[str, str]]  # its sentence, with a place for each fact; or its singular and plural
    offers: ClassVar[tuple[Offer, ...]] = ()

    def __init_subclass__(cls) -> None:
        if "said" not in vars(cls):
            raise TypeError(f"the refusal {cls.__name__} has no sentence")
        dataclass(eq=False)(cls)

    def offering(self, *offers: Offer) -> Self:
        """Return this refusal with these buttons in place of those that its kind usually has."""
        vars(self)["offers"] = offers
        return self
