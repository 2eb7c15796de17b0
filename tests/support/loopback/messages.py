"""The messages that the bot has posted, and the limits on what one may hold."""

import asyncio
import re
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator

from tests.support.loopback import payloads
from tests.support.loopback.limits import Refusal
from tests.support.loopback.payloads import COMPONENTS_V2, EPHEMERAL, LOADING, Json

BUTTON, TEXT_DISPLAY = 2, 10
UNKNOWN_MESSAGE, INVALID_BODY = 10008, 50035

_RANKS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}
_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_CARD_EMOJI = re.compile(rf"<:(\w+?)_of_({'|'.join(_SUITS)})\w*:\d+>")

Files = dict[str, bytes]  # by name


def _walk(components: list[Json]) -> Iterator[Json]:
    for part in components:
        yield part
        yield from _walk([*part.get("components", ()), *([part["accessory"]] if "accessory" in part else ())])


def _media(components: list[Json]) -> Iterator[Json]:
    for part in _walk(components):
        yield from [part["file"]] if "file" in part else (item["media"] for item in part.get("items", ()))


def has_picture(shown: Json) -> bool:
    return any("items" in part for part in _walk(shown["components"]))


def _written(shown: Json) -> str:
    written = (part["content"] for part in _walk(shown["components"]) if part["type"] == TEXT_DISPLAY)
    return "\n".join(filter(None, [shown["content"], *written]))


def has_card_emojis(shown: Json) -> bool:
    return bool(_CARD_EMOJI.search(_written(shown)))


def text(shown: Json) -> str:
    """Return what a message says, with its card emojis as text."""
    return _CARD_EMOJI.sub(lambda card: _RANKS.get(card[1], card[1]) + _SUITS[card[2]], _written(shown))


def buttons(shown: Json) -> dict[str, str]:
    """The custom id of each enabled button, by its label."""
    found = (part for part in _walk(shown["components"]) if part["type"] == BUTTON and not part.get("disabled"))
    return {part["label"]: part["custom_id"] for part in found if "custom_id" in part}


def _broken_limit(shown: Json) -> str | None:
    parts = list(_walk(shown["components"]))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    limits = {
        "two components share a custom_id": len(ids) != len(set(ids)),
        "over 40 components": len(parts) > 40,
        "over 4,000 characters": sum(len(part["content"]) for part in parts if part["type"] == TEXT_DISPLAY) > 4000,
        "content on a Components V2 message": shown["flags"] & COMPONENTS_V2 and shown["content"],
        "a file is missing or empty": not all("attachment_id" in each for each in _media(shown["components"])),
    }
    return next((fault for fault, is_broken in limits.items() if is_broken), None)


class Messages:
    """An edit makes a new dict, so one that a player holds stays as they saw it."""

    def __init__(self, faults: list[str]) -> None:
        self.by_id: dict[str, Json] = {}
        self.public: dict[str, list[str]] = defaultdict(list)  # by channel, oldest first
        self.changed: dict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self.frame_times: dict[str, list[float]] = defaultdict(list)  # by channel
        self.frames = self.pictures = self.picture_bytes = self.repeated_pictures = 0
        self.refuses_to_keep = False
        self.on_write: Callable[[Json], None] | None = None
        self._attached: dict[str, dict[str, Json]] = {}  # by message and name
        self._faults = faults

    def get(self, message_id: str | None) -> Json:
        if message_id is None or message_id not in self.by_id:
            raise Refusal(404, UNKNOWN_MESSAGE)
        return self.by_id[message_id]

    def create(self, channel_id: str, body: Json, files: Files) -> Json:
        shown = self._write(payloads.message(channel_id) | {"flags": body.get("flags") or 0}, body, files)
        if not shown["flags"] & EPHEMERAL:
            self.public[channel_id].append(shown["id"])
        return shown

    def edit(self, message_id: str | None, body: Json, files: Files) -> Json:
        old = self.get(message_id)
        return self._write(old | {"edited_timestamp": payloads.now(), "flags": old["flags"] & ~LOADING}, body, files)

    def delete(self, message_id: str | None) -> None:
        gone = self.by_id.pop(self.get(message_id)["id"])
        del self._attached[gone["id"]]
        if not gone["flags"] & EPHEMERAL:
            self.public[gone["channel_id"]].remove(gone["id"])
        self.changed[gone["channel_id"]].set()

    def _files_after(self, message_id: str, body: Json, files: Files) -> dict[str, Json]:
        attached = self._attached.get(message_id, {})
        if "attachments" in body:
            kept = {str(each["id"]) for each in body["attachments"] if each["filename"] not in files}
            if not kept <= {each["id"] for each in attached.values()} or (kept and self.refuses_to_keep):
                raise Refusal(400, INVALID_BODY)
            attached = {name: each for name, each in attached.items() if each["id"] in kept}
        for name, content in files.items():
            url = f"https://cdn.invalid/attachments/{zlib.crc32(content)}/{name}?ex=0"
            file = {"id": payloads.snowflake(), "filename": name, "size": len(content), "url": url, "proxy_url": url}
            attached = attached | {name: file}
        return attached

    def _write(self, shown: Json, body: Json, files: Files) -> Json:
        shown["flags"] |= (body.get("flags") or 0) & COMPONENTS_V2
        shown |= {key: body[key] or type(shown[key])() for key in ("content", "components") if key in body}
        attached = self._files_after(shown["id"], body, files)
        for media in _media(body.get("components") or []):
            if (file := attached.get(media["url"].removeprefix("attachment://"))) and file["size"]:
                media |= {"url": file["url"], "attachment_id": file["id"]}
        used = {media.get("attachment_id") for media in _media(shown["components"])}
        shown["attachments"] = [each for each in attached.values() if each["id"] not in used]  # as Discord lists them
        if fault := _broken_limit(shown):
            self._faults.append(fault)
            raise Refusal(400, INVALID_BODY)
        self._count(shown, [attached[name] for name in files])
        self.by_id[shown["id"]], self._attached[shown["id"]] = shown, attached
        if self.on_write:
            self.on_write(shown)
        self.changed[shown["channel_id"]].set()
        return shown

    def _count(self, shown: Json, uploaded: list[Json]) -> None:
        """A write that only brings a picture is not another frame."""
        before = self.by_id.get(shown["id"])
        if shown["flags"] & EPHEMERAL:
            return
        if not before or _written(before) != _written(shown):
            self.frame_times[shown["channel_id"]].append(time.perf_counter())
            self.frames += 1
        earlier = {each["url"] for each in self._attached.get(shown["id"], {}).values()}
        self.pictures += len(uploaded)
        self.picture_bytes += sum(each["size"] for each in uploaded)
        self.repeated_pictures += sum(each["url"] in earlier for each in uploaded)
