"""Hints, reviews and /odds."""

from discord import app_commands

from bot.game.cards import Card, NotACard, parse_cards
from bot.game.chips import chips
from bot.game.hand import Hand, legal_moves
from bot.odds.unseen import NotInShoe, full_shoe, without
from bot.store import rounds
from bot.tables import hints
from bot.ui.panels import coaching as panels
from bot.ui.picture.charts import draw_strategy
from bot.ui.refusals.requests import NotAHand, NothingToPlay, TooManyOfACard
from bot.ui.reply import Reply
from bot.ui.router import handles
from bot.ui.words import N_
from cogs.at_table import AtTable
from cogs.feature import Typed, answers, anywhere, choices, suggest

UPCARDS = {rank: rank for rank in ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")}


def _cards(typed: str) -> tuple[Card, ...]:
    try:
        return parse_cards(typed)
    except NotACard:
        raise NotAHand(typed) from None


class Coaching(AtTable):
    @handles("hint", at_table=True)
    async def hint(self, reply: Reply, table_id: int) -> None:
        asked = await self.step(reply, table_id, lambda tx, table: hints.ask(tx, table, reply.player.id))
        advice = await self.services.coach.hint(asked)
        await self.step(reply, table_id, lambda tx, table: hints.give(tx, table, reply.player.id, asked))
        await reply.send(panels.hint_message(await self.words(reply), asked, advice))

    @handles("review")
    async def review(self, reply: Reply, round_id: str) -> None:
        play = await self.run(rounds.play, reply.guild_id, reply.player.id, int(round_id))
        made = await self.services.coach.review(play)
        await reply.send(panels.review_message(await self.words(reply), play, made, self.can_draw(reply)))

    @app_commands.command(description=N_("See the best move for any hand, or this table's whole strategy chart"))
    @app_commands.describe(hand=N_("Your cards, such as A 7; leave out for the chart"), upcard=N_("The dealer's card"))
    @app_commands.autocomplete(hand=suggest("10 6", "A 7", "8 8", "6 5", "10 2"))
    @app_commands.choices(upcard=choices(UPCARDS))
    @anywhere
    @answers
    async def odds(self, reply: Reply, hand: Typed | None = None, upcard: str | None = None) -> None:
        _, rules = await self.words(reply), (await self.house_in_force(reply)).rules
        if hand is None and upcard is None:
            chart = await self.services.coach.chart(rules)
            drawn = await self.services.charts.run(lambda: draw_strategy(chart)) if self.can_draw(reply) else None
            await reply.send(panels.chart_message(_, chart, drawn))
            return
        held, up = Hand(_cards(hand or ""), chips(100)), _cards(upcard or "")
        if len(held.cards) < 2 or len(up) != 1:
            raise NotAHand(" ".join(filter(None, (hand, upcard))))
        if not legal_moves(held, rules) or len(held.cards) > (rules.charlie or 21):
            raise NothingToPlay
        try:
            unseen = without(full_shoe(rules.decks), (*held.cards, *up))
        except NotInShoe:
            raise TooManyOfACard from None
        await reply.send(
            panels.odds_message(_, held, up[0], await self.services.coach.odds(held, up[0], unseen, rules))
        )
