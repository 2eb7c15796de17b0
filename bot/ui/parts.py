"""The pieces that messages and forms are built from."""

import io
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ui

from bot.ui.words import Words

FELT = discord.Colour(0x1F7A4D)
GOLD = discord.Colour(0xD9A93F)
GREY = discord.Colour(0x6B7280)
MOST_TEXT = 4000  # in all of a message

Item = ui.Item[Any]
Text = ui.TextDisplay[Any]


class Attached(NamedTuple):
    name: str
    content: bytes


class Message(NamedTuple):
    view: ui.LayoutView
    attached: tuple[Attached, ...] = ()

    def files(self) -> list[discord.File]:
        """New ones each time: a File that has been sent once uploads nothing."""
        return [discord.File(io.BytesIO(content), name) for name, content in self.attached]


def message(*items: Item | None, colour: discord.Colour = FELT, attached: Iterable[Attached] = ()) -> Message:
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*filter(None, items), accent_colour=colour))
    view.stop()  # discord.py keeps every live view it sends, and the router needs none of them.
    return Message(view, tuple(attached))


def text(_: Words, *lines: str | None) -> Text:
    return ui.TextDisplay(_.directed("\n".join(line for line in lines if line is not None)))


def notice(_: Words, *lines: str | None) -> Message:
    return message(text(_, *lines))


def picture(file: Attached, description: str) -> Item:
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{file.name}", description=description[:1024]))


def download(file: Attached) -> Item:
    return ui.File(f"attachment://{file.name}")


def route(name: str, *arguments: object) -> str:
    """A custom id. The router calls the handler of that name with the arguments, as text."""
    return ":".join(("bj", name, *map(str, arguments)))


def button(label: str, to: str, style: ButtonStyle = ButtonStyle.secondary, enabled: bool = True) -> ui.Button[Any]:
    return ui.Button(label=label, custom_id=to, style=style, disabled=not enabled)


def row(*items: Item | None) -> Item | None:
    return ui.ActionRow(*present) if (present := [item for item in items if item]) else None


def menu(to: str, options: Mapping[str, str], chosen: str | None = None, prompt: str | None = None) -> Item:
    choices = [discord.SelectOption(label=label, value=key, default=key == chosen) for key, label in options.items()]
    return ui.Select(custom_id=to, options=choices, placeholder=prompt)


def pager(_: Words, name: str, *arguments: object, page: int, has_more: bool) -> list[Item]:
    """Previous and Next, for a handler whose last argument is the page."""
    return [
        button(_("Previous"), route(name, *arguments, page - 1), enabled=page > 0),
        button(_("Next"), route(name, *arguments, page + 1), enabled=has_more),
    ]


def box(name: str, label: str, value: str = "", hint: str | None = None, required: bool = True) -> Item:
    field: Item = ui.TextInput(custom_id=name, default=value or None, required=required, max_length=40)
    return ui.Label(text=label, description=hint, component=field)


def choice(name: str, label: str, options: Mapping[str, str], chosen: str) -> Item:
    return ui.Label(text=label, component=menu(name, options, chosen))


def form(title: str, to: str, fields: Iterable[Item]) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=to)
    for field in fields:
        modal.add_item(field)
    modal.stop()  # or one that is dismissed stays in memory
    return modal
