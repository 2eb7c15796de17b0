"""What admins do to tournaments: who may organise, chips from the house, and cancelling."""

from bot.economy import admin
from bot.store.casinos.economy import economy_of
from bot.store.play import tournaments
from bot.store.transactions import Txn
from bot.tables.seatings.tournament import sign_up
from bot.tournaments.overview import Overview, overview
from bot.ui.panels.staff import tournaments as panels
from bot.ui.panels.tournaments import cancel_question
from bot.ui.parts import Message
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.typed.amounts import read_exact
from cogs.feature import Feature, acting
from cogs.staff.access_panel import chosen_role
from cogs.tables.at_table import AtTable


def _under_way(tx: Txn, guild_id: int) -> list[Overview]:
    return [overview(tx, event) for event in tournaments.open_in(tx, guild_id)]


async def tournament_panel(cog: Feature, reply: Reply, page: int = 0) -> Message:
    economy = await cog.run(economy_of, reply.guild_id)
    under_way = await cog.look(reply.guild_id, _under_way, reply.guild_id)
    return panels.settings_message(await cog.words(reply), economy, under_way, page)


class TournamentPanel(AtTable):
    clearance = Clearance.ADMIN

    async def _change(self, reply: Reply, **wanted: object) -> None:
        await self.run(admin.change_economy, acting(reply), wanted)
        await reply.replace(await tournament_panel(self, reply))

    @handles("organisers")
    async def set_organisers(self, reply: Reply) -> None:
        await self._change(reply, anyone_organises=reply.chosen == [panels.ANYONE])

    @handles("organiser-role")
    async def set_role(self, reply: Reply) -> None:
        await self._change(reply, organiser_role=chosen_role(reply))

    @handles("cancel-tournament?")
    async def ask_to_cancel(self, reply: Reply) -> None:
        await reply.replace(cancel_question(await self.words(reply), *map(int, reply.chosen[0].split(":"))))

    @handles("tournaments")
    async def other_page(self, reply: Reply, page: str) -> None:
        await reply.replace(await tournament_panel(self, reply, int(page)))

    @handles("pool-form", at_table=True)
    async def ask_for_chips(self, reply: Reply, table_id: int, tournament_id: str) -> None:
        await reply.ask(panels.pool_form(await self.words(reply), table_id, int(tournament_id)))

    @handles("pool-add", at_table=True)
    async def add_chips(self, reply: Reply, table_id: int, tournament_id: str) -> None:
        amount = read_exact(await self.words(reply), reply.fields["amount"])
        await reply.acknowledge_or_abort()
        await self.step(
            reply, table_id, lambda tx, table: sign_up.add_to_pool(tx, table, acting(reply), int(tournament_id), amount)
        )
