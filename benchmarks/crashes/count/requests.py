"""What people have asked for. Away from the tables no chip may move without a request, and each serves once."""

from dataclasses import dataclass
from typing import Any

from benchmarks.crashes.broken import Broken


@dataclass
class Request:
    key: tuple[object, ...]
    detail: Any
    is_served: bool = False


class Requests:
    def __init__(self) -> None:
        self._open: list[Request] = []

    def add(self, *key: object, detail: object = None) -> Request:
        self._open.append(request := Request(key, detail))
        return request

    def serve(self, *key: object) -> Any:
        """Returns its detail."""
        for request in reversed(self._open):
            if request.key == key and not request.is_served:
                request.is_served = True
                return request.detail
        raise Broken(f"chips moved that nobody asked for, or moved twice: {key}")

    def is_open(self, *key: object) -> bool:
        return any(request.key == key and not request.is_served for request in self._open)

    def forget(self) -> None:
        """A request does not outlive the process that took it."""
        self._open.clear()
