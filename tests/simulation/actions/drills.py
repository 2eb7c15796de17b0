"""Drills, whose answers must count once and stay counted."""

from tests.simulation.actions.registry import action
from tests.simulation.broken import require
from tests.simulation.fake_discord import Message
from tests.simulation.people import GaveUp
from tests.simulation.world import World
from tests.support.loopback.payloads import Json

DRILLS = ("strategy", "pairs", "running-count", "true-count", "today")


def _marks(shown: Message) -> str:
    return "".join(square for square in shown.text if square in "🟩🟨🟥")


def _answers(shown: Message) -> list[Json]:
    return [each for each in shown.controls if each["custom_id"].startswith("bj:answer") and not each.get("disabled")]


@action(1)
async def drill(world: World) -> None:
    """Some answer a question twice, in two ways. Today's ten may also be going on in another of their messages."""
    player, subject = world.person_anywhere(), world.chance.choice(DRILLS)
    shown = await player.open("train", drill=subject, rules="default")
    while answers := _answers(shown):
        before = _marks(shown)
        extra = player.press(shown, world.chance.choice(answers)) if world.chance.random() < 0.2 else None
        if not (after := _marks(shown := await player.follow(shown, world.chance.choice(answers)))):
            raise GaveUp  # refused
        require(after.startswith(before) and after != before, f"a drill's answers went from {before} to {after}")
        if extra:
            await player.read(extra)  # if it lands after the next answer's, the message goes back a question
