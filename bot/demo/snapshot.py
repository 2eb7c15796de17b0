"""The channel as one player sees it, in the JSON that the page draws."""

import json
from typing import Any

import discord
from simcord import MemberActor
from simcord.backend.models import Message

from bot.demo.channel import GUESTS, Channel
from bot.demo.commands import commands, member_commands
from bot.demo.roles import ROLES
from bot.ui.words import language_of

MAX_EXACT_DIGITS = 15  # of a number in JavaScript
MAX_MESSAGES = 50  # public ones, and as many private ones, so that a player's own replies never push a table out


def _exactly(digits: str) -> int | str:
    return digits if len(digits) > MAX_EXACT_DIGITS else int(digits)


def _pings(channel: Channel, message: Message, user_id: int) -> bool:
    if message.ping_role_ids and not set(message.ping_role_ids).isdisjoint(channel.role_ids(user_id)):
        return True
    return user_id in message.ping_user_ids


def _message(channel: Channel, message: Message, viewer_id: int) -> dict[str, Any]:
    """Describe a message for the page. Ids are text, since JavaScript's numbers would round them."""
    asked = message.interaction_metadata or {}
    return {
        "id": str(message.id),
        "author": str(message.author_id),
        "sent": discord.utils.snowflake_time(message.id).timestamp(),
        "private": message.is_ephemeral,
        "pinged": _pings(channel, message, viewer_id),
        "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
        "asker": asked["user"]["id"] if asked else None,
        "command": f"{'' if 'target_id' in asked else '/'}{asked['name']}" if "name" in asked else None,
        "content": message.content,
        "components": json.loads(json.dumps(message.components), parse_int=_exactly),
        "files": [] if message.flags & discord.MessageFlags.components_v2.flag else message.attachments,
    }


def _kind(channel: Channel, name: str) -> str:
    return "player" if name in channel.players else "guest" if name in GUESTS else "friend"


def _description(described: dict[str, Any], language: str) -> str:
    translations: dict[str, str] = described.get("description_localizations") or {}
    found = (text for locale, text in translations.items() if language_of(locale) == language)
    return next(found, str(described["description"]))


def _command(name: str, command: dict[str, Any], language: str) -> dict[str, Any]:
    options = [
        {key: each.get(key) for key in ("name", "type", "required", "autocomplete")}
        | {"description": _description(each, language), "choices": [one["name"] for one in each.get("choices") or ()]}
        for each in command.get("options") or ()
    ]
    return {"name": name, "description": _description(command, language), "options": options}


def setting(channel: Channel, player: str, language: str) -> dict[str, Any]:
    """Describe what seldom changes: the server, its members and their roles, and what this player can use."""
    bot, viewer = channel.env.backend.bot_user, channel.players[player]
    members = [
        {
            "id": str(each.id),
            "name": name,
            "kind": _kind(channel, name),
            "roles": [*map(str, channel.role_ids(each.id))],
        }
        for name, each in channel.members.items()
    ]
    usable = commands(channel, viewer)
    return {
        "server": channel.guild.name,
        "language": language.replace("_", "-"),
        "channel": {"id": str(channel.handle.id), "name": channel.handle.name},
        "members": [*members, {"id": str(bot.id), "name": bot.name, "kind": "bot", "roles": []}],
        "roles": [
            {"id": str(channel.roles[name].id), "name": name, "colour": f"#{colour:06x}" if colour else None}
            for name, _, colour, _ in ROLES
        ],
        "commands": [_command(name, command, language) for name, command in usable.items()],
        "adminCommands": [name for name in commands(channel, channel.admin) if name not in usable],
        "memberCommands": member_commands(channel, viewer),
    }


def _recent(channel: Channel, viewer: MemberActor) -> list[Message]:
    visible = channel.messages(viewer)
    private = [each for each in visible if each.is_ephemeral][-MAX_MESSAGES:]
    public = [each for each in visible if not each.is_ephemeral][-MAX_MESSAGES:]
    return sorted(public + private, key=lambda each: each.id)


def view(channel: Channel, player: str) -> dict[str, Any]:
    """Describe a player's chat, and list the messages that ping each of those whom the page can play as."""
    viewer = channel.players[player]
    return {
        "player": player,
        "messages": [_message(channel, each, viewer.id) for each in _recent(channel, viewer)],
        "pings": {
            name: [str(each.id) for each in _recent(channel, who) if _pings(channel, each, who.id)]
            for name, who in channel.players.items()
        },
    }
