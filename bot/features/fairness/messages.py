"""The answer to /fair: the hashes on show, and the proof of a retired shoe."""

from collections.abc import Iterator

from bot.features.fairness.rules import Proof
from bot.tables.view import TableView
from bot.ui.parts import Attached, Message, button, divider, message, route, row, text
from bot.ui.user_text import quoted
from bot.ui.words import Words

SHORT_HASH_LENGTH = 12  # enough to tell a casino's shoes apart


def _live(_: Words, view: TableView) -> Iterator[str]:
    if view.shoe_hash:
        yield "**" + _("The shoe in play") + f"**\n`{view.shoe_hash}`"
        yield "-# " + _("Its seed stays secret until it is retired or the table closes.")
    yield "**" + _("The next shoe") + f"**\n`{view.next_hash}`"
    yield "-# " + _("Mix words of your own into it with `/fair phrase`.")


def _retired(_: Words, proof: Proof) -> Iterator[str]:
    rounds = {"first": _.count(proof.rounds[0].number), "last": _.count(proof.rounds[-1].number)}
    yield "**" + _("The retired shoe of rounds {first} to {last}", **rounds) + "**"
    yield _("Hash: {hash}", hash=f"`{proof.hash}`")
    yield _("Seed: {seed}", seed=f"`{proof.shoe.seed}`")
    yield "-# " + _("`blackjack-bot verify` checks every card in this file, offline.")


def fair_message(_: Words, view: TableView | None, proof: Proof | None, phrase: str | None) -> Message:
    how = _(
        "A shoe's order comes from a secret seed, mixed with your clicks and phrases. The table shows the seed's hash "
        "before the first card, so no card can be changed afterwards without it showing."
    )
    added = _("Your phrase {phrase} goes into the next shoe.", phrase=quoted(phrase)) if phrase else how
    return message(
        text(_, "### " + _("Check the shuffle"), added),
        divider(),
        text(_, *_live(_, view)) if view else None,
        divider() if view else None,
        text(_, *_retired(_, proof)) if proof else text(_, _("No shoe has been retired here yet.")),
        Attached(f"shoe-{proof.hash[:SHORT_HASH_LENGTH]}.json", proof.to_json()) if proof else None,
        text(_, "-# " + _("What this can't prove: whoever hosts the bot knows the seed, and could look at the cards.")),
        None if view else row(button(_("Play solo"), route("solo"))),  # its hash is then on show before any bet
    )
