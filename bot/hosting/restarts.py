"""What a start owes to those before it: a word to the owner after a crash, and care for Discord's daily limit."""

import logging
from contextlib import suppress

import discord

from bot.runtime.clock import Clock
from bot.store import facts
from bot.store.database import Database
from bot.store.refusals import StorageFailed
from bot.store.transactions import Txn
from bot.ui.connection.owner import tell_owner

log = logging.getLogger(__name__)

# These are in the database, not beside it, so that they travel with the replica when a machine is lost.
RUNNING, UNTOLD_STOPS, NEXT_MESSAGE = "running", "unclean stops", "alerted: unclean stop"
MESSAGE_EVERY_SECONDS = 15 * 60

FREE_SHARE = 0.1  # of the day's connections, which may be used with no wait
RESERVED_SHARE = 0.1  # which starts leave alone, for the reconnections of a bot that is running
MIN_WAIT_SECONDS = 5
SERVERS_A_SHARD = 1000  # about what Discord recommends; the reserve covers the difference


def note_start(tx: Txn) -> int:
    """Return how many unclean stops the owner has yet to hear of."""
    untold = int(facts.read(tx, UNTOLD_STOPS) or 0) + bool(facts.read(tx, RUNNING))
    facts.write(tx, UNTOLD_STOPS, str(untold))
    facts.write(tx, RUNNING, "yes")
    return untold


def note_clean_stop(tx: Txn) -> None:
    facts.write(tx, RUNNING, "")


async def tell_of_unclean_stops(client: discord.Client, database: Database, clock: Clock, stops: int) -> None:
    """Send one DM, as soon as it is due and Discord takes it. A crash loop's stops are told together."""
    times = "" if stops == 1 else f" {stops} times"
    text = (
        f"The bot has started again after stopping uncleanly{times}: it crashed, froze, was killed or lost its "
        "machine. Open tables go on. Its log may say why, and blackjack-bot status says how it is now."
    )
    log.warning("the last stop was not clean")
    with suppress(StorageFailed):
        due = await database.run(facts.read, NEXT_MESSAGE)
        if (seconds := min(float(due or 0) - clock.now(), MESSAGE_EVERY_SECONDS)) > 0:
            await clock.sleep(seconds)
        while not await tell_owner(client, text):
            await clock.sleep(MESSAGE_EVERY_SECONDS)
        await database.run(_note_told)


def _note_told(tx: Txn) -> None:
    facts.write(tx, UNTOLD_STOPS, "0")
    facts.write(tx, NEXT_MESSAGE, str(tx.now + MESSAGE_EVERY_SECONDS))


def seconds_before_connecting(limits: discord.SessionStartLimits, shards: int) -> float:
    """Spread the starts that today's limit still has room for over the rest of the day."""
    if limits.total - limits.remaining <= limits.total * FREE_SHARE and limits.remaining >= shards:
        return 0
    starts_left = max(0, (limits.remaining - limits.total * RESERVED_SHARE) // shards)
    return max(MIN_WAIT_SECONDS, limits.reset_after / 1000 / (starts_left + 1))


async def wait_for_room_to_connect(client: discord.AutoShardedClient, clock: Clock) -> None:
    """Discord resets the token of a bot that connects too often in a day, and each shard counts at each start.

    The count is Discord's own, so it holds under any supervisor and on a disk that forgets.
    """
    servers = client.application.approximate_guild_count if client.application else 0
    shards = 1 + servers // SERVERS_A_SHARD
    while True:
        limits = await client.fetch_session_start_limits()
        if not (seconds := seconds_before_connecting(limits, shards)):
            return
        log.warning(
            "%d of Discord's %d connections a day are left, so the bot waits %.0f s before it connects",
            *(limits.remaining, limits.total, seconds),
        )
        await clock.sleep(seconds)
        if limits.remaining - shards >= limits.total * RESERVED_SHARE:
            return
