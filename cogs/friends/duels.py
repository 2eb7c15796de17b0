"""/duel, Challenge in the menu on a member's name, and the buttons of a challenge and of a duel's end."""

from typing import Any

import discord
from discord import app_commands

from bot.features.friends import refusals
from bot.features.friends.messages.challenges import ACCEPTED, CHALLENGED, about_the_two
from bot.features.friends.rules import challenges
from bot.features.friends.seating import challenge
from bot.features.friends.seating.challenge import ANSWER_SECONDS, Challenge
from bot.game.chips import Amount
from bot.store.casinos.economy import Economy, economy_of
from bot.store.transactions import Txn
from bot.tables.state import News
from bot.tables.table import Table
from bot.translatable import N_
from bot.ui.parts import notice
from bot.ui.requests.reply import Reply, best_effort
from bot.ui.requests.router import handles
from bot.ui.requests.tokens import Sent
from bot.ui.typed.amounts import read_amount
from cogs.base import answers, anywhere
from cogs.options import Person, Typed, suggest
from cogs.services import Services
from cogs.tables.at_table import AtTable

ATTENTION_SECONDS = 15  # for which a challenger is taken to be watching for the answer


def _may_play(member: discord.Member, economy: Economy) -> bool:
    """Return False for someone who lacks the players' role, and so could neither answer nor turn challenges off."""
    is_admin = member.resolved_permissions is not None and member.resolved_permissions.manage_guild
    roles = filter(None, (economy.player_role, economy.moderator_role))
    return not economy.player_role or is_admin or any(map(member.get_role, roles))


class Duels(AtTable):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._pings: dict[int, Sent] = {}  # by the table of an open challenge
        # discord.py has no decorator for a menu's command in a cog.
        self._menu = anywhere(app_commands.ContextMenu(name=N_("Challenge"), callback=self._chosen_in_menu))

    async def cog_load(self) -> None:
        self.services.client.tree.add_command(self._menu)

    async def cog_unload(self) -> None:
        self.services.client.tree.remove_command(self._menu.name, type=self._menu.type)

    @app_commands.command(description=N_("Challenge someone to five rounds, one against one"))
    @app_commands.describe(
        opponent=N_("Whom to challenge"), stake=N_("What each of you stakes; the winner takes both. None if left out")
    )
    @app_commands.autocomplete(stake=suggest("0", "50", "100", "500", "1k"))
    @anywhere
    @answers
    async def duel(self, reply: Reply, opponent: Person, stake: Typed | None = None) -> None:
        await self._challenge_person(reply, opponent, read_amount(await self.words(reply), stake or "0", zero=True))

    async def _chosen_in_menu(self, interaction: discord.Interaction[Any], opponent: Person) -> None:
        await self.services.router.serve(
            interaction, lambda reply: self._challenge_person(reply, opponent, 0), self.clearance
        )

    async def _challenge_person(self, reply: Reply, person: Person, stake: Amount) -> None:
        """Challenge someone, unless what Discord says of them shows that they could not answer here."""
        member = person if isinstance(person, discord.Member) else None
        rights = member.resolved_permissions if member else None
        if person.bot or reply.interaction.context.dm_channel or (rights is not None and not rights.view_channel):
            raise refusals.NeedsAnOpponent
        if member and reply.has_bot and not _may_play(member, await self.run(economy_of, reply.guild_id)):
            raise refusals.TakesNoChallenges(person.id)
        await self._challenge(reply, person.id, stake)

    @handles("duel")
    async def duel_for_the_score(self, reply: Reply, opponent_id: str) -> None:
        await self._challenge(reply, int(opponent_id), 0)

    async def _challenge(self, reply: Reply, opponent_id: int, stake: Amount) -> None:
        def step(tx: Txn, table: Table) -> None:
            challenge.send(tx, table, reply.opening, reply.click, opponent_id, stake)

        try:
            table_id = await self.tables.add_new(reply.place, Challenge.kind, step)
            await self.command_step(reply, table_id, step)
        except (refusals.OneAtATime, refusals.ChallengedByThem):
            await self._fetch_own(reply)
            raise
        await reply.acknowledge()
        if reply.was_forced_private:
            await self.tables.close(table_id, News.UNREACHABLE)
            _ = await self.words(reply)
            await reply.send(notice(_, _("This server shows my answers only to you, so use `/solo` here.")))
        elif ping := await self._ping(reply, CHALLENGED, (reply.player.id, opponent_id), opponent_id):
            self._pings = {at: each for at, each in self._pings.items() if self.tables.view(at)} | {table_id: ping}

    async def _fetch_own(self, reply: Reply) -> None:
        """Bring the player's challenge or duel into view, if it is in this channel and they sent a command."""
        own = {each.table_id for each in await self.run(challenges.open_at, reply.place, reply.player.id)}
        if reply.message_id is None and (here := [view.id for view in self.tables.at(reply.place) if view.id in own]):
            self.post_as_answer(reply, here[-1], if_out_of_sight=True)

    async def _ping(self, reply: Reply, said: str, user_ids: tuple[int, int], whom: int) -> Sent | None:
        """Notify one of the two, in a plain message, as a table's own pings nobody."""
        _, only_them = await self.public_words(reply), discord.AllowedMentions.none()
        only_them.users = [discord.Object(whom)]
        await reply.acknowledge()
        with best_effort(f"{reply.place} a duel's ping"):
            content = _.with_bidi_marks(about_the_two(_, said, user_ids))
            sent = await reply.interaction.followup.send(content, allowed_mentions=only_them, wait=True)
            return Sent(sent.id, reply.token.for_follow_ups())
        return None

    async def _take_ping_down(self, reply: Reply, table_id: int) -> None:
        """Delete the ping of a challenge that its opponent has answered. Any other stays, to show who sent it."""
        if ping := self._pings.pop(table_id, None):
            await reply.acknowledge()
            with best_effort(f"{reply.place} deleting a duel's ping"):
                await ping.token.delete(self.services.client, ping.id)

    @handles("duel-accept", at_table=True)
    async def accept(self, reply: Reply, table_id: int) -> None:
        view = self.tables.view(table_id)
        bout = await self.press(reply, table_id, lambda tx, table: challenge.accept(tx, table, reply.click))
        if bout and view and self.services.clock.now() > view.deadline - ANSWER_SECONDS + ATTENTION_SECONDS:
            await self._ping(reply, ACCEPTED, bout.user_ids, bout.challenger_id)
        await self._take_ping_down(reply, table_id)

    @handles("duel-decline", at_table=True)
    async def decline(self, reply: Reply, table_id: int) -> None:
        await self.press(reply, table_id, lambda tx, table: challenge.decline(tx, table, reply.player.id))
        await self._take_ping_down(reply, table_id)

    @handles("duel-withdraw", at_table=True)
    async def withdraw(self, reply: Reply, table_id: int) -> None:
        await self.press(reply, table_id, lambda tx, table: challenge.withdraw(tx, table, reply.player.id))

    @handles("rematch")
    async def rematch(self, reply: Reply, table_id: str) -> None:
        """Challenge the other again or, if they have pressed first, accept."""
        last = await self.run(challenges.to_play_again, reply.account, int(table_id))
        try:
            await self._challenge(reply, last.other_than(reply.player.id), last.stake)
        except refusals.ChallengedByThem:
            if not (offered_at := await self.run(challenges.rematch_on_offer, reply.place, reply.player.id, last)):
                raise
            await self.accept(reply, offered_at)
