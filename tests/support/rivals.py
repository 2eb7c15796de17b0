"""Short cuts past evenings and duels, which have tests of their own, and ways for a player to be hidden."""

from bot.features.breaks import rules as breaks
from bot.features.friends.rules import rivalries


async def evening(casino, nets):
    by_id = {who.id: net for who, net in nets.items()}
    await casino.services.database.run(rivalries.count_evening, casino.guild.id, by_id)


async def duel(casino, winner, loser, casino_id=None):
    where = casino.guild.id if casino_id is None else casino_id
    await casino.services.database.run(rivalries.count_duel, where, (winner.id, loser.id), winner.id)


async def ban(casino, who):
    await casino.slash(casino.admin, "casino ban", player=who, reason="test", length="86400")


async def take_a_break(casino, who):
    await casino.services.database.run(breaks.take, who.id, None, breaks.Length.DAY)
