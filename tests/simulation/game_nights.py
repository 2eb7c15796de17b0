"""Scripted runs, each killed at every milestone: a crowd's round, a large tournament, a duel and a role's ping."""

from contextlib import suppress

from tests.simulation.actions import crowds, duels, tournaments
from tests.simulation.actions.at_tables import MOVES
from tests.simulation.broken import require
from tests.simulation.count.tournaments import Event
from tests.simulation.people import GaveUp, together, until
from tests.simulation.simulation import Script
from tests.simulation.world import PLAYERS, World

FULL_CROWD, FULL_FIELD = 1000, 500
FIRST_USER_ID = 2 * 10**17
BURSTS, BURST_SECONDS = 10, 0.5  # in which a crowd's clicks come
PLAYING_AT_ONCE = 50  # in the qualifier
PARTS = 5  # a sign-up, a qualifier, and a crowd's bets and choices each have this many milestones
TRIES = 200


def _people(count: int) -> list[int]:
    return list(range(FIRST_USER_ID, FIRST_USER_ID + count))


async def _bet_until_dealt(world: World, user_ids: list[int]) -> None:
    channel, books = world.discord.servers[0].channels[0], world.count.crowds
    while not books.deals:
        have_bet = {user_id for _, user_id in books.waiting}
        for user_id in [each for each in user_ids if each not in have_bet][: len(user_ids) // BURSTS + 1]:
            world.person(channel, user_id).command("crowd", bet=str(10 + user_id % 300))
        await world.pause(BURST_SECONDS)


async def _play_a_crowds_round(world: World, size: int) -> None:
    await _bet_until_dealt(world, _people(size))
    [((table_id, _), deal)] = world.count.crowds.deals.items()
    require(len(deal.bets) == size, f"only {len(deal.bets)} of {size} were dealt in")
    while not deal.is_paid:
        players = deal.cards(deal.steps).players
        to_choose = [
            user_id
            for user_id, path in deal.paths.items()
            if len(path) == deal.steps and players[path].must_choose and user_id % 20  # the rest stay silent
        ]
        with suppress(GaveUp):
            crowds.all_press(world, world.message_of(table_id), to_choose[: size // BURSTS + 1], MOVES)
        await world.pause(BURST_SECONDS)


def crowd(size: int = FULL_CROWD) -> Script:
    milestone = f"""
        SELECT state ->> 'stage', json_array_length(state, '$.seating.deal.steps'), state ->> '$.seating.deal.shown',
            (state ->> '$.seating.bettors') * {PARTS} / {size}, (state ->> '$.seating.deal.chosen') * {PARTS} / {size},
            (SELECT count(*) FROM plays)
        FROM tables
    """
    return Script(f"a crowd of {size:,}", lambda world: _play_a_crowds_round(world, size), milestone)


async def _announce(world: World, size: int, rounds: int) -> Event:
    admin, events = world.admin(world.discord.servers[0].channels[0]), world.count.tournaments.events
    while not events:
        admin.command("tournament", buy_in="33", rounds=rounds, players=size, qualifier="180", play=False, house="1000")
        await world.pause(10)
    return next(iter(events.values()))


async def _play_a_tournament(world: World, size: int, rounds: int) -> None:
    """One entrant in ten never comes, so the qualifier runs to its deadline."""
    event, user_ids = await _announce(world, size, rounds), _people(size)
    await together((tournaments.sign_up(world, event, each, TRIES) for each in user_ids), size // BURSTS + 1)
    require(len(event.entrants) == size, f"only {len(event.entrants)} of {size} could enter")
    playing = [each for each in user_ids if each % 10]
    await together((tournaments.play_the_qualifier(world, event, each, TRIES) for each in playing), PLAYING_AT_ONCE)
    require(all(map(event.is_done_qualifying, playing)), "an entrant could not finish the qualifier")
    while event.progress == "qualifying":
        await tournaments.wait_out(world, event, "qualifying")
    await until(lambda: event.progress != "cutting")
    await together(tournaments.play_the_final(world, event, each, rounds * TRIES) for each in list(event.finalists))
    require(event.progress == "paid" and event.came_to_the_final, f"the tournament ended as {event.progress}")


def tournament(size: int = FULL_FIELD, rounds: int = 3) -> Script:
    milestone = f"""
        SELECT progress, round, state ->> 'stage',
            (SELECT count(*) * {PARTS} / {size} FROM entrants), (SELECT sum(is_done) * {PARTS} / {size} FROM entrants)
        FROM tournaments JOIN tables ON tables.id = table_id
    """
    return Script(f"a tournament of {size}", lambda world: _play_a_tournament(world, size, rounds), milestone)


async def _play_a_duel(world: World) -> None:
    channel, books = world.discord.servers[0].channels[0], world.count.duels
    while not any(each.progress == "finished" for each in books.at_table.values()):
        await world.pause(5)
        with suppress(GaveUp):
            bout = await duels.challenge(world, world.person(channel, PLAYERS[1]), PLAYERS[2], "33")
            await duels.answer(world, bout, world.person(channel, PLAYERS[2]), "Accept")
            await duels.play_out(world, bout, channel, (10 * duels.MAX_PRESSES,) * 2)


def duel() -> Script:
    milestone = "SELECT progress, round, state ->> 'stage' FROM duels JOIN tables ON tables.id = table_id"
    return Script("a duel", _play_a_duel, milestone)


async def _await_a_role_ping(world: World) -> None:
    channel = world.discord.servers[0].channels[0]
    while not world.count.tournaments.events:
        with suppress(GaveUp):
            await tournaments.choose_a_role_to_ping(admin := world.admin(channel))
            admin.command("tournament", start=f"<t:{round(world.clock.now()) + 600}>", play=False)
        await world.pause(10)
    await world.pause(300)
    require(len(world.discord.role_pings) == 1, f"the role was pinged {len(world.discord.role_pings)} times")


def role_ping() -> Script:
    """It is killed before and after the ping is stored as tried, and between posting it and storing that."""
    milestone = "SELECT role_pinged_at NOT NULL, is_role_ping_over FROM tournaments"
    return Script("a role's ping", _await_a_role_ping, milestone)
