import asyncio
import signal

import pytest

from tests.support.loopback.players import Party
from tests.support.loopback.process import eventually
from tests.support.loopback.reading import dealer, hands


async def redrawn(party, old):
    return await party.see(lambda shown: shown["edited_timestamp"] != old["edited_timestamp"], "a fresh frame")


@pytest.mark.pictures
async def test_killed_at_a_decision_every_table_comes_back_as_it_was(bot, discord, parties):
    await bot.start()
    await asyncio.gather(*map(Party.sit, parties))
    before = await asyncio.gather(*map(Party.reach_a_turn, parties))

    assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL
    await bot.start()

    for party, old in zip(parties, before, strict=True):
        new = await redrawn(party, old)
        assert party.cards(new) == party.cards(old)
        assert discord.messages.public[party.channel_id] == [old["id"]]
    await asyncio.gather(*map(Party.play, parties))
    await asyncio.gather(*map(Party.check_books, parties))
    assert discord.messages.pictures
    assert (await bot.run("audit")).status == 0


async def test_killed_between_a_commit_and_its_frame_a_move_counts_once_and_is_paid_once(bot, discord, parties):
    party = parties[0]

    async def kill_when_it_sends(word):
        """The frame never arrives, though what it shows is on disk."""
        sent, dead = asyncio.Event(), asyncio.Event()

        async def hold(call):
            if word in str(call.body):
                sent.set()
                await dead.wait()
                call.reset()

        discord.trouble = hold
        await eventually(sent.is_set)
        await bot.stop(signal.SIGKILL)
        discord.trouble = None
        dead.set()

    await bot.start()
    await party.sit()
    old = await party.reach_a_turn()
    playing = asyncio.create_task(party.play())
    for word in ("Dealer", "Rebet"):  # the first move's frame, then the payout's
        await kill_when_it_sends(word)
        await bot.launch()  # tables resume before the gateway is up, so there is no waiting for that
    result = await playing
    await eventually(discord.gateway.ready.is_set)

    assert result["id"] == old["id"]
    assert dealer(result)[0] == dealer(old)[0]
    for who in party.players:
        assert hands(result, who)[0].cards[0] == hands(old, who)[0].cards[0]
    await party.check_books()
    assert (await bot.run("audit")).status == 0
