"""Every open table's writer."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol, TypeVar

from bot.runtime.index import Index
from bot.tables.state import Stage
from bot.tables.steps import Step
from bot.tables.view import TableView
from bot.ui.writing.context import WriterContext
from bot.ui.writing.writer import Writer


class Watcher(Protocol):
    """A feature's object that is shown every step of every table, to keep messages of its own in line with them."""

    def show(self, view: TableView) -> None: ...


MakeWatcher = Callable[[WriterContext], Watcher]
W = TypeVar("W", bound=Watcher)


class Writers:
    def __init__(self, context: WriterContext, watchers: Iterable[MakeWatcher]) -> None:
        self._context = context
        self._writers: dict[int, Writer] = {}
        self._running: dict[Writer, asyncio.Task[None]] = {}
        self._by_channel = Index[int, Writer]()
        self._watchers = [make(context) for make in watchers]

    def watcher(self, kind: type[W]) -> W:
        return next(each for each in self._watchers if isinstance(each, kind))

    def get(self, table_id: int) -> Writer | None:
        return self._writers.get(table_id)

    def in_channel(self, channel_id: int) -> list[Writer]:
        """Return the writers whose tables stay in a channel, and so must know what happens around them."""
        return self._by_channel[channel_id]

    def show(self, step: Step) -> None:
        view, writer = step.view, self._writers.get(step.view.id)
        for watcher in self._watchers:
            watcher.show(view)
        is_closed = view.stage is Stage.CLOSED
        if writer and not is_closed:
            if writer.view.stage is Stage.CLOSED:  # it gets a new message, and this writer finishes the old one
                writer = None
            elif writer.view.audience != view.audience:
                self._running[writer].cancel()
                writer.take_down()
                writer = None
        if writer is None:
            if is_closed and step.posted.message_id is None:
                return
            writer = self._writers[view.id] = Writer(self._context, step)
            self._by_channel.file_under(
                writer, {view.place.channel_id} if view.seating.traits.stays_in_channel else set()
            )
            self._running[writer] = self._context.spawn(writer.run())
            self._running[writer].add_done_callback(partial(self._let_go, writer))
        writer.show(view)

    async def stop(self) -> None:
        for task in self._context.tasks:
            task.cancel()
        await asyncio.gather(*self._context.tasks, return_exceptions=True)

    def _let_go(self, writer: Writer, _: asyncio.Task[None]) -> None:
        del self._running[writer]
        self._by_channel.file_under(writer, set())
        if self._writers.get(writer.view.id) is writer:
            del self._writers[writer.view.id]
