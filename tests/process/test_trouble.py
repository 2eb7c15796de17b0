import asyncio

import pytest

from tests.support.loopback.limits import Refusal
from tests.support.loopback.messages import text
from tests.support.loopback.players import Party
from tests.support.loopback.process import eventually
from tests.support.loopback.server import UPDATE


async def test_after_a_storm_the_last_frame_is_current(bot, discord, parties):
    to_come = ["slow", "reset", Refusal(500), Refusal(429, retry_after=0.3), "drop", Refusal(503)]

    async def storm(call):
        match to_come.pop(0) if to_come and call.is_edit else None:
            case "slow":
                await asyncio.sleep(1.5)
            case "reset":
                call.reset()
            case "drop":
                await discord.gateway.drop()
            case Refusal() as refusal:
                raise refusal

    async def play_through(party):
        await party.play()
        while to_come or not discord.refusals[401]:
            await party.rebet()
            await party.play()

    await bot.start()
    await asyncio.gather(*(party.sit() for party in parties))
    discord.trouble, discord.token_seconds = storm, 0.3
    await asyncio.gather(*map(play_through, parties))
    discord.token_seconds = 900

    for party in parties:
        await party.check_books()
        for balance in party.books.values():
            assert f"Balance {float(balance):,g}" in text(party.table())
    assert discord.gateway.resumes == 1
    assert discord.gateway.identifies == 1
    await eventually(lambda: not discord.unanswered())


async def test_seven_clicks_at_once_and_a_429_are_each_answered(bot, discord, parties):
    party = Party(discord, parties[0].channel_id, size=7)

    async def crowd(call):
        if call.body.get("type") == UPDATE:  # held, so that the other six find a request in flight
            await eventually(lambda: len(discord.unanswered()) == 1)
        elif call.is_edit and not discord.refusals[429]:
            raise Refusal(429, retry_after=1)

    await bot.start()
    await discord.slash(party.players[0], party.channel_id, "blackjack")
    shown = await party.see(bool, "the table")
    await party.check_books()
    discord.trouble = crowd
    for who in party.players:
        await discord.click(who, shown, "Bet 50")

    await party.see(lambda now: text(now).count("**50**") == 7, "seven bets")
    await eventually(lambda: not discord.unanswered())
    assert discord.refusals == {429: 1}
    assert [await party.balance(who) for who in party.players] == [950] * 7


@pytest.mark.pictures
@pytest.mark.parametrize("refuses_to_keep", [False, True])
async def test_a_picture_is_kept_by_the_id_in_its_gallery_and_a_refusal_costs_no_frame(
    discord, bot, parties, refuses_to_keep
):
    """The stand-in lists attachments as Discord does, which simcord does not."""
    party, kept = parties[0], []

    async def note_what_is_kept(call):
        kept.extend(each for each in call.body.get("data", {}).get("attachments", ()) if not call.files)

    discord.trouble, discord.messages.refuses_to_keep = note_what_is_kept, refuses_to_keep
    await bot.start()
    await party.sit()
    await party.reach_a_turn()
    await party.play()
    await party.check_books()
    assert discord.messages.pictures and not discord.answers_with_files
    assert all(set(each) == {"id", "filename"} for each in kept)
    assert refuses_to_keep or not discord.refusals
