"""What people have asked for. Away from the tables no chip may move without a request, and each serves once."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from discord import Permissions

from tests.simulation.broken import require
from tests.support.loopback.payloads import Json


class Asked(NamedTuple):
    """A command, a click or a form."""

    casino: int
    user_id: int
    is_by_an_admin: bool
    command: str
    custom_id: str
    values: Json  # of its options or fields

    @property
    def wallet(self) -> tuple[int, int]:
        return self.casino, self.user_id


def read_interaction(casino: int, interaction: Json) -> Asked:
    data, sender = interaction["data"], interaction.get("member", interaction)
    options, fields = data.get("options", ()), [each["component"] for each in data.get("components", ())]
    return Asked(
        casino,
        int(sender["user"]["id"]),
        Permissions(int(sender.get("permissions", 0))).manage_guild,
        " ".join([data.get("name", ""), *(each["name"] for each in options if "options" in each)]),
        data.get("custom_id", ""),
        {each.get("name") or each["custom_id"]: each["value"] for each in (*options, *fields) if "value" in each},
    )


@dataclass
class Request:
    detail: Any
    may_be_served: bool = False


class Requests:
    def __init__(self) -> None:
        self._open: defaultdict[tuple[object, ...], list[Request]] = defaultdict(list)

    def add(self, *key: object, detail: object = None) -> Request:
        self._open[key].append(request := Request(detail))
        return request

    def serve(self, *key: object) -> Any:
        """Returns its detail."""
        require(self.is_open(*key), f"chips moved that nobody asked for, or moved twice: {key}")
        for alike in self._open[key]:  # a commit does not say which of them it served
            alike.may_be_served = True
        return self._open[key].pop().detail

    def is_open(self, *key: object) -> bool:
        return bool(self._open.get(key))

    def forget(self) -> None:
        """A request does not outlive the process that took it."""
        self._open.clear()
