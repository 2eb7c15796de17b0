"""The answer to /fair: the hashes on show, and the proof of a retired shoe."""

from collections.abc import Iterator

from bot.features.fairness.rules import Proof
from bot.features.fairness.store import Retired
from bot.tables.view import TableView
from bot.ui.panels.table_choice import TableNames, table_menu
from bot.ui.parts import Attached, Message, button, divider, message, route, row, text
from bot.ui.user_text import inert, quoted
from bot.ui.words import Words

SHORT_HASH_LENGTH = 12  # enough to tell a casino's shoes apart


def _live(_: Words, view: TableView, name: str, added: str | None) -> Iterator[str]:
    yield f"### {inert(name)}"
    if view.shoe_hash:
        yield "**" + _("The shoe in play") + f"**\n`{view.shoe_hash}`"
        yield "-# " + _("Its seed stays secret until it is retired or the table closes.")
    yield "**" + _("The next shoe") + f"**\n`{view.next_hash}`"
    yield added or "-# " + _("Mix words of your own into it with `/fair phrase`.")


def _retired(_: Words, proof: Proof, table_name: str | None) -> Iterator[str]:
    first, last = _.count(proof.rounds[0].number), _.count(proof.rounds[-1].number)
    if first == last:
        title = _("The retired shoe of round {number}", number=first)
    else:
        title = _("The retired shoe of rounds {first} to {last}", first=first, last=last)
    yield f"**{title}**" + (f" · {inert(table_name)}" if table_name else "")
    yield _("Hash: {hash}", hash=f"`{proof.hash}`")
    yield _("Seed: {seed}", seed=f"`{proof.shoe.seed}`")
    yield "-# " + _("`blackjack-bot verify` checks every card in this file, offline.")


def fair_message(
    _: Words, view: TableView | None, tables: TableNames, retired: Retired | None, phrase: str | None
) -> Message:
    proof = retired.proof if retired else None
    dealt_at = tables.get(retired.table_id, _("Another table")) if retired and view else None
    how = _(
        "A shoe's order comes from a secret seed, mixed with your clicks and phrases. The table shows the seed's hash "
        "before the first card, so no card can be changed afterwards without it showing."
    )
    added = _("Your phrase {phrase} goes into the next shoe.", phrase=quoted(phrase)) if phrase else None
    return message(
        text(_, "### " + _("Check the shuffle"), None if added else how),
        divider(),
        text(_, *_live(_, view, tables[view.id], added)) if view else None,
        table_menu("fair", tables, view.id) if view else None,
        divider() if view else None,
        text(_, *_retired(_, proof, dealt_at)) if proof else text(_, _("No shoe has been retired here yet.")),
        Attached(f"shoe-{proof.hash[:SHORT_HASH_LENGTH]}.json", proof.to_json()) if proof else None,
        text(_, "-# " + _("What this can't prove: whoever hosts the bot knows the seed, and could look at the cards.")),
        None if view else row(button(_("Play solo"), route("solo"))),  # its hash is then on show before any bet
    )
