"""Hints, reviews and /odds."""

from discord import app_commands

from bot.features.learning.messages import coaching
from bot.features.learning.messages.charts import chart_message
from bot.features.learning.messages.hints_on_show import Hint, Hints
from bot.features.learning.messages.typed_hands import NothingToPlay, read_hand
from bot.features.learning.picture import draw_strategy
from bot.features.learning.rules import hints
from bot.features.learning.store.drills import BET
from bot.game.hand import Hand, legal_moves
from bot.odds.cells import Cell, Held, rows_of
from bot.odds.unseen import NotInShoe, card_worth, full_shoe, without
from bot.store.play import rounds
from bot.translatable import N_
from bot.ui.requests.refusals import TooManyOfACard
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.base import answers, anywhere
from cogs.learning.odds_charts import RULES, RULES_OPTION, rules_asked_for, worked_out
from cogs.options import Typed, choices, suggest
from cogs.tables.at_table import AtTable

UPCARDS = {rank: rank for rank in ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")}


class Coaching(AtTable):
    @handles("hint", at_table=True)
    async def hint(self, reply: Reply, table_id: int) -> None:
        asked = await self.step(reply, table_id, lambda tx, table: hints.ask(tx, table, reply.player.id))
        advice = await self.services.coach.hint(asked)
        await self.step(reply, table_id, lambda tx, table: hints.give(tx, table, reply.player.id, asked))
        if sent := await reply.send(coaching.hint_message(await self.words(reply), asked, advice), is_fleeting=True):
            self.writers.watcher(Hints).add(reply.player.id, Hint(table_id, asked, sent), self.tables.view(table_id))

    @handles("review")
    async def review(self, reply: Reply, round_id: str) -> None:
        play = await self.run(rounds.play, reply.guild_id, reply.player.id, int(round_id))
        made = await self.services.coach.review(play)
        await reply.send(coaching.review_message(await self.words(reply), play, made, self.can_draw(reply)))

    @app_commands.command(description=N_("See the best move for any hand, or this table's whole strategy chart"))
    @app_commands.describe(
        hand=N_("Such as 16, soft 18, 8s or A 7; leave out for the chart"),
        upcard=N_("The dealer's card"),
        rules=RULES_OPTION,
    )
    @app_commands.autocomplete(hand=suggest("16", "soft 18", "8s", "A 7", "10 3 3"), rules=RULES)
    @app_commands.choices(upcard=choices(UPCARDS))
    @anywhere
    @answers
    async def odds(
        self, reply: Reply, hand: Typed | None = None, upcard: str | None = None, rules: Typed | None = None
    ) -> None:
        _, chosen = await self.words(reply), await rules_asked_for(self, reply, rules)
        if hand is None and upcard is None:
            rows = rows_of(await worked_out(self, reply, self.services.charts.strategy, chosen))
            drawn = await self.services.drawing.run(lambda: draw_strategy(rows)) if self.can_draw(reply) else None
            await reply.send(chart_message(_, rows, chosen, drawn))
            return
        cards, up = read_hand(_, hand, upcard)
        if isinstance(cards, Held):  # the commonest hand that is played as its total is
            chart = await worked_out(self, reply, self.services.charts.strategy, chosen)
            cards = tuple(map(card_worth, chart[Cell(cards, up.points)].hands[0].points))
        if not legal_moves(held := Hand(cards, BET), chosen) or len(cards) > (chosen.charlie or 21):
            raise NothingToPlay
        try:
            unseen = without(full_shoe(chosen.decks), (*cards, up))
        except NotInShoe:
            raise TooManyOfACard from None
        advice = await self.services.coach.odds(held, up, unseen, chosen)
        await reply.send(coaching.odds_message(_, held, up, advice, chosen))
