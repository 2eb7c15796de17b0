"""The pieces that messages and forms are built from, as the JSON that Discord takes.

The router answers every click, so discord.py's item classes would add nothing but time and cyclic garbage.
"""

import io
import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, cast

import discord
from discord import ButtonStyle, ChannelType, ComponentType, TextStyle, ui

from bot.ui.words import Words

FELT, GOLD, GREY = 0x1F7A4D, 0xD9A93F, 0x6B7280
MAX_TEXT = 4000  # in all of a message

Item = dict[str, Any]


def _item(kind: ComponentType, **fields: object) -> Item:
    if None in fields.values():
        fields = {name: value for name, value in fields.items() if value is not None}
    return {"type": kind.value, **fields}


def divider() -> Item:
    return _item(ComponentType.separator)


class Layout(ui.LayoutView):
    def __init__(self, container: Item) -> None:
        super().__init__(timeout=None)
        self._container = container
        self.stop()  # discord.py keeps every live view it sends.

    def to_components(self) -> list[Item]:
        return [self._container]

    def has_components_v2(self) -> bool:
        return True


class ButtonRow(ui.View):
    """Under a plain message, which unlike a layout shows its text in a notification."""

    def __init__(self, buttons: Item | None) -> None:
        super().__init__(timeout=None)
        self._rows = [buttons] if buttons else []
        self.stop()

    def to_components(self) -> list[Item]:
        return self._rows


class Form(ui.Modal):
    def __init__(self, title: str, to: str, fields: Iterable[Item]) -> None:
        super().__init__(title=title, custom_id=to)
        self._fields = list(fields)
        self.stop()  # or one that is dismissed stays in memory

    def to_components(self) -> list[Item]:
        return self._fields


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
    """Put a checksum in the file's name, by which a picture that is on show already is known."""
    stem, suffix = name.split(".")
    return Picture(f"{stem}-{zlib.crc32(content):08x}.{suffix}", content, description[:1024], is_live)


class KeptPicture(NamedTuple):
    """A picture that is on a message, and that an edit can keep there without uploading it again."""

    id: int
    name: str
    description: str

    @staticmethod
    def on(shown: discord.Message | None) -> "KeptPicture | None":
        """Discord leaves a file that a component uses out of `attachments`, so only the gallery has its id."""
        for container in shown.components if shown else ():
            for part in container.children if isinstance(container, discord.Container) else ():
                if isinstance(part, discord.MediaGalleryComponent) and (item := part.items[0]).media.attachment_id:
                    name = item.media.url.partition("?")[0].rpartition("/")[2]
                    return KeptPicture(item.media.attachment_id, name, item.description or "")
        return None

    def to_dict(self) -> dict[str, str]:
        """Stand in for a `discord.Attachment`, which discord.py makes only from that list."""
        return {"id": str(self.id), "filename": self.name}


Part = Item | Attached | Picture | KeptPicture


def _as_item(part: Part) -> Item:
    if isinstance(part, dict):
        return part
    file = {"url": f"attachment://{part.name}"}
    if isinstance(part, Attached):
        return _item(ComponentType.file, file=file)
    return _item(ComponentType.media_gallery, items=[{"media": file, "description": part.description}])


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, where a whole picture would wait for the collector."""
        super().close()
        self.fp.close()


def upload(name: str, content: bytes) -> discord.File:
    return _Upload(io.BytesIO(content), name)


class Message(NamedTuple):
    parts: tuple[Part, ...]
    colour: int

    @property
    def view(self) -> Layout:
        items = list(map(_as_item, self.parts))
        return Layout(_item(ComponentType.container, components=items, accent_color=self.colour))

    @property
    def picture(self) -> Picture | None:
        return next((part for part in self.parts if isinstance(part, Picture)), None)

    @property
    def has_download(self) -> bool:
        return any(isinstance(part, Attached) for part in self.parts)

    def headed_by(self, shown: Picture | KeptPicture | None) -> "Message":
        return self._replace(parts=(shown, *self.parts)) if shown else self

    def before_upload(self, kept: KeptPicture | None = None) -> "Message":
        """Return it with an old picture in place of its own, or with none."""
        parts = (kept if isinstance(part, Picture) else part for part in self.parts)
        return self._replace(parts=tuple(filter(None, parts)))

    def files(self) -> list[discord.File]:
        """Return new ones each time, as a File that has been sent once uploads nothing."""
        return [upload(part.name, part.content) for part in self.parts if isinstance(part, Attached | Picture)]

    def attachments(self) -> list[discord.Attachment | discord.File]:
        """Return all that an edit is to leave on the message."""
        kept = [cast(discord.Attachment, part) for part in self.parts if isinstance(part, KeptPicture)]
        return [*kept, *self.files()]


def message(*parts: Part | None, colour: int = FELT) -> Message:
    return Message(tuple(filter(None, parts)), colour)


def text(_: Words, *lines: str | None) -> Item:
    return _item(
        ComponentType.text_display, content=_.with_bidi_marks("\n".join(line for line in lines if line is not None))
    )


def notice(_: Words, *lines: str | None) -> Message:
    return message(text(_, *lines))


def beside(said: Item, accessory: Item) -> Item:
    return _item(ComponentType.section, components=[said], accessory=accessory)


def route(name: str, *arguments: object) -> str:
    """A custom id. The router calls the handler of that name with the arguments, as text."""
    return ":".join(("bj", name, *map(str, arguments)))


def table_route(table_id: int, name: str, *arguments: object) -> str:
    return route(f"{name}@{table_id}", *arguments)


def button(label: str, to: str, style: ButtonStyle = ButtonStyle.secondary, enabled: bool = True) -> Item:
    return _item(ComponentType.button, label=label, custom_id=to, style=style.value, disabled=not enabled)


def row(*items: Item | None) -> Item | None:
    return _item(ComponentType.action_row, components=present) if (present := list(filter(None, items))) else None


def menu(to: str, options: Mapping[str, str], chosen: str | None = None, prompt: str | None = None) -> Item:
    choices = [{"label": label, "value": key, "default": key == chosen} for key, label in options.items()]
    return _item(ComponentType.string_select, custom_id=to, options=choices, placeholder=prompt)


def channel_menu(to: str, kinds: Iterable[ChannelType], chosen: Iterable[int], prompt: str, most: int = 25) -> Item:
    return _item(
        ComponentType.channel_select,
        custom_id=to,
        channel_types=[kind.value for kind in kinds],
        placeholder=prompt,
        min_values=0,
        max_values=most,
        default_values=[{"id": str(channel_id), "type": "channel"} for channel_id in chosen] or None,
    )


def role_menu(to: str, chosen: int | None, prompt: str) -> Item:
    default = [{"id": str(chosen), "type": "role"}] if chosen else None
    return _item(
        ComponentType.role_select, custom_id=to, placeholder=prompt, min_values=0, max_values=1, default_values=default
    )


def user_menu(to: str, prompt: str) -> Item:
    return _item(ComponentType.user_select, custom_id=to, placeholder=prompt)


def pager(_: Words, name: str, *arguments: object, page: int, has_more: bool) -> list[Item]:
    """Previous and Next, for a handler whose last argument is the page."""
    return [
        button(_("Previous"), route(name, *arguments, page - 1), enabled=page > 0),
        button(_("Next"), route(name, *arguments, page + 1), enabled=has_more),
    ]


def box(
    name: str, label: str, value: str = "", hint: str | None = None, required: bool = True, longest: int = 40
) -> Item:
    typed = {"style": TextStyle.short.value, "value": value or None, "required": required, "max_length": longest}
    field = _item(ComponentType.text_input, custom_id=name, **typed)
    return _item(ComponentType.label, label=label, description=hint, component=field)


def choice(name: str, label: str, options: Mapping[str, str], chosen: str) -> Item:
    return _item(ComponentType.label, label=label, component=menu(name, options, chosen))
