"""Someone who leaves in mid-hand may not look at the table again, so they are told in private how it ended."""

from contextlib import suppress
from typing import NamedTuple

from bot.store.ledger import TableRound
from bot.store.play import rounds
from bot.store.refusals import NoSuchRound
from bot.tables.state import Stage
from bot.tables.view import TableView
from bot.ui.panels.seating import hand_ended_message
from bot.ui.requests.reply import Reply
from bot.ui.words import Words
from bot.ui.writing.context import WriterContext


class Leaver(NamedTuple):
    reply: Reply
    words: Words
    round: TableRound


class Leavers:
    def __init__(self, context: WriterContext) -> None:
        self._context = context
        self._waiting: dict[int, Leaver] = {}

    def add(self, leaver: Leaver, view: TableView) -> None:
        self._waiting[leaver.reply.player.id] = leaver
        self.show(view)

    def show(self, view: TableView) -> None:
        for user_id, leaver in list(self._waiting.items()):
            is_over = view.stage is Stage.CLOSED or (view.round and view.round.round_id)
            if any(each.player.id == user_id for each in view.waiting):
                del self._waiting[user_id]
            elif is_over or view.number > leaver.round.round:
                self._context.spawn(self._tell(self._waiting.pop(user_id)))

    async def _tell(self, leaver: Leaver) -> None:
        with suppress(NoSuchRound):  # the table was refunded
            play = await self._context.database.run(rounds.play_at, leaver.reply.account, leaver.round)
            await leaver.reply.send(hand_ended_message(leaver.words, play))
