"""The channel as one player sees it, in the JSON that the page draws."""

import json
from typing import Any

import discord
from simcord.backend.models import Message

from bot.demo.channel import GUESTS, Channel
from bot.demo.commands import commands

MAX_EXACT_DIGITS = 15  # of a number in JavaScript
MAX_MESSAGES = 50  # public ones, and as many private ones, so that a player's own replies never push a table out


def _exactly(digits: str) -> int | str:
    return digits if len(digits) > MAX_EXACT_DIGITS else int(digits)


def _message(message: Message, viewer_id: int) -> dict[str, Any]:
    """Describe a message for the page. Ids are text, since JavaScript's numbers would round them."""
    asked = message.interaction_metadata or {}
    return {
        "id": str(message.id),
        "author": str(message.author_id),
        "sent": discord.utils.snowflake_time(message.id).timestamp(),
        "private": message.is_ephemeral,
        "pinged": viewer_id in message.ping_user_ids,
        "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
        "asker": asked["user"]["id"] if asked else None,
        "command": asked.get("name"),
        "content": message.content,
        "components": json.loads(json.dumps(message.components), parse_int=_exactly),
        "files": [] if message.flags & discord.MessageFlags.components_v2.flag else message.attachments,
    }


def _kind(channel: Channel, name: str) -> str:
    return "player" if name in channel.players else "guest" if name in GUESTS else "friend"


def setting(channel: Channel) -> dict[str, Any]:
    """Describe what holds for as long as the demo runs. Every player has the same rights and commands."""
    bot = channel.env.backend.bot_user
    members = [
        {"id": str(member.id), "name": name, "kind": _kind(channel, name)} for name, member in channel.members.items()
    ]
    return {
        "server": channel.guild.name,
        "channel": {"id": str(channel.handle.id), "name": channel.handle.name},
        "members": [*members, {"id": str(bot.id), "name": bot.name, "kind": "bot"}],
        "roles": [{"id": str(role.id), "name": name} for name, role in channel.roles.items()],
        "commands": [
            {"name": name, "description": command["description"], "options": command.get("options") or []}
            for name, command in commands(channel, next(iter(channel.players.values()))).items()
        ],
    }


def view(channel: Channel, player: str) -> dict[str, Any]:
    viewer = channel.players[player]
    visible = channel.messages(viewer)
    private = [each for each in visible if each.is_ephemeral][-MAX_MESSAGES:]
    public = [each for each in visible if not each.is_ephemeral][-MAX_MESSAGES:]
    shown = sorted(public + private, key=lambda each: each.id)
    return {"player": player, "messages": [_message(each, viewer.id) for each in shown]}
