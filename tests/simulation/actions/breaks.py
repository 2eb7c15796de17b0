"""A player takes a break, and tries to bet all the same."""

from tests.simulation.actions.registry import action
from tests.simulation.broken import require
from tests.simulation.world import World


@action(0.1)
async def take_a_break(world: World) -> None:
    player = world.person_anywhere()
    question = await player.read(player.press(await player.ask("break"), "A day"))
    answer = await player.read(player.press(question, "Break"))
    if "You're on a break" in answer.text:
        require(not answer.is_public, "a break was announced in public")
        refusal = await player.ask("blackjack", bet="10")
        require("Your bet of" not in refusal.text, "a bet was taken during a break")
