"""Every open table's writer."""

import asyncio
from functools import partial

from bot.features.learning.messages.hints_on_show import Hints
from bot.runtime.index import Index
from bot.tables.state import Stage
from bot.tables.steps import Step
from bot.ui.writing.context import WriterContext
from bot.ui.writing.writer import Writer


class Writers:
    def __init__(self, context: WriterContext) -> None:
        self._context = context
        self._writers: dict[int, Writer] = {}
        self._running: dict[Writer, asyncio.Task[None]] = {}
        self._by_channel = Index[int, Writer]()
        self.hints = Hints(context)

    def get(self, table_id: int) -> Writer | None:
        return self._writers.get(table_id)

    def in_channel(self, channel_id: int) -> list[Writer]:
        """Those whose tables stay there, and so must know what happens around them."""
        return self._by_channel[channel_id]

    def show(self, step: Step) -> None:
        view, writer = step.view, self._writers.get(step.view.id)
        self.hints.show(view)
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
            self._by_channel.file(writer, {view.place.channel_id} if view.seating.stays_in_channel else set())
            self._running[writer] = self._context.spawn(writer.run())
            self._running[writer].add_done_callback(partial(self._let_go, writer))
        writer.show(view)

    async def stop(self) -> None:
        for task in self._context.tasks:
            task.cancel()
        await asyncio.gather(*self._context.tasks, return_exceptions=True)

    def _let_go(self, writer: Writer, _: asyncio.Task[None]) -> None:
        del self._running[writer]
        self._by_channel.file(writer, set())
        if self._writers.get(writer.view.id) is writer:
            del self._writers[writer.view.id]
