"""The hints on show. A player has at most one, and it is deleted once its decision has been made."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import json

from bot.features.learning.rules.hints import Request
from bot.store import facts
from bot.store.refusals import StorageFailed
from bot.tables.view import TableView
from bot.ui.requests.tokens import Sent
from bot.ui.writing.context import WriterContext

_STORED_AS = "hints on show"


class Hint(NamedTuple):
    table_id: int
    asked: Request
    message: Sent


def _is_open(hint: Hint, user_id: int, view: TableView) -> bool:
    asked = hint.asked
    open_to_them = [(seat.seat, seat.turn.moves) for seat in view.acting if seat.turn and seat.player.id == user_id]
    return view.number == asked.round and (asked.position.seat, asked.moves) in open_to_them


class Hints:
    """Their messages are stored, without whose they are, so that a restart can clear them away."""

    def __init__(self, context: WriterContext) -> None:
        self._context = context
        self._by_player: dict[int, Hint] = {}

    async def delete_those_left_over(self) -> None:
        stored = await self._context.database.run(facts.read, _STORED_AS)
        if left_over := json.decode(stored or "[]", type=list[Sent]):
            self._change(gone=left_over)

    def add(self, user_id: int, hint: Hint, view: TableView | None) -> None:
        """Take a hint that has just been sent. The view is its table's, which may have moved on meanwhile."""
        gone = [earlier.message] if (earlier := self._by_player.pop(user_id, None)) else []
        if view and _is_open(hint, user_id, view):
            self._by_player[user_id] = hint
        else:
            gone.append(hint.message)
        self._change(gone)

    def show(self, view: TableView) -> None:
        here = [(user_id, hint) for user_id, hint in self._by_player.items() if hint.table_id == view.id]
        if decided := [user_id for user_id, hint in here if not _is_open(hint, user_id, view)]:
            self._change(gone=[self._by_player.pop(user_id).message for user_id in decided])

    def _change(self, gone: list[Sent]) -> None:
        self._context.spawn(self._delete_and_store(gone))

    async def _delete_and_store(self, gone: list[Sent]) -> None:
        for message in gone:
            await self._context.delete_by_token(message)
        on_show = json.encode([hint.message for hint in self._by_player.values()]).decode()
        with suppress(StorageFailed):
            await self._context.database.run(facts.write, _STORED_AS, on_show)
