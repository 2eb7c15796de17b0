"""Why a proof cannot be shown."""

from bot.refusal import Refusal
from bot.translatable import N_


class NotAHash(Refusal):
    said = N_("Give a shoe's hash, or at least its first 8 characters, as the table shows it.")


class NoSuchShoe(Refusal):
    said = N_("No retired shoe in this casino has that hash. A shoe's seed stays secret until it is retired.")
