"""/stats, and a player's list of achievements."""

from discord import app_commands

from bot.features import achievements
from bot.features.profiles import messages, store
from bot.features.profiles.messages import profile_scene
from bot.features.profiles.picture.profile import draw_profile
from bot.features.shop.picture.outfits import art_of
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.translatable import N_
from bot.ui.parts import Message
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.words import Words
from cogs.base import BaseCog, answers, anywhere, asks_before_sharing
from cogs.friends.rivals import record_alone, rivals_beside
from cogs.options import Person, human


class Profiles(BaseCog):
    async def _profile(self, reply: Reply, _: Words, who: Player, sharer: Player | None) -> Message:
        if reply.place.is_personal and who.id != reply.player.id:
            return await record_alone(self, reply, _, who)
        await self.services.grader.catch_up(whose := Account(reply.guild_id, who.id))
        if not (profile := await self.read_casino(reply.guild_id, store.profile_of, whose)):
            return messages.stranger_message(_, who)
        scene = profile_scene(_, who, profile, art_of(profile.outfit).badge)
        drawn = await self.services.drawing.run(lambda: draw_profile(scene, _.number)) if self.can_draw(reply) else None
        rivals = await rivals_beside(self, reply, _, who, is_shared=bool(sharer))
        return messages.stats_message(_, who, profile, scene, drawn, sharer, rivals)

    @app_commands.command(name="stats", description=N_("See a player's profile: record, accuracy and achievements"))
    @app_commands.describe(player=N_("Whose; yours if left out"))
    @anywhere
    @answers
    async def statistics(self, reply: Reply, player: Person | None = None) -> None:
        who = human(player or reply.interaction.user)
        await reply.send(await self._profile(reply, await self.words(reply), who, None))

    @handles("share-stats")
    @asks_before_sharing
    async def share(self, reply: Reply, user_id: str) -> None:
        async with self.posting(reply):
            who = await self.player_called(reply, int(user_id))
            await reply.send(await self._profile(reply, await self.public_words(reply), who, reply.player), public=True)

    @handles("achievements")
    async def list_achievements(self, reply: Reply, user_id: str) -> None:
        who = await self.player_called(reply, int(user_id))
        earned = await self.read_casino(reply.guild_id, achievements.earned_by, Account(reply.guild_id, who.id))
        await reply.send(messages.achievements_message(await self.words(reply), who, earned))
