"""/train, and the buttons and menus of its drills."""

import asyncio
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple, assert_never

from discord import app_commands

from bot.features.learning.messages import drills
from bot.features.learning.messages.charts import own_chart_message, records_of
from bot.features.learning.messages.drill_questions import asking
from bot.features.learning.messages.drills import DRILLS, MY_CHART
from bot.features.learning.messages.typed_rules import from_code, preset
from bot.features.learning.picture import draw_own_chart
from bot.features.learning.rules import drilling, questions
from bot.features.learning.rules.drilling import Progress
from bot.features.learning.store import skills
from bot.features.learning.store.drills import Question, Subject
from bot.features.shop.picture.outfits import art_of
from bot.features.shop.store import purchases
from bot.game.rules import Rules
from bot.odds.cells import rows_of
from bot.picture.scene import Scene
from bot.picture.table import draw_table
from bot.runtime.executor import BoundedLock
from bot.store.casinos import players
from bot.store.casinos.house import house_at
from bot.store.outfits import Outfit
from bot.store.transactions import Txn
from bot.translatable import N_
from bot.ui.names import card_tiles
from bot.ui.parts import Message
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.table.scenes import at_own_table, cloth
from cogs.base import BaseCog, answers, anywhere, asks_before_sharing
from cogs.learning.odds_charts import RULES, RULES_OPTION, rules_asked_for, worked_out
from cogs.options import Typed, choices
from cogs.services import Services

MAX_WAITING = 100


class Appearance(NamedTuple):
    """How the player's solo table looks, which a drill copies."""

    compact: bool
    four_colour: bool
    outfit: Outfit


def _appearance(tx: Txn, reply: Reply) -> Appearance:
    guild_id, user_id = reply.account[:2]
    house = players.preferences(tx, guild_id, user_id).with_look(house_at(tx, reply.place))
    return Appearance(house.compact, house.four_colour, purchases.outfits(tx, guild_id, [user_id])[user_id])


class Train(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._turns = BoundedLock(MAX_WAITING)  # so that a table's click is never behind more than one drill's

    async def _step(self, reply: Reply, job: Callable[[Txn], Progress]) -> Message:
        async with self._turns.held():
            stepping = self.run(lambda tx: (job(tx), _appearance(tx, reply)))
            _, (progress, look) = await asyncio.gather(self.words(reply), stepping)
        if not (question := progress.drill.asking):
            return drills.result_message(_, progress, reply.place, self.services.clock.now())
        felt = at_own_table(
            Scene(cloth(_, progress.drill.rules, None), four_colour=look.four_colour), art_of(look.outfit)
        )
        scene = asking(question).scene(felt, reply.player) if self._has_picture(reply, progress, look) else None
        write, drawn = self.services.emojis.writer(look.four_colour), (scene, draw_table(scene)) if scene else None
        return drills.question_message(_, progress, question, reply.player, write or card_tiles, drawn)

    def _has_picture(self, reply: Reply, progress: Progress, look: Appearance) -> bool:
        """Tell whether to draw this question.

        A picture may have to go at any question, but it appears only with the first, so that the buttons stay still.
        """
        had_one = bool(reply.picture_on_show)
        may_have = (had_one or reply.message_id is None or not progress.drill.answers) and not look.compact
        return may_have and self.can_draw(reply) and self.services.gauge.allows(had_one)

    async def _question_maker(
        self, reply: Reply, subject: Subject, rules: Rules
    ) -> Callable[[Txn], Iterable[Question]]:
        charts, random = self.services.charts, Random(reply.click.id)
        match subject:
            case Subject.RUNNING_COUNT:
                return lambda tx: questions.running_counts(rules.decks, random)
            case Subject.TRUE_COUNT:
                return lambda tx: questions.true_counts(rules.decks, random)
            case Subject.COUNT_PLAYS:
                plays = await worked_out(self, reply, charts.count_plays, rules)
                return lambda tx: questions.count_plays(plays, random)
            case Subject.STRATEGY | Subject.HARD | Subject.SOFT | Subject.PAIRS | Subject.LEAKS:
                chart = await worked_out(self, reply, charts.strategy, rules)
                await self.services.grader.catch_up(reply.account)
                return lambda tx: drilling.from_the_chart(tx, reply.account, subject, chart, random)
            case Subject.TODAY:
                raise ValueError("today's ten is made by drilling.start_today")
            case _:
                assert_never(subject)

    async def _own_chart(self, reply: Reply, rules: Rules) -> Message:
        chart, drawn = await worked_out(self, reply, self.services.charts.strategy, rules), None
        await self.services.grader.catch_up(reply.account)
        known = await self.read_casino(reply.guild_id, skills.on_chart, reply.account, chart)
        if self.can_draw(reply):
            drawn = await self.services.drawing.run(lambda: draw_own_chart(rows_of(chart), records_of(known)))
        return own_chart_message(await self.words(reply), chart, rules, known, drawn)

    async def _start(self, reply: Reply, drill: str, rules: Rules) -> Message:
        if drill == MY_CHART:
            return await self._own_chart(reply, rules)
        who = reply.guild_id, reply.player
        if (subject := Subject(drill)) is Subject.TODAY:
            chart = await self.services.charts.strategy.get(drilling.TODAYS_RULES)
            return await self._step(reply, lambda tx: drilling.start_today(tx, *who, chart))
        make = await self._question_maker(reply, subject, rules)
        return await self._step(reply, lambda tx: drilling.start(tx, *who, reply.click.id, subject, rules, make(tx)))

    @app_commands.command(description=N_("Drill strategy or counting, try today's ten, or see your own chart"))
    @app_commands.describe(drill=N_("What to practise; strategy if left out"), rules=RULES_OPTION)
    @app_commands.choices(drill=choices(DRILLS))
    @app_commands.autocomplete(rules=RULES)
    @anywhere
    @answers
    async def train(self, reply: Reply, drill: str = Subject.STRATEGY.value, rules: Typed | None = None) -> None:
        await reply.send(await self._start(reply, drill, await rules_asked_for(self, reply, rules)))

    @handles("train")
    async def start(self, reply: Reply, drill: str = Subject.STRATEGY, code: str = "") -> None:
        rules = from_code(code) if code else await rules_asked_for(self, reply, None)
        await reply.replace(await self._start(reply, drill, rules))

    @handles("new-drill")
    async def start_below(self, reply: Reply) -> None:
        """Start a drill in a message of its own, so that /help stays."""
        await reply.send(await self._start(reply, Subject.STRATEGY, await rules_asked_for(self, reply, None)))

    @handles("pick-drill")
    async def pick_drill(self, reply: Reply, code: str) -> None:
        await self.start(reply, reply.chosen[0], code)

    @handles("pick-rules")
    async def pick_rules(self, reply: Reply, drill: str) -> None:
        await reply.replace(await self._start(reply, drill, preset(reply.chosen[0])))

    @handles("answer")
    async def answer(self, reply: Reply, number: str, nth: str, given: str) -> None:
        def job(tx: Txn) -> Progress:
            return drilling.answer(tx, reply.guild_id, reply.player, int(number), int(nth), given)

        await reply.replace(await self._step(reply, job))

    @handles("share-ten")
    @asks_before_sharing
    async def share(self, reply: Reply, day: str) -> None:
        async with self.posting(reply):
            drill = await self.read_casino(reply.guild_id, drilling.stored, reply.account, int(day))
            await reply.send(
                drills.shared_ten_message(await self.public_words(reply), drill, reply.player), public=True
            )

    @handles("try-ten")
    async def try_todays(self, reply: Reply) -> None:
        await reply.send(await self._start(reply, Subject.TODAY, drilling.TODAYS_RULES))
