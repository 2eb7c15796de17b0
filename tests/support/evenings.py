"""Rounds among friends at a shared table, and the recap that follows them."""

import asyncio

import discord

from tests.support.casino import buttons, text
from tests.support.panels import skip


async def play_round(casino, cards, bets, moves=None, channel=None):
    """One whole round. `bets` are by player, and `moves` are pairs of a player and a label: by default, all stand."""
    casino.stack(cards)
    for who, bet in bets.items():
        await casino.slash(who, "blackjack", channel, bet=str(bet))
    await casino.wait(1)
    if "Deal**" in casino.text(channel):
        await casino.press(next(iter(bets)), "Deal", casino.table(channel))
    for who, move in [(who, "Stand") for who in bets] if moves is None else moves:
        await casino.until(move, channel)
        await casino.press(who, move, casino.table(channel))
    await casino.wait(2)
    await casino.finish(channel)


async def leave(casino, *players, channel=None):
    table = casino.table(channel)
    for who in players:
        await casino.press(who, "Leave", table)
    await casino.wait(1)


def recaps(casino, channel=None):
    with_the_button = (each for each in casino.messages(channel) if "Open the table again" in buttons(each))
    return [each for each in with_the_button if "Tonight" in text(each)]


async def kill_the_next_post(casino, monkeypatch, cause, has_arrived):
    """Kill the bot as it sends what `cause` brings about, and restart it once Discord has forgotten the nonce."""

    async def send(channel, nonce, **message):
        monkeypatch.setattr(discord.PartialMessageable, "send", really_send)
        if has_arrived:
            await really_send(channel, **message)
        raise asyncio.CancelledError

    really_send = discord.PartialMessageable.send
    monkeypatch.setattr(discord.PartialMessageable, "send", send)
    await cause
    await casino.bot.stop_services()
    await skip(casino, 3600)
    await casino.restart()


def recap(casino, channel=None):
    """What the channel's one recap says."""
    (shown,) = recaps(casino, channel)
    return text(shown)
