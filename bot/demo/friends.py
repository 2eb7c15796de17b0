"""Scripted friends. They read the table and press its buttons, and know nothing that a person there would not.

A first bet starts a table's clock, so they bet only once it is running, and they never press Deal.
"""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from discord import ComponentType
from simcord import InteractionResult, MemberActor
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.demo.channel import Channel
from bot.demo.reading import Button, Label, Table, own_cards, read
from bot.demo.strategy import preferred_moves

BET_SECONDS, STAGGER_SECONDS = 0.2, 0.15  # sooner than a newcomer finds Deal
THINK_SECONDS = 0.8  # longer than the half second in which the bot takes a second move for a double click
AGAIN_SECONDS = 2  # a move that changed nothing is made again
LONGEST_BETTING_SECONDS = 150  # a longer countdown is about something else


class Task(Enum):
    BET = auto()
    JOIN = auto()  # a sign-up, or the round after this one
    PLAY_QUALIFIER = auto()
    MOVE = auto()


class Plan(NamedTuple):
    task: Task
    about: Hashable  # the same task about the same thing is done once
    due: float | None  # None when it is done


def _is_refusal(result: InteractionResult) -> bool:
    return result.ephemeral or any(each.ephemeral for each in result.followups)


class Friend:
    def __init__(self, channel: Channel, member: MemberActor) -> None:
        self._channel = channel
        self._member = member
        self._nth = channel.friends.index(member)
        self._people = {player.id for player in channel.players.values()}
        self._plans: dict[int, Plan] = {}  # by message
        self._tables: list[tuple[Message, Table]] = []
        self._read_at: int | None = None
        self._smallest_bet = 10

    async def act(self) -> None:
        """Do one thing, if one is due. The caller holds the channel's turn."""
        if self._read_at != self._channel.revision:
            self._look()
        now = self._channel.now
        for message, table in self._tables:
            if (plan := self._plans.get(message.id)) and plan.due is not None and plan.due <= now:
                self._plans[message.id] = plan._replace(due=now + AGAIN_SECONDS if plan.task is Task.MOVE else None)
                await self._do(plan.task, message, table)
                return

    def _look(self) -> None:
        earlier, self._plans, self._tables = self._plans, {}, []
        for message in self._channel.messages(self._member):
            table = read(message.components)
            if table.buttons:
                self._tables.append((message, table))
            elif message.is_ephemeral:
                self._channel.dismiss(message)
            if bets := table.usable(Label.BET):
                self._smallest_bet = min(bet.amount for bet in bets)
            if plan := self._plan(table, message.is_ephemeral):
                old = earlier.get(message.id)
                self._plans[message.id] = old if old and old[:2] == plan[:2] else plan
        self._read_at = self._channel.revision

    def _plan(self, table: Table, is_private: bool) -> Plan | None:
        me, now = self._member.id, self._channel.now
        soon = now + BET_SECONDS + STAGGER_SECONDS * self._nth
        after_thought = now + THINK_SECONDS
        if table.is_in_round:
            mine = tuple(hand for hand in table.hands if hand.owner == me)
            if table.is_crowd or any(hand.may_act for hand in mine):
                about = (mine or (table.hands, table.deadlines), bool(table.usable(Label.DECLINE)))
                return Plan(Task.MOVE, about, after_thought) if table.usable(Label.STAND, Label.DECLINE) else None
            invited = me not in table.mentioned and any(hand.owner in self._people for hand in table.hands)
            return Plan(Task.JOIN, "next round", soon) if invited and table.usable(Label.JOIN) else None
        if table.usable(Label.PLAY):
            return Plan(Task.PLAY_QUALIFIER, None, after_thought)
        left = [deadline - now for deadline in table.deadlines if deadline > now - 1]
        clock_runs = any(seconds <= LONGEST_BETTING_SECONDS for seconds in left)
        if table.usable(Label.BET):
            return Plan(Task.BET, (table.dealer, table.hands), soon) if clock_runs or is_private else None
        if table.usable(Label.JOIN, Label.JOIN_NEXT) and left and self._people & table.mentioned:
            return Plan(Task.JOIN, (table.dealer, table.hands), soon)
        return None

    async def _do(self, task: Task, message: Message, table: Table) -> None:
        match task:
            case Task.BET:
                await self._bet(message, table)
            case Task.JOIN:
                await self._join(message, table)
            case Task.PLAY_QUALIFIER:
                await self._press(message, table.usable(Label.PLAY))
            case Task.MOVE:
                moves = preferred_moves(await self._cards(message, table), table.dealer)
                await self._press(message, table.usable(Label.DECLINE, *moves))

    async def _bet(self, message: Message, table: Table) -> None:
        bets = sorted(table.usable(Label.BET), key=lambda bet: bet.amount)
        usual = bets[: 2 - self._nth % 2]  # every other friend tries the second smallest first
        if await self._press(message, usual[::-1]) or self._member.id not in table.mentioned:
            return
        await self._member.slash(self._channel.handle, "daily")
        await self._press(message, [bets[0], *table.usable(Label.LEAVE)])  # or the table would wait for this bet

    async def _join(self, message: Message, table: Table) -> None:
        result = await self._press(message, table.usable(Label.JOIN, Label.JOIN_NEXT))
        if result and (form := result.modal):
            boxes = (p for p in walk_components(form["components"]) if p["type"] == ComponentType.text_input.value)
            await self._member.submit_modal(result, {next(boxes)["custom_id"]: str(self._smallest_bet)})

    async def _cards(self, message: Message, table: Table) -> tuple[int, ...]:
        if not table.is_crowd:
            return next(hand.cards for hand in table.hands if hand.may_act and hand.owner == self._member.id)
        for button in table.usable(Label.MY_HAND):
            if result := await self._click(message, button):
                said = result.followups[0] if result.followups else result.response
                return own_cards(said.components) if said else ()
        return ()

    async def _press(self, message: Message, buttons: list[Button]) -> InteractionResult | None:
        """Each in turn, until one is not refused."""
        for button in buttons:
            if (result := await self._click(message, button)) and not _is_refusal(result):
                return result
        return None

    async def _click(self, message: Message, button: Button) -> InteractionResult | None:
        """Nothing if the friend's last click took this button away."""
        for current in self._channel.messages(self._member):
            if current.id == message.id and button in read(current.components).buttons:
                return await self._member.click(self._channel.shown(current), custom_id=button.custom_id)
        return None
