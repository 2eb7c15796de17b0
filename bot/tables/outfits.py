"""What the players at a table wear. It is kept with the table, so that a frame costs no query."""

from bot.store.outfits import NO_OUTFIT
from bot.store.transactions import Txn
from bot.tables.table import Table


def keep_up(tx: Txn, table: Table) -> None:
    """Look up whoever has just come, and forget whoever is no longer shown."""
    dealt = table.deal or table.last
    shown = {player.id for player in (*table.seated, *(dealt.players if dealt else ())) if player.id}
    if shown != table.outfits.keys():
        table.outfits = {user_id: outfit for user_id, outfit in table.outfits.items() if user_id in shown}
        if newcomers := sorted(shown - table.outfits.keys()):
            table.outfits |= dict.fromkeys(newcomers, NO_OUTFIT)
            for worn_by in table.hooks.outfits:
                table.outfits.update(worn_by(tx, table.place.guild_id, newcomers))


def look_up_again(tx: Txn, table: Table) -> None:
    """Forget every outfit, so that the end of the step looks them up again."""
    table.outfits = {}
