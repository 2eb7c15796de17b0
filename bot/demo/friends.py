"""Scripted friends and guests. They read messages and press buttons, and know nothing that a person there would not."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, NamedTuple, assert_never

from discord import ComponentType
from simcord import InteractionResult, MemberActor
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.demo.channel import Channel
from bot.demo.characters import Character
from bot.demo.plans import Plan, Planner, Task
from bot.demo.reading import Button, Label, Table, cards_to_play, is_refusal, read
from bot.demo.strategy import Style, preferred_moves

AGAIN_SECONDS = 2  # a move that changed nothing is made again
TAP_SECONDS = 0.5  # between two taps, or the bot would take the second for a slip
TYPED_PERCENTS = range(5, 26)  # of a balance, so that a crowd's biggest wins differ


class Pending(NamedTuple):
    plan: Plan
    due: float | None  # None when it is done
    taps: AsyncIterator[None] | None = None  # once it has begun


def _private_answer(result: InteractionResult | None) -> list[dict[str, Any]]:
    said = (result.response, *result.followups) if result else ()
    return next((each.components for each in said if each and each.ephemeral), [])


def _was_refused(result: InteractionResult | None) -> bool:
    return is_refusal(_private_answer(result))


class Friend:
    def __init__(self, channel: Channel, member: MemberActor, character: Character) -> None:
        self.member = member
        self._channel = channel
        self._character = character
        self._planner = Planner(member.id, character, {player.id for player in channel.players.values()})
        self._pending: dict[int, Pending] = {}  # by message
        self._tables: dict[int, Table] = {}  # by message
        self._smallest_bet = 10  # the default, until a table shows another
        self._rested_at = 0.0

    def look(self, tables: list[tuple[Message, Table]]) -> None:
        """Plan what to do about each message, keeping the timing of plans that have not changed."""
        earlier, self._pending, now = self._pending, {}, self._channel.now
        self._tables = {message.id: table for message, table in tables}
        for message, table in tables:
            if bets := table.usable(Label.BET):
                self._smallest_bet = min(bet.amount for bet in bets)
            if plan := self._planner.plan(table, message.is_ephemeral, now):
                old = earlier.get(message.id)
                is_same = old and (old.plan.task, old.plan.about) == (plan.task, plan.about)
                self._pending[message.id] = old if old and is_same else Pending(plan, now + plan.seconds)

    def _first_due(self) -> int | None:
        if (now := self._channel.now) < self._rested_at:
            return None
        return next((key for key, each in self._pending.items() if each.due is not None and each.due <= now), None)

    @property
    def is_due(self) -> bool:
        return self._first_due() is not None

    async def act(self) -> None:
        """Make the next tap of the first thing that is due. The caller holds the channel's turn."""
        if (message_id := self._first_due()) is None:
            return
        (plan, _, taps), now = self._pending[message_id], self._channel.now
        taps, self._rested_at = taps or self._taps(message_id, plan), now + TAP_SECONDS
        self._pending[message_id] = Pending(plan, now + AGAIN_SECONDS if plan.task is Task.MOVE else None)
        with suppress(StopAsyncIteration):
            await anext(taps)
            self._pending[message_id] = Pending(plan, now, taps)

    async def _taps(self, message_id: int, plan: Plan) -> AsyncIterator[None]:
        """Carry out a plan, yielding between taps. Buttons are tried in turn, until one is not refused."""
        table, buttons, when_broke = self._tables[message_id], list[Button](), list[Button]()
        match plan.task:
            case Task.BET if table.is_crowd and self._character.style is Style.BOLD:
                share = f"{self._character.dice.choice(TYPED_PERCENTS)}%"
                await self._fill_in(message_id, table.usable(Label.TYPED_BET)[0], share)
            case Task.BET:
                buttons = sorted(table.usable(Label.BET), key=lambda bet: bet.amount)[self._character.usual_bet :: -1]
                if table.has(Label.LEAVE) and (table.is_crowd or self.member.id in table.mentioned):
                    when_broke = [buttons[-1], *table.usable(Label.LEAVE)]  # or the table would wait for this bet
            case Task.JOIN:
                await self._fill_in(message_id, table.usable(Label.JOIN, Label.JOIN_NEXT)[0], str(self._smallest_bet))
            case Task.PLAY_QUALIFIER:
                buttons = table.usable(Label.PLAY)
            case Task.LEAVE:
                buttons = table.usable(Label.LEAVE)
            case Task.ANSWER_CHALLENGE:
                buttons = table.usable(Label.ACCEPT, Label.REFUSE)
            case Task.ASK_FOR_REMATCH:
                buttons = table.usable(Label.REMATCH)
            case Task.MOVE:
                cards = next(hand.cards for hand in table.hands if hand.may_act and hand.owner == self.member.id)
                buttons = self._moves(table, cards)
            case Task.CHOOSE if len(table.hands) == 1:
                buttons = self._moves(table, table.hands[0].cards)
            case Task.CHOOSE:
                own_hand = _private_answer(await self._click(message_id, table.usable(Label.MY_HAND)[0]))
                buttons = self._moves(table, cards) if (cards := cards_to_play(own_hand)) else []
                yield
            case _:
                assert_never(plan.task)
        for tried, button in enumerate([*buttons, *when_broke]):
            if tried == len(buttons):
                await self.member.slash(self._channel.handle, "daily")
            if not _was_refused(await self._click(message_id, button)):
                return
            yield

    def _moves(self, table: Table, cards: tuple[int, ...]) -> list[Button]:
        return table.usable(*preferred_moves(self._character.style, cards, table.dealer, self._character.dice))

    async def _fill_in(self, message_id: int, button: Button, typed: str) -> None:
        """Press the button and, if it opens a form, type into the first box."""
        result = await self._click(message_id, button)
        if result and (form := result.modal):
            boxes = (p for p in walk_components(form["components"]) if p["type"] == ComponentType.text_input.value)
            await self.member.submit_modal(result, {next(boxes)["custom_id"]: typed})

    async def _click(self, message_id: int, button: Button) -> InteractionResult | None:
        """Click the button, or return None if a newer frame has taken it away."""
        if (message := self._channel.message(message_id)) and button in read(message.components).buttons:
            return await self.member.click(self._channel.shown(message), custom_id=button.custom_id)
        return None
