"""The pieces that messages and forms are built from, as the JSON that Discord takes.

The router answers every click, so discord.py's item classes would add nothing but time and cyclic garbage.
"""

import io
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ChannelType, ComponentType, TextStyle, ui

from bot.ui.words import Words

FELT, GOLD, GREY = 0x1F7A4D, 0xD9A93F, 0x6B7280
MOST_TEXT = 4000  # in all of a message

Item = dict[str, Any]


def _item(kind: ComponentType, **fields: object) -> Item:
    if None in fields.values():
        fields = {name: value for name, value in fields.items() if value is not None}
    return {"type": kind.value, **fields}


def divider(wide: bool = False) -> Item:
    return _item(ComponentType.separator, spacing=discord.SeparatorSpacing.large.value if wide else None)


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
    name: str
    content: bytes


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, where a whole picture would wait for the collector."""
        super().close()
        self.fp.close()


class Message(NamedTuple):
    view: Layout
    attached: tuple[Attached, ...] = ()

    def files(self) -> list[discord.File]:
        """New ones each time: a File that has been sent once uploads nothing."""
        return [_Upload(io.BytesIO(content), name) for name, content in self.attached]


def message(*items: Item | None, colour: int = FELT, attached: Iterable[Attached] = ()) -> Message:
    container = _item(ComponentType.container, components=list(filter(None, items)), accent_color=colour)
    return Message(Layout(container), tuple(attached))


def text(_: Words, *lines: str | None) -> Item:
    return _item(ComponentType.text_display, content=_.directed("\n".join(line for line in lines if line is not None)))


def notice(_: Words, *lines: str | None) -> Message:
    return message(text(_, *lines))


def beside(said: Item, accessory: Item) -> Item:
    return _item(ComponentType.section, components=[said], accessory=accessory)


def picture(file: Attached, description: str) -> Item:
    shown = {"media": {"url": f"attachment://{file.name}"}, "description": description[:1024]}
    return _item(ComponentType.media_gallery, items=[shown])


def download(file: Attached) -> Item:
    return _item(ComponentType.file, file={"url": f"attachment://{file.name}"})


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
