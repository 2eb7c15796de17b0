"""Rounds among friends at a shared table, and the recap that follows them."""

from tests.support.casino import buttons, text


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
    return [each for each in casino.messages(channel) if "Open the table again" in buttons(each)]


def recap(casino, channel=None):
    """What the channel's one recap says."""
    (shown,) = recaps(casino, channel)
    return text(shown)
