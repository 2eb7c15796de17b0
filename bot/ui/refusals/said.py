"""A sentence for each kind of refusal, or its singular and plural."""

from bot.refusal import Refusal

Said = dict[type[Refusal], str | tuple[str, str]]
