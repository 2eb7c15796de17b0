"""Makes the sample of a new database format, for the tests: .venv/bin/python -m scripts.format_sample

It holds a finished round, a retired shoe, a round in flight at each kind of table, a drill, and a little of each other
kind of data. A released format's sample is never made again.
"""

import asyncio
import itertools
import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import pytest

from bot.cli.simulated import simulated
from bot.game.shoe import Shoe
from bot.store import upgrades
from bot.store.disk import files
from bot.tables import shuffling
from bot.tables.state import new_seed
from bot.tables.table import Table
from tests.support import drilling, duelling, shopping
from tests.support.casino import Casino

SAMPLE = Path(__file__).parent.parent / "tests" / "store" / "formats" / f"{len(upgrades.MIGRATIONS)}.db"


# What the rounds must begin with: a blackjack; nines against an ace with no ten under it; then any hand with a choice.
OPENINGS = itertools.chain(["A[2-9]K.", "9A9[2-9]"], itertools.repeat("[2-9]{4}"))


def load_a_shoe_that_opens_well(table: Table, load_shoe: Callable[[Table], None] = shuffling.load_shoe) -> None:
    """The cards must be ones that the stored seed really gives, so seeds are tried until one does."""
    wanted = next(OPENINGS)
    load_shoe(table)
    while table.shoe and not re.match(wanted, "".join(table.shoe.card(0, nth).rank for nth in range(4))):
        table.shoe = Shoe(new_seed(), table.shoe.decks, table.shoe.mix)


async def play(casino: Casino) -> None:
    ana, ben, cy = casino.ana, casino.ben, casino.cy
    await casino.set_house(perfect_pairs="yes", penetration=0, turn_seconds=120)
    await casino.slash(ana, "daily")
    await casino.slash(ana, "give", player=ben, amount="20")
    await casino.slash(casino.admin, "casino grant", player=cy, amount="50", reason="a prize")
    await casino.slash(ana, "blackjack", bet="15")
    await casino.press(ana, "Deal")
    await casino.finish()
    await casino.slash(ana, "stats")

    await casino.slash(ana, "blackjack", bet="90", pairs="10")
    await casino.until("Insurance")
    for move in ("Insurance", "Split", "Hint"):
        await casino.press(ana, move)
    await casino.slash(ben, "blackjack", bet="10")
    await casino.slash(ben, "fair", phrase="good luck")

    arena = casino.guild.create_text_channel("arena")
    await casino.slash(ben, "tournament", arena, buy_in="100", players=2)
    for label in ("Join", "Bet 50"):
        await casino.press(cy, label, casino.table(arena))


async def add_the_rest(casino: Casino) -> None:
    dee, eli, fay, *field = (casino.member(name) for name in ("dee", "eli", "fay", *"stuvwxyz"))
    await casino.slash(casino.admin, "casino grant", player=dee, amount="5000", reason="for the shop")
    await shopping.buy(casino, "walnut", dee)
    await casino.slash(fay, "daily")
    await casino.slash(casino.admin, "casino ban", player=fay, reason="second accounts")
    drill = await drilling.train(casino, who=eli)
    await drilling.tap(casino, drill, drilling.worst(drill), eli)

    hall, cup = (casino.guild.create_text_channel(name) for name in ("hall", "cup"))
    await casino.slash(field[0], "tournament", cup, buy_in="10", players=len(field))
    for who in field[1:]:
        await casino.press(who, "Join", casino.table(cup))
    await casino.until("Play", cup)
    qualifier = await casino.press(field[0], "Play", casino.table(cup))
    for who in (dee, eli):
        await casino.slash(who, "crowd", hall, bet="20")
    await casino.until("Hit", hall)
    await casino.press(dee, "Hit", casino.table(hall))
    await casino.press(field[0], "Bet 10", qualifier.response)
    await casino.slash(eli, "solo", hall, bet="30")


async def add_friends(casino: Casino) -> None:
    gus, hal, ida, jo, kim = (casino.member(name) for name in ("gus", "hal", "ida", "jo", "kim"))
    ring = casino.guild.create_text_channel("ring")
    week = await casino.slash(casino.admin, "casino week")
    await casino.select(casino.admin, week.response, [ring], custom_id="bj:week-channel")
    lengths = await casino.slash(kim, "break")
    question = await casino.press(kim, "A week", lengths.response)
    await casino.press(kim, "Break on this server", question.response)
    await duelling.challenge(casino, 100, gus, hal, ring)
    await casino.press(hal, "Accept", casino.table(ring))
    await casino.until("Bet 50", ring)
    await casino.press(gus, "Bet 50", casino.table(ring))
    await duelling.challenge(casino, 40, ida, jo, ring)


async def main() -> None:
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        patch.setattr(shuffling, "load_shoe", load_a_shoe_that_opens_well)
        async with simulated(path := Path(folder, "sample.db"), pictures=False) as env:
            await play(casino := Casino(env, None))
            await add_the_rest(casino)
            await add_friends(casino)
            files.copy(path, SAMPLE)


if __name__ == "__main__":
    if SAMPLE.exists():
        sys.exit(f"{SAMPLE} exists already")
    asyncio.run(main())
