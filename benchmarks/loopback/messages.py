"""The messages that the bot has posted, and the limits on what one may hold."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.loopback import payloads
from benchmarks.loopback.limits import Refusal
from benchmarks.loopback.payloads import COMPONENTS_V2, EPHEMERAL, LOADING, Json

BUTTON, TEXT_DISPLAY = 2, 10
UNKNOWN_MESSAGE, INVALID_BODY = 10008, 50035

Files = dict[str, int]  # the size of each, by name


def _walk(components: list[Json]) -> Iterator[Json]:
    for part in components:
        yield part
        yield from _walk([*part.get("components", ()), *([part["accessory"]] if "accessory" in part else ())])


def text(shown: Json) -> str:
    written = (part["content"] for part in _walk(shown["components"]) if part["type"] == TEXT_DISPLAY)
    return "\n".join(filter(None, [shown["content"], *written]))


def buttons(shown: Json) -> dict[str, str]:
    """The custom id of each enabled button, by its label."""
    found = (part for part in _walk(shown["components"]) if part["type"] == BUTTON and not part.get("disabled"))
    return {part["label"]: part["custom_id"] for part in found if "custom_id" in part}


def _broken_limit(shown: Json) -> str | None:
    parts = list(_walk(shown["components"]))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    attached = {f"attachment://{each['filename']}" for each in shown["attachments"] if each["size"]}
    pictures = {item["media"]["url"] for part in parts for item in part.get("items", ())}
    limits = {
        "two components share a custom_id": len(ids) != len(set(ids)),
        "over 40 components": len(parts) > 40,
        "over 4,000 characters": sum(len(part["content"]) for part in parts if part["type"] == TEXT_DISPLAY) > 4000,
        "content on a Components V2 message": shown["flags"] & COMPONENTS_V2 and shown["content"],
        "a picture is missing or empty": pictures - attached,
    }
    return next((fault for fault, is_broken in limits.items() if is_broken), None)


class Messages:
    """An edit makes a new dict, so one that a player holds stays as they saw it."""

    def __init__(self, faults: list[str]) -> None:
        self.by_id: dict[str, Json] = {}
        self.public: dict[str, list[str]] = defaultdict(list)  # by channel, oldest first
        self.changed: dict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self.frame_times: dict[str, list[float]] = defaultdict(list)  # by channel
        self.frames = self.pictures = self.picture_bytes = 0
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
        if not gone["flags"] & EPHEMERAL:
            self.public[gone["channel_id"]].remove(gone["id"])
        self.changed[gone["channel_id"]].set()

    def _write(self, shown: Json, body: Json, files: Files) -> Json:
        shown["flags"] |= (body.get("flags") or 0) & COMPONENTS_V2
        shown |= {key: body[key] or type(shown[key])() for key in ("content", "components") if key in body}
        if files or "attachments" in body:
            shown["attachments"] = [
                {"id": payloads.snowflake(), "filename": name, "size": size, "url": "", "proxy_url": ""}
                for name, size in files.items()
            ]
        if fault := _broken_limit(shown):
            self._faults.append(fault)
            raise Refusal(400, INVALID_BODY)
        self.by_id[shown["id"]] = shown
        if not shown["flags"] & EPHEMERAL:
            self.frame_times[shown["channel_id"]].append(time.perf_counter())
            self.frames += 1
            self.pictures += len(files)
            self.picture_bytes += sum(files.values())
        self.changed[shown["channel_id"]].set()
        return shown
