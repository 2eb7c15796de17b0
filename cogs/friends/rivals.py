"""What /stats says of rivals."""

from bot.features.friends.messages.rivalries import rivals_message, rivals_part
from bot.features.friends.rules import rivalries
from bot.store.casinos.players import Player
from bot.ui.parts import Item, Message
from bot.ui.requests.refusals import OnlyYourOwn
from bot.ui.requests.reply import Reply
from bot.ui.words import Words
from cogs.base import BaseCog


async def rivals_beside(cog: BaseCog, reply: Reply, _: Words, who: Player, is_shared: bool) -> Item | None:
    """Return the sender's record against the player whose profile this is or, on their own, their closest rival."""
    if who.id != reply.player.id:
        rivals = await cog.read_casino(reply.guild_id, rivalries.against, reply.account, who.id)
    elif is_shared and reply.place.is_personal:  # where the rival may be from some other chat
        return None
    else:
        rivals = await cog.read_casino(reply.guild_id, rivalries.closest_rival, reply.account)
    return rivals_part(_, rivals, is_closest=who.id == reply.player.id) if rivals else None


async def record_alone(cog: BaseCog, reply: Reply, _: Words, who: Player) -> Message:
    """Answer for someone else in the personal casino, where all that may be seen of them is the record between you."""
    if not (rivals := await cog.read_casino(reply.guild_id, rivalries.against, reply.account, who.id)):
        raise OnlyYourOwn
    return rivals_message(_, rivals)
