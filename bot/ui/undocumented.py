"""What the bot needs from discord.py and cannot get through its public API.

Each of these leans on how the library works inside. So pyproject.toml caps its version, and
tests/ui/test_undocumented.py checks each assumption.
"""

from dataclasses import dataclass
from typing import Any, cast

import discord
from discord import app_commands

CommandJson = dict[str, Any]


class _Original:
    def __str__(self) -> str:
        return "@original"


# A `Webhook` takes this in place of a message's id, to reach an interaction's own answer or the message that was
# clicked. The public way needs the `Interaction` itself, which does not outlast a restart as its token does.
# It assumes that discord.py formats an id into the address as it is, escaping only strings.
ORIGINAL_MESSAGE_ID = cast(int, _Original())


@dataclass(frozen=True)
class _Attachment:
    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


def existing_attachment(attachment_id: int, filename: str) -> discord.Attachment:
    """Return what an edit must list to keep a file that a component shows.

    Discord leaves such a file out of `Message.attachments`, which is the only public source of an `Attachment`.
    This assumes that discord.py asks nothing of one but `to_dict()`.
    """
    return cast(discord.Attachment, _Attachment(attachment_id, filename))


# `CommandTree.sync` sends its own commands alone, and Discord refuses a list that lacks an Activity's launch command,
# for which discord.py has no type. So the bot syncs the JSON itself, through the three calls that `sync` is made of.


async def commands_as_json(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[CommandJson]:
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]


async def fetch_commands(client: discord.Client) -> list[CommandJson]:
    assert client.application_id
    return [dict(each) for each in await client.http.get_global_commands(client.application_id)]


async def replace_commands(client: discord.Client, commands: list[CommandJson]) -> None:
    assert client.application_id
    await client.http.bulk_upsert_global_commands(client.application_id, commands)
