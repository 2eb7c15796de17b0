"""/shop: looking, buying and wearing."""

from collections.abc import Callable
from contextlib import suppress

from discord import app_commands

from bot.features.shop.messages import shelves
from bot.features.shop.picture.shelves import draw_preview, draw_shelf
from bot.features.shop.rules import buying
from bot.features.shop.store.goods import GOODS, Good
from bot.features.shop.store.purchases import ROLE
from bot.refusal import Refusal
from bot.runtime.executor import TooBusy
from bot.tables import outfits
from bot.translatable import N_
from bot.ui.parts import Message
from bot.ui.requests.reply import Reply, UploadRefused
from bot.ui.requests.router import handles
from cogs.base import BaseCog, answers, anywhere
from cogs.services import Services
from cogs.shop.managing import can_manage
from cogs.shop.roles import roles_shelf


def _server_or_player(reply: Reply) -> int:
    return reply.interaction.guild_id or reply.player.id


class Shopping(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._refusing_uploads: set[int] = set()  # servers, or players in a DM, as their last /shop found

    async def _drawn(self, reply: Reply, draw: Callable[[], bytes]) -> bytes | None:
        if self.can_draw(reply) and _server_or_player(reply) not in self._refusing_uploads:
            with suppress(TooBusy):
                return await self.services.drawing.run(draw)
        return None

    async def _shelf(self, reply: Reply, kind: str) -> Message:
        visit, names = await self.run(buying.visit, reply.account), (reply.player.name, reply.player.handle)
        goods = shelves.on_shelf(kind, visit)
        drawn = await self._drawn(reply, lambda: draw_shelf(goods, names)) if goods else None
        return shelves.shelf_message(await self.words(reply), kind, visit, drawn, can_manage(reply))

    async def _preview(self, reply: Reply, good: Good) -> None:
        _, visit = await self.words(reply), await self.run(buying.visit, reply.account)
        house = await self.house_in_force(reply)
        drawn = await self._drawn(reply, lambda: draw_preview(_, reply.player, visit.outfit, good, house))
        await reply.replace(shelves.preview_message(_, good, visit, drawn))

    async def _show_change(self, reply: Reply, good: Good) -> None:
        for view in self.tables.on_server(reply.guild_id):
            if view.outfit_of(reply.player.id) is not None:
                with suppress(Refusal):  # the change is made, and that table will show it when they next sit down
                    await self.tables.do(view.id, outfits.look_up_again)
        await self._preview(reply, good)

    @app_commands.command(name="shop", description=N_("Spend your chips on nameplates, badges, card backs and felts"))
    @anywhere
    @answers
    async def enter(self, reply: Reply) -> None:
        self._refusing_uploads.discard(_server_or_player(reply))
        try:
            await reply.send(await self._shelf(reply, shelves.FIRST_SHELF))
        except UploadRefused:
            self._refusing_uploads.add(_server_or_player(reply))
            await reply.send(await self._shelf(reply, shelves.FIRST_SHELF))

    @handles("shop")
    async def other_shelf(self, reply: Reply, kind: str) -> None:
        await reply.replace(await roles_shelf(self, reply) if kind == ROLE else await self._shelf(reply, kind))

    @handles("shop-preview")
    async def preview(self, reply: Reply) -> None:
        await self._preview(reply, GOODS[reply.chosen[0]])

    @handles("shop-buy")
    async def buy(self, reply: Reply, item: str, price: str) -> None:
        await self.move_chips(reply, buying.buy, reply.guild_id, reply.player, GOODS[item], int(price))
        await self._show_change(reply, GOODS[item])

    @handles("shop-wear")
    async def wear(self, reply: Reply, item: str) -> None:
        await self.run(buying.wear, reply.account, GOODS[item], True)
        await self._show_change(reply, GOODS[item])

    @handles("shop-take-off")
    async def take_off(self, reply: Reply, item: str) -> None:
        await self.run(buying.wear, reply.account, GOODS[item], False)
        await self._show_change(reply, GOODS[item])
