"""Sees long changes through, for the cogs that start them and for the chores that resume them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.features.privacy.store import deletion
from bot.features.staff.messages.balances import progress_message
from bot.store import jobs
from bot.store.jobs import LongJob
from bot.store.ledger import Account
from bot.store.refusals import Damaged, Paused, StorageFailed
from bot.ui.requests.refusals import Delayed
from bot.ui.requests.reply import Reply
from cogs.services import Services

PROGRESS_EVERY_SECONDS = 2


async def finish(services: Services, guild_id: int, tell: Callable[[LongJob], None] | None = None) -> None:
    """Run the server's long job to its end. Several callers may do so at once: a slice starts from what is stored."""
    while job := await services.database.run_slice(services.stored.continue_job, guild_id):
        if tell:
            tell(job)


async def finish_with_progress(services: Services, reply: Reply) -> None:
    """Carry the server's job through, with its progress in place of the admin's message."""
    _, clock = await services.router.words(reply), services.clock
    due, showing = clock.now(), asyncio.create_task(asyncio.sleep(0))

    def show(job: LongJob) -> None:
        nonlocal due, showing
        if clock.now() >= due and showing.done():  # the job never waits for Discord
            due = clock.now() + PROGRESS_EVERY_SECONDS
            showing = asyncio.create_task(reply.replace(progress_message(_, job)))

    try:
        await finish(services, reply.guild_id, show)
    except Damaged:
        raise
    except StorageFailed:  # "nothing has changed" would be false: the chores go on with it
        raise Delayed from None
    finally:
        await showing


async def finish_every_job(services: Services) -> None:
    guild_ids = await services.database.run(jobs.paused_servers)
    await asyncio.gather(*(finish(services, guild_id) for guild_id in guild_ids))


async def erase(services: Services, account: Account) -> bool:
    """Delete a player who asked for it. Return False if it must wait for a hand, a tournament or a paused casino."""
    with suppress(Paused):
        if await services.tables.forget(account):
            await services.grader.catch_up(account)  # or the latest mistakes would go uncounted
            while await services.database.run_slice(deletion.erase_some, services.stored, account):
                pass
            return True
    return False
