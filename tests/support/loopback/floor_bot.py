"""The floor: discord.py answering each click with a table-sized message, with no game, drawing or database."""

import io
import os

import discord
from discord import ui

PICTURE = os.urandom(55_000)
MOVES = ("Hit", "Stand", "Double", "Split", "Hint")


def _view(interaction: discord.Interaction) -> ui.LayoutView:
    """Return a table whose text differs from the last, as it must to count as a frame."""
    moves: list[ui.Button[ui.LayoutView]] = [ui.Button(label=name, custom_id=name) for name in MOVES]
    picture: ui.Item[ui.LayoutView] = ui.MediaGallery(discord.MediaGalleryItem("attachment://table.jpg"))
    shown = ui.LayoutView(timeout=None)
    shown.add_item(ui.Container(ui.TextDisplay(f"Dealer {interaction.id:x<300}"), picture, ui.ActionRow(*moves)))
    shown.stop()  # discord.py keeps every live view that it sends
    return shown


def _picture() -> discord.File:
    return discord.File(io.BytesIO(PICTURE), "table.jpg")


class FloorBot(discord.Client):
    async def setup_hook(self) -> None:
        tree = discord.app_commands.CommandTree(self)

        @tree.command(description="Open a table")
        async def blackjack(interaction: discord.Interaction) -> None:
            await interaction.response.send_message(view=_view(interaction), file=_picture())

        await tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await interaction.response.edit_message(view=_view(interaction), attachments=[_picture()])


if __name__ == "__main__":
    FloorBot(
        intents=discord.Intents(guilds=True), max_messages=None, allowed_mentions=discord.AllowedMentions.none()
    ).run(os.environ["DISCORD_TOKEN"], log_handler=None)
