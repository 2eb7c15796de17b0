"""Takes people who have left the server off a leaderboard, just before it is shown."""

from bot.features.standings.store import leaderboards
from bot.features.standings.store.leaderboards import Board
from bot.store.database import Database
from bot.ui.connection.people import MAX_ASKED_AT_ONCE, MAX_BATCHES, People


async def unrank_the_absent(
    database: Database, people: People, guild_id: int, board: Board, season: int, skip: int, besides: int = 0
) -> None:
    """Clear the absent from the page that begins after `skip` places. They are ranked again when they next play.

    Where one has left many may have, as after an import, so then the next hundred are asked after at once.
    """

    async def listed(count: int) -> list[int]:
        found = await database.read(leaderboards.from_place, guild_id, board, season, skip, count)
        return [user_id for user_id in found if user_id != besides]

    page = await listed(leaderboards.PAGE_SIZE)
    absent = await people.absent_among_few(guild_id, page)
    for looks_left in reversed(range(MAX_BATCHES + 1)):
        if absent:
            await people.mark_absent(guild_id, absent)
        if not (looks_left and absent.intersection(page)):
            return
        page = (hundred := await listed(MAX_ASKED_AT_ONCE))[: leaderboards.PAGE_SIZE]
        absent = await people.absent_among_many(guild_id, hundred)
