"""One simulated channel, its members, and the rule that only one thing happens in it at a time."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime

from simcord import Env, MemberActor, ResponseMessage
from simcord.backend.models import Message

from bot.demo.roles import ROLES

CHANNEL = "casino"
PLAYERS = ("Ana", "Ben", "Cleo")
FRIENDS = ("Milo", "Noor", "Otis", "Pia", "Remy", "Suki")
GUESTS = (
    *("Aiko", "Bruno", "Carmen", "Dev", "Elif", "Femi", "Greta", "Hugo", "Imani", "Jonas"),
    *("Kira", "Luca", "Mei", "Nils", "Olga", "Pablo", "Quinn", "Rosa", "Sami", "Tariq"),
    *("Uma", "Viktor", "Wren", "Ximena", "Yusuf", "Zoe", "Amara", "Boris", "Chiara", "Diego"),
    *("Esme", "Farid", "Gus", "Hana", "Ivo", "Jade", "Kofi", "Lena", "Mateo", "Nadia"),
)
MAX_STEP_SECONDS = 2  # a process that was suspended must not wake to a lost hand
TOKEN_SECONDS = 15 * 60  # how long Discord lets the bot edit or delete a private message
WIND_DOWN_SECONDS = 10 * 60  # in which any hand ends, and its table closes
CHORE_SECONDS = 2 * 60
RECENT_FILES = 200  # kept although no message has them, for a page that is a few frames behind


def set_calendar(env: Env, today: datetime) -> None:
    """Set simcord's date, or "friday 20:00" would be in its own first week.

    It has no public way to start on another date.
    """
    env.backend.clock._epoch += today - env.now()


class Channel:
    def __init__(self, env: Env, friends: int, guests: int, stopwatch: Callable[[], float] = time.monotonic) -> None:
        self.env = env
        self.guild = env.create_guild("Game Night")
        self.handle = self.guild.create_text_channel(CHANNEL)
        self.roles = {
            name: self.guild.create_role(name, permissions=permissions, color=colour, mentionable=True)
            for name, _, colour, permissions in ROLES
        }
        names = (*PLAYERS, *FRIENDS[:friends], *GUESTS[:guests])
        users = {name: env.create_user(name.lower(), global_name=name) for name in names}
        self.members = {
            name: self.guild.add_member(user, roles=[self.roles[role.name] for role in ROLES if name in role.holders])
            for name, user in users.items()
        }
        self.players = {name: self.members[name] for name in PLAYERS}
        self.admin = self.members[ROLES[0].holders[0]]
        self.friends = [self.members[name] for name in FRIENDS[:friends]]
        self.guests = [self.members[name] for name in GUESTS[:guests]]
        self._stopwatch = stopwatch
        self._caught_up_at = stopwatch()
        self._lock = asyncio.Lock()
        self._earlier_events = 0
        self._dismissed_at: dict[int, float] = {}  # by message

    @property
    def now(self) -> float:
        """The bot's time, which falls behind when the machine does."""
        return self.env.now().timestamp()

    @property
    def revision(self) -> int:
        """A number that grows whenever a message may have changed, in the middle of a turn too."""
        return self._earlier_events + len(self.env.backend.transcript)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait for the channel, and bring its clock up to date. simcord refuses operations that overlap."""
        async with self._lock:
            earlier, self._caught_up_at = self._caught_up_at, self._stopwatch()
            await self.env.advance_time(min(self._caught_up_at - earlier, MAX_STEP_SECONDS))
            yield
            self._forget()

    async def skip(self, seconds: float) -> None:
        """Go forward in time, during a turn. The bot lives through both ends of it, and sleeps through the middle."""
        await self.env.advance_time(WIND_DOWN_SECONDS)
        self.env.backend.advance_clock(seconds - WIND_DOWN_SECONDS - CHORE_SECONDS)
        await self.env.advance_time(CHORE_SECONDS)

    def role_ids(self, user_id: int) -> list[int]:
        """Return the roles that a member has now, highest first."""
        held = self.env.backend.get_guild(self.guild.id).members[user_id].role_ids
        return [role.id for role in self.roles.values() if role.id in held]

    def messages(self, member: MemberActor) -> list[Message]:
        """Return the messages that a member sees, oldest first."""
        return [each for each in self.all_messages() if each.visible_to(member.id)]

    def all_messages(self) -> list[Message]:
        """Return the messages that anyone sees, oldest first."""
        return [each for each in self._stored().values() if each.id not in self._dismissed_at]

    def message(self, message_id: int) -> Message | None:
        return self._stored().get(message_id)

    def shown(self, message: Message) -> ResponseMessage:
        """Wrap a message as simcord's actors take it."""
        return ResponseMessage(self.env, message)

    def dismiss(self, message: Message) -> None:
        """Hide a private message. The bot is not told, and may still edit or delete it."""
        self._dismissed_at[message.id] = self.now
        self._earlier_events += 1  # it leaves no event of its own

    def name_command(self, answer_id: int, name: str) -> None:
        """Put a command's whole name on its answer, as simcord records only `casino` of `casino import`."""
        if asked := self._stored()[answer_id].interaction_metadata:
            asked["name"] = name
            self._earlier_events += 1

    def _stored(self) -> dict[int, Message]:
        return self.env.backend.messages.get(self.handle.id, {})

    def _forget(self) -> None:
        """Drop old requests and pictures. simcord keeps them all, which suits a test but not an evening."""
        backend = self.env.backend
        expired = self.now - TOKEN_SECONDS
        for message_id in [each for each, at in self._dismissed_at.items() if at < expired]:
            del self._dismissed_at[message_id]
            self._stored().pop(message_id, None)
        self._earlier_events = self.revision
        backend.transcript.clear()
        backend.http_requests.clear()
        if old := list(backend.cdn._blobs)[:-RECENT_FILES]:
            in_use = {file["url"] for message in self._stored().values() for file in message.attachments}
            for url in set(old) - in_use:
                del backend.cdn._blobs[url]
