"""A moderator takes back a gift."""

from tests.simulation.actions.players import ask_to_be_deleted
from tests.simulation.actions.registry import action
from tests.simulation.broken import require
from tests.simulation.people import GaveUp, Mention, control
from tests.simulation.world import World


@action(1.2)
async def take_back_a_gift(world: World) -> None:
    """From the page of either party. Some choose it twice, and by then it may be bet, or either party deleted."""
    if not (gifts := list(world.count.gifts.standing.values())):
        raise GaveUp
    gift = world.chance.choice(gifts)
    guild_id, user_id = world.chance.choice((gift.receiver, gift.giver))
    admin = world.admin(world.discord.server(guild_id).channels[0])
    if world.chance.random() < 0.15:
        await ask_to_be_deleted(world, world.person(admin.channel, user_id))
    page = await admin.open("moderate", player=Mention(user_id))
    menu = control(listed := await admin.follow(page, "Take back"), "Choose a gift")
    chosen = world.chance.choice(menu["options"])["value"]
    if world.chance.random() < 0.3:
        world.person(admin.channel, gift.receiver[1]).command("blackjack", bet=world.chance.choice(("95%", "all")))
    for wait in world.chance.choice(((0.5,), (0, 0), (0, 1), (0, 1), (0, 2))):
        await world.pause(wait)
        world.count.requests.add("taking back", guild_id, int(chosen))
        click = admin.press(listed, menu, chosen)
    is_announced = "Taken back:" in (await admin.read(click)).text
    require(not (is_announced and int(chosen) in world.count.gifts.standing), "a gift was only said to be taken back")
