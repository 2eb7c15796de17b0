"""Checks a shoe's proof."""

from typing import BinaryIO

import click

from bot.features.fairness.rules import MAX_BYTES, BadProof, read_proof


@click.command(short_help="Check a shoe's proof file from /fair.")
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> None:
    """Rebuild the shoe in a proof FILE from /fair, and check every card dealt."""
    try:
        proof = read_proof(file.read(MAX_BYTES + 1))
        cards = proof.check()
    except BadProof as fault:
        raise click.ClickException(f"the proof fails: {fault}") from None
    first, last = proof.rounds[0].number, proof.rounds[-1].number
    click.echo(f"The proof holds: all {cards} cards of rounds {first} to {last} are those that the seed gives.")
    click.echo(f"Check that the table showed this hash before round {first}: {proof.hash}")
