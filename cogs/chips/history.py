"""/history, and replays."""

from discord import app_commands

from bot.features.chips.messages import history as history_messages
from bot.features.shop.messages.goods import bought_name
from bot.features.shop.picture.outfits import art_of
from bot.features.shop.store import purchases
from bot.runtime.executor import BoundedExecutor
from bot.store import ledger
from bot.store.ledger import Account
from bot.store.play import rounds
from bot.store.play.rounds import Play
from bot.tables.flow import check_channel
from bot.translatable import N_
from bot.ui.parts import Message
from bot.ui.rates import Rate
from bot.ui.requests.refusals import PicturesOff
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.table import replays
from bot.ui.words import Words
from cogs.base import BaseCog, answers, anywhere, asks_before_sharing
from cogs.options import choices
from cogs.services import Services

REPLAY_GAP_SECONDS = 30  # for each player
MAX_REPLAYS_WAITING = 4


async def rounds_page(cog: BaseCog, account: Account, page: int) -> list[Play]:
    """Read a page of a player's rounds, and one more if there is another page."""
    guild_id, user_id, size = account.guild_id, account.user_id, history_messages.ROUNDS_A_PAGE
    return await cog.read_casino(guild_id, rounds.recent, guild_id, user_id, page * size, size + 1)


async def movements_page(cog: BaseCog, _: Words, account: Account, page: int) -> list[str]:
    """Write a page of movements, and one more if there is another page."""
    guild_id, size = account.guild_id, history_messages.MOVEMENTS_A_PAGE
    movements = await cog.read_casino(guild_id, ledger.movements, account, page * size, size + 1)
    people = await cog.names(guild_id, (moved.other_id for moved in movements))
    bought = await cog.read_casino(guild_id, purchases.bought_with, [moved.key for moved in movements])
    things = {key: bought_name(_, each) for key, each in bought.items()}
    return [history_messages.movement_line(_, moved, people, things.get(moved.key or "")) for moved in movements]


class History(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._replays = BoundedExecutor("replays", MAX_REPLAYS_WAITING)
        self._sharing = Rate(1 / REPLAY_GAP_SECONDS, 1)

    async def cog_unload(self) -> None:
        self._replays.stop()

    async def _page(self, reply: Reply, showing: str, page: int) -> Message:
        _, on_tables = await self.words(reply), (await self.run(ledger.holding, reply.account)).on_tables
        if showing == "rounds":
            return history_messages.rounds_message(_, await rounds_page(self, reply.account, page), page, on_tables)
        return history_messages.movements_message(
            _, await movements_page(self, _, reply.account, page), page, on_tables
        )

    @app_commands.command(description=N_("See your recent rounds, and where your chips went"))
    @app_commands.describe(show=N_("What to list"))
    @app_commands.choices(show=choices({"rounds": N_("Rounds"), "movements": N_("Other movements")}))
    @anywhere
    @answers
    async def history(self, reply: Reply, show: str = "rounds") -> None:
        await reply.send(await self._page(reply, show, 0))

    @handles("history")
    async def other_page(self, reply: Reply, showing: str, page: str) -> None:
        await reply.replace(await self._page(reply, showing, int(page)))

    @handles("replay")
    @asks_before_sharing
    async def share_replay(self, reply: Reply, round_id: str) -> None:
        if not self.can_draw(reply):
            raise PicturesOff
        play = await self.run(rounds.play, reply.guild_id, reply.player.id, int(round_id))
        await self.run(check_channel, reply.place)
        with self._sharing.spending(reply.player.id, self.services.clock.now()):
            await reply.acknowledge(thinking=True, public=True)
            _, house = await self.public_words(reply), await self.house_in_force(reply)
            players = await self.run(rounds.players_in, play)
            outfits = await self.run(purchases.outfits, reply.guild_id, [player.id for player in players])
            is_solo = len(players) == 1 and not (play.channel_id or play.was_in_crowd)
            animation = await self._replays.run(
                lambda: replays.draw(_, play.record, players, house, art_of, outfits, is_solo)
            )
            shared = replays.replay_message(_, animation, play.record, players, reply.player, play.number)
            await reply.send(shared, public=True)
