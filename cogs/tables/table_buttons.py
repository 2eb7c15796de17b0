"""The buttons on a table."""

from bot.features.learning.messages.coaching import mistake_message
from bot.features.learning.rules import hints
from bot.features.learning.rules.hints import Watched
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.store.transactions import Txn, rehearse
from bot.tables import betting, dealing, leaving
from bot.tables.refusals import TableClosed
from bot.tables.seatings import shared
from bot.tables.stakes import Terms
from bot.tables.state import Wager
from bot.tables.steps import Action
from bot.tables.table import Table
from bot.ui.panels.seating import left_message, seated_message, sides_message
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.table.buttons import ANY_DECISION, bet_form
from bot.ui.typed import bets
from bot.ui.writing.leavers import Leaver
from bot.ui.writing.writer import Writer
from cogs.tables.at_table import AtTable


def _decisions_on_show(writer: Writer | None, number: int) -> int | None:
    """Count the decisions on show. Where all play at once a button's id cannot, as it must not change in mid-round."""
    view = writer.view_on_show if writer else None
    return len(view.round.log) if view and view.round and view.button_number == number else None


class TableButtons(AtTable):
    async def _press_to_bet(self, reply: Reply, table_id: int, action: Action[betting.Placed | None]) -> None:
        placed = await self.press(reply, table_id, action)
        if placed and placed.sides is not betting.Sides.AS_BEFORE:
            await reply.send(sides_message(await self.words(reply), placed.sides))

    @handles("bet", at_table=True)
    async def quick_bet(self, reply: Reply, table_id: int, number: str, amount: str) -> None:
        await self._press_to_bet(
            reply, table_id, lambda tx, table: betting.place_bet(tx, table, reply.click, int(amount), {}, int(number))
        )

    @handles("rebet", at_table=True)
    async def rebet(self, reply: Reply, table_id: int, number: str, main: str = "0", _label: str = "") -> None:
        await self._press_to_bet(
            reply, table_id, lambda tx, table: betting.rebet(tx, table, reply.click, int(number), int(main))
        )

    @handles("free", at_table=True)
    async def free_hand(self, reply: Reply, table_id: int, number: str) -> None:
        await self.press(
            reply, table_id, lambda tx, table: betting.place_free_hand(tx, table, reply.click, int(number))
        )

    @handles("offered-bet", at_table=True)
    async def take_offer(self, reply: Reply, table_id: int, amount: str) -> None:
        placed = await self.step(
            reply, table_id, lambda tx, table: betting.place_bet(tx, table, reply.click, int(amount), {})
        )
        if view := self.tables.view(table_id):
            await reply.replace(seated_message(await self.words(reply), view, reply.player.id, placed))

    @handles("bet-form", at_table=True)
    async def join(self, reply: Reply, table_id: int) -> None:
        """Handle Bet…, and Join in a round. The form opens only for someone whose bet could be taken."""

        def step(tx: Txn, table: Table) -> tuple[Terms, Wager | None] | None:
            if shared.come_back(table, reply.player):
                return None
            if table.stakes is Stakes.PRACTICE:
                betting.rebet(tx, table, reply.click, table.button_number + 1)
                return None
            rehearse(tx, betting.available_to, table, reply.player)
            waiting = table.bets.get(reply.player.id)
            return table.terms, waiting if waiting and not waiting.is_free else table.last_bets.get(reply.player.id)

        if offered := await self.step(reply, table_id, step):
            await reply.ask(bet_form(await self.words(reply), table_id, *offered))
        else:
            self.answer_with_frame(reply, table_id)

    @handles("typed-bet", at_table=True)
    async def typed_bet(self, reply: Reply, table_id: int) -> None:
        if not (view := self.tables.view(table_id)):
            raise TableClosed
        _, entered = await self.words(reply), reply.fields
        main, sides = bets.read_bet(_, entered["bet"], view.terms), bets.read_side_bets(_, entered, view.terms)
        await self.press(reply, table_id, lambda tx, table: betting.place_bet(tx, table, reply.click, main, sides))

    @handles("deal", at_table=True)
    async def deal(self, reply: Reply, table_id: int, number: str) -> None:
        await self.press(reply, table_id, lambda tx, table: shared.deal_now(tx, table, reply.click, int(number)))

    @handles("move", at_table=True)
    async def move(self, reply: Reply, table_id: int, number: str, nth: str, name: str) -> None:
        user_id, move, writer = reply.player.id, Move(name), self.writers.get(table_id)
        seen = int(nth) if nth != ANY_DECISION else _decisions_on_show(writer, int(number))

        def step(tx: Txn, table: Table) -> Watched | None:
            position = hints.watched_position(tx, table, user_id)
            stakes = Stakes.PRACTICE if table.plays_free(user_id) else table.stakes
            logged = dealing.decide(tx, table, reply.click, move, int(number), seen)
            return Watched(position, logged, stakes) if position and logged else None

        if watched := await self.press(reply, table_id, step):
            await self._tell_if_wrong(reply, watched)

    async def _tell_if_wrong(self, reply: Reply, watched: Watched) -> None:
        if (choice := await self.services.coach.judge(watched.position, watched.logged)) and choice.is_mistake:
            practice_bet = watched.position.seat.bet if watched.stakes is Stakes.PRACTICE else None
            await reply.send(mistake_message(await self.words(reply), choice, practice_bet))

    @handles("leave", at_table=True)
    async def leave(self, reply: Reply, table_id: int) -> None:
        left = await self.step(reply, table_id, lambda tx, table: leaving.leave(tx, table, reply.player.id))
        _, writer = await self.words(reply), self.writers.get(table_id)
        await reply.send(left_message(_, left))
        if left.hand.is_live and writer:
            writer.leavers.add(Leaver(reply, _, left.round), writer.view)
