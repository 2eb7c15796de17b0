"""A table's shoes: the next seed is always chosen ahead, and a seed is given away only once its shoe is retired."""

from bot.game.shoe import Shoe
from bot.store.casinos.members import enrol
from bot.store.play import rounds
from bot.store.transactions import Txn
from bot.tables import refusals
from bot.tables.state import Click, News, Note, Stage, new_seed
from bot.tables.table import Table

MAX_CLICKS = 16  # the latest, whose ids are mixed into the next shoe
MAX_PHRASES = 20  # one a player, mixed in likewise


def add_click(table: Table, click: Click) -> None:
    table.clicks = [*table.clicks[1 - MAX_CLICKS :], click.id]


def add_phrase(tx: Txn, table: Table, click: Click, phrase: str) -> None:
    if table.stage is Stage.CLOSED:
        raise refusals.TableClosed
    if click.player.id not in table.phrases and len(table.phrases) >= MAX_PHRASES:
        raise refusals.TooManyPhrases(MAX_PHRASES)
    enrol(tx, table.place.guild_id, click.player)
    table.phrases[click.player.id] = phrase


def load_shoe(table: Table) -> None:
    """Have a shoe ready for the round about to be dealt."""
    if table.shoe is None:
        mix = (*map(str, table.clicks), *table.phrases.values())
        table.shoe, table.dealt, table.shoe_since = Shoe(table.next_seed, table.house.rules.decks, mix), 0, table.round
        table.next_seed, table.clicks, table.phrases = new_seed(), [], {}
        if table.house.rules.penetration:
            table.notes.append(Note(News.SHUFFLED))


def retire_shoe(tx: Txn, table: Table) -> None:
    if table.shoe:
        rounds.retire_shoe(tx, table.recorded_place, table.id, table.shoe, table.shoe_since, table.round)
        table.shoe, table.dealt, table.shoe_is_doubtful = None, 0, False


def salvage_shoe(tx: Txn, table: Table) -> None:
    """Retire the shoe of a table that is being abandoned, so that the rounds that it finished have their proof."""
    finished = rounds.last_number(tx, table.place.guild_id, table.id)
    if table.shoe and finished >= table.shoe_since:
        rounds.retire_shoe(tx, table.recorded_place, table.id, table.shoe, table.shoe_since, finished)


def discard(tx: Txn, table: Table, drawn: int) -> None:
    """Count the cards that a finished round has used, and retire the shoe if it is spent."""
    assert table.shoe
    table.dealt += drawn
    if table.shoe_is_doubtful or table.shoe.is_spent(table.dealt, table.house.rules.penetration):
        retire_shoe(tx, table)


def distrust_seeds(tx: Txn, table: Table) -> None:
    """Replace the table's seeds, since /fair may have given away those in a restored backup."""
    table.next_seed = new_seed()
    if table.stage.is_in_round:
        table.shoe_is_doubtful = True
    else:
        retire_shoe(tx, table)
