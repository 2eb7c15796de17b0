"""The two things that the demo asks the bot itself, because no message says them."""

from typing import Protocol, cast

from simcord import MemberActor

from bot.demo.channel import Channel
from bot.place import Place
from bot.store.casinos.house import house_at
from bot.store.casinos.players import preferences
from bot.store.database import Database
from bot.store.transactions import Txn
from bot.tables.open_tables import OpenTables
from bot.tables.seatings.shared import Shared
from bot.ui.parts import table_route
from bot.ui.words import language_of


class _Services(Protocol):
    database: Database
    tables: OpenTables


class _Bot(Protocol):
    services: _Services


def _services(channel: Channel) -> _Services:
    return cast(_Bot, channel.env.bot).services


def _place(channel: Channel) -> Place:
    return Place(channel.guild.id, channel.handle.id)


def _chosen_language(tx: Txn, place: Place, user_id: int) -> str:
    return preferences(tx, place.guild_id, user_id).language or house_at(tx, place).language


async def language(channel: Channel, player: MemberActor) -> str:
    """Return the language of a player's private replies, which the page takes for that of their Discord."""
    return language_of(await _services(channel).database.read(_chosen_language, _place(channel), player.id)) or "en"


def seated(channel: Channel) -> dict[str, frozenset[int]]:
    """Return who sits at each shared table, by the id of its Leave button.

    A mention does not tell, as the last round's hands stay on show after their players have gone.
    """
    return {
        table_route(view.id, "leave"): frozenset(each.player.id for each in view.waiting)
        for view in _services(channel).tables.at(_place(channel))
        if isinstance(view.seating, Shared)
    }
