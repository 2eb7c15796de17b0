"""A server's roles as Discord keeps them: some that it may give out, who holds them, and how that goes wrong."""

from collections import defaultdict
from enum import Enum

from discord import Permissions

from tests.support.loopback import payloads
from tests.support.loopback.payloads import Json


class Trouble(Enum):
    """With every request to give one member a role."""

    FORBIDS = "roles forbidden"
    FAILS = "roles failed"
    HANGS = "roles hung"
    LOSES_THE_ANSWER = "roles given with no answer"


class ServerRoles:
    def __init__(self, server_id: int) -> None:
        *self.for_sale, self.champions, self.admins, self._bots = range(server_id + 1001, server_id + 1006)  # upwards
        self.bot_reads_history = False
        self.held: defaultdict[int, set[int]] = defaultdict(set)  # by each member who has been seen
        self.troubles: dict[int, Trouble | None] = {}  # by member

    def member(self, user: Json) -> Json:
        return payloads.member(user) | {"roles": [str(each) for each in sorted(self.held[int(user["id"])])]}

    def added_to(self, guild: Json) -> Json:
        rights = dict.fromkeys((*self.for_sale, self.champions), Permissions.none())
        rights[self.admins] = Permissions(manage_roles=True)
        rights[self._bots] = Permissions(manage_roles=True, read_message_history=self.bot_reads_history)
        roles = [
            {"id": str(role_id), "name": f"role {position}", "position": position, "permissions": str(may.value)}
            for position, (role_id, may) in enumerate(rights.items(), 1)
        ]
        roles[0]["mentionable"] = True
        bot = payloads.member(payloads.BOT) | {"roles": [str(self._bots)]}
        return guild | {"roles": guild["roles"] + roles, "members": [bot]}
