"""The pieces that messages and forms are built from.

The router answers every click and form by its custom id, so no item has a callback. Every view is stopped before it is
sent, or discord.py would keep it in memory and listen to it.
"""

import io
import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ChannelType, MediaGalleryItem, SelectOption, ui

from bot.ui.undocumented import existing_attachment
from bot.ui.user_text import emojis_as_names
from bot.ui.words import Words

FELT, GOLD, GREY = 0x1F7A4D, 0xD9A93F, 0x6B7280
# Discord's limits.
MAX_TEXT = 4000  # in all of a message
MAX_DESCRIPTION = 1024  # of a picture
MAX_CHOSEN = 25  # in a menu
MAX_OPTION_LABEL = 100

USUAL_BOX_LENGTH = 40  # enough for any amount

Item = ui.Item[Any]
Text = ui.TextDisplay[Any]
Row = ui.ActionRow[Any]


class ButtonRow(ui.View):
    """The buttons under a plain message, which unlike a layout shows its text in a notification."""

    def __init__(self, buttons: Row | None) -> None:
        super().__init__(timeout=None)
        for each in buttons.children if buttons else ():
            self.add_item(each)
        self.stop()


class Form(ui.Modal):
    def __init__(self, title: str, to: str, fields: Iterable[Item]) -> None:
        super().__init__(title=title, custom_id=to)
        for field in fields:
            self.add_item(field)
        self.stop()


class Attached(NamedTuple):
    """A file to download."""

    name: str
    content: bytes


class Picture(NamedTuple):
    """A picture to upload. A live one is of a game in play."""

    name: str
    content: bytes
    description: str
    is_live: bool


def picture(name: str, content: bytes, description: str, is_live: bool = False) -> Picture:
    """Make a picture with a checksum in its name, which tells whether it is on show already."""
    stem, suffix = name.split(".")
    return Picture(
        f"{stem}-{zlib.crc32(content):08x}.{suffix}", content, emojis_as_names(description)[:MAX_DESCRIPTION], is_live
    )


class KeptPicture(NamedTuple):
    """A picture that is on a message, and that an edit can keep there without uploading it again."""

    id: int
    name: str
    description: str

    @staticmethod
    def on(shown: discord.Message | None) -> "KeptPicture | None":
        """Find a message's picture in its gallery, as Discord leaves it out of `attachments`."""
        for container in shown.components if shown else ():
            for part in container.children if isinstance(container, discord.Container) else ():
                if isinstance(part, discord.MediaGalleryComponent) and (item := part.items[0]).media.attachment_id:
                    name = item.media.url.partition("?")[0].rpartition("/")[2]
                    return KeptPicture(item.media.attachment_id, name, item.description or "")
        return None


def custom_ids_on(shown: discord.Message) -> set[str | None]:
    """Return the custom ids in the rows of a message that was built here."""
    parts = (part for each in shown.components if isinstance(each, discord.Container) for part in each.children)
    return {item.custom_id for part in parts if isinstance(part, discord.ActionRow) for item in part.children}


Part = Item | Attached | Picture | KeptPicture


def _as_item(part: Part) -> Item:
    if isinstance(part, ui.Item):
        return part
    address = f"attachment://{part.name}"
    if isinstance(part, Attached):
        return ui.File(address)
    return ui.MediaGallery(MediaGalleryItem(address, description=part.description))


class _Upload(discord.File):
    def __del__(self) -> None:
        """Close the buffer, which discord.py leaves to its owner. Open, it would wait for the cycle collector."""
        self.fp.close()


def upload(name: str, content: bytes) -> discord.File:
    return _Upload(io.BytesIO(content), name)


class Message(NamedTuple):
    """A message as a value, which can be sent any number of times."""

    parts: tuple[Part, ...]
    colour: int

    @property
    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*map(_as_item, self.parts), accent_colour=self.colour))
        view.stop()
        return view

    @property
    def picture(self) -> Picture | None:
        return next((part for part in self.parts if isinstance(part, Picture)), None)

    @property
    def has_download(self) -> bool:
        return any(isinstance(part, Attached) for part in self.parts)

    def headed_by(self, shown: Picture | KeptPicture | None) -> "Message":
        return self._replace(parts=(shown, *self.parts)) if shown else self

    def before_upload(self, kept: KeptPicture | None = None) -> "Message":
        """Return the message with an old picture in place of its own, or with none."""
        parts = (kept if isinstance(part, Picture) else part for part in self.parts)
        return self._replace(parts=tuple(filter(None, parts)))

    def files(self) -> list[discord.File]:
        """Return new files each time, as one that has been sent once uploads nothing."""
        return [upload(part.name, part.content) for part in self.parts if isinstance(part, Attached | Picture)]

    def attachments(self) -> list[discord.Attachment | discord.File]:
        """Return all that an edit is to leave on the message."""
        kept = [existing_attachment(part.id, part.name) for part in self.parts if isinstance(part, KeptPicture)]
        return [*kept, *self.files()]


def message(*parts: Part | None, colour: int = FELT) -> Message:
    return Message(tuple(filter(None, parts)), colour)


def text(_: Words, *lines: str | None) -> Text:
    return ui.TextDisplay(_.with_bidi_marks("\n".join(line for line in lines if line is not None)))


def divider() -> Item:
    return ui.Separator()


def notice(_: Words, *lines: str | None) -> Message:
    return message(text(_, *lines))


def beside(said: Item, accessory: Item) -> Item:
    return ui.Section(said, accessory=accessory)


def route(name: str, *arguments: object) -> str:
    """Make a custom id, for which the router calls the handler of that name with the arguments as text."""
    return ":".join(("bj", name, *map(str, arguments)))


def table_route(table_id: int, name: str, *arguments: object) -> str:
    return route(f"{name}@{table_id}", *arguments)


def button(label: str, to: str, style: ButtonStyle = ButtonStyle.secondary, enabled: bool = True) -> Item:
    return ui.Button(label=emojis_as_names(label), custom_id=to, style=style, disabled=not enabled)


def row(*items: Item | None) -> Row | None:
    return ui.ActionRow(*present) if (present := list(filter(None, items))) else None


def menu(to: str, options: Mapping[str, str], chosen: str | None = None, prompt: str | None = None) -> Item:
    choices = [
        SelectOption(label=emojis_as_names(label)[:MAX_OPTION_LABEL], value=key, default=key == chosen)
        for key, label in options.items()
    ]
    return ui.Select(custom_id=to, options=choices, placeholder=prompt)


def channel_menu(
    to: str, kinds: Iterable[ChannelType], chosen: Iterable[int], prompt: str, most: int = MAX_CHOSEN
) -> Item:
    return ui.ChannelSelect(
        custom_id=to,
        channel_types=list(kinds),
        placeholder=prompt,
        min_values=0,
        max_values=most,
        default_values=[discord.Object(channel_id) for channel_id in chosen],
    )


def role_menu(to: str, chosen: int | None, prompt: str) -> Item:
    default = [discord.Object(chosen)] if chosen else []
    return ui.RoleSelect(custom_id=to, placeholder=prompt, min_values=0, default_values=default)


def user_menu(to: str, prompt: str) -> Item:
    return ui.UserSelect(custom_id=to, placeholder=prompt)


def pager(_: Words, name: str, *arguments: object, page: int, has_more: bool) -> list[Item]:
    """Make the Previous and Next buttons, for a handler whose last argument is the page."""
    return [
        button(_("Previous"), route(name, *arguments, page - 1), enabled=page > 0),
        button(_("Next"), route(name, *arguments, page + 1), enabled=has_more),
    ]


def box(
    name: str,
    label: str,
    value: str = "",
    hint: str | None = None,
    required: bool = True,
    longest: int = USUAL_BOX_LENGTH,
) -> Item:
    """Make a form's field for one line of text."""
    field: Item = ui.TextInput(custom_id=name, default=value or None, required=required, max_length=longest)
    return ui.Label(text=label, description=hint, component=field)


def choice(name: str, label: str, options: Mapping[str, str], chosen: str) -> Item:
    """Make a form's field for one of several options."""
    return ui.Label(text=label, component=menu(name, options, chosen))
