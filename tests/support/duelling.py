"""Short cuts for the tests of duels. Ana challenges, and Ben answers."""

from tests.support.casino import buttons, text


async def challenge(casino, stake=None, who=None, whom=None, channel=None):
    options = {"stake": str(stake)} if stake else {}
    return await casino.slash(who or casino.ana, "duel", channel, opponent=whom or casino.ben, **options)


async def begin(casino, stake=None):
    await challenge(casino, stake)
    await casino.press(casino.ben, "Accept")
    await casino.wait(1)


def stack_round(casino, results):
    """By seat, `w` wins, `p` pushes and `l` loses against the dealer's 19."""
    first, second = ({"w": "T", "p": "9", "l": "8"}[result] for result in results)
    casino.stack(f"T T 9 {first} {second} T")


async def play_rounds(casino, results, after=0, pair=None, channel=None):
    """Play a round with bets of 100 for each letter, which is the challenger's result. The opponent pushes."""
    pair = pair or (casino.ana, casino.ben)
    for number, result in enumerate(results, after):
        in_seat_order = -1 if number % 2 else 1
        stack_round(casino, f"{result}p"[::in_seat_order])
        for who in pair:
            await casino.press(who, "Bet 100", casino.table(channel))
        await casino.until("Stand", channel)
        for who in pair[::in_seat_order]:
            await casino.press(who, "Stand", casino.table(channel))
        await casino.wait(3)


async def balances(casino):
    return [await casino.balance(who) for who in (casino.ana, casino.ben)]


def on_show(casino, channel=None):
    """All that the channel shows, with ordinary spaces."""
    return "\n".join(map(text, casino.messages(channel))).replace("\N{NO-BREAK SPACE}", " ")


def open_challenges(casino, channel=None):
    return [each for each in casino.messages(channel) if "Accept" in buttons(each)]
