"""The bot's registered slash commands, and what is typed into their options."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from discord import AppCommandOptionType as Kind
from discord import AppCommandType
from simcord import MemberActor
from simcord.interactions import command_leaves

from bot.demo.channel import CHANNEL, Channel

MAX_NAMES_LISTED = 9

Option = dict[str, Any]


class Mistake(Exception):
    """What was asked cannot reach the bot. Its text is for the person who asked."""


def commands(channel: Channel, player: MemberActor) -> dict[str, dict[str, Any]]:
    """Return each command that a player may use, by its whole name, such as `casino import`."""
    roots = channel.env.backend.visible_commands(user_id=player.id, channel_id=channel.handle.id)
    return {" ".join(path): leaf for root in roots for path, leaf in command_leaves(root)}


def member_commands(channel: Channel, player: MemberActor) -> list[str]:
    """Name the commands that a player finds in the menu on a member's name."""
    where = {"user_id": player.id, "channel_id": channel.handle.id, "type": AppCommandType.user.value}
    return [each["name"] for each in channel.env.backend.visible_commands(**where)]


def _choice(option: Option, typed: str) -> object:
    for choice in option["choices"]:
        if typed.casefold() in (choice["name"].casefold(), str(choice["value"]).casefold()):
            return choice["value"]
    raise Mistake(f"{option['name']} is one of: {', '.join(choice['name'] for choice in option['choices'])}.")


def _named(option: Option, typed: str, known: Mapping[str, object]) -> object:
    for name, value in known.items():
        if name.casefold() == typed.lstrip("@#").casefold():
            return value
    listed = ", ".join(list(known)[:MAX_NAMES_LISTED])
    raise Mistake(f"{option['name']} is one of: {listed}{'…' if len(known) > MAX_NAMES_LISTED else '.'}")


def _value(channel: Channel, option: Option, typed: str) -> object:
    if option.get("choices"):
        return _choice(option, typed)
    match Kind(option["type"]):
        case Kind.integer | Kind.number as kind:
            try:
                return int(typed) if kind is Kind.integer else float(typed)
            except ValueError:
                raise Mistake(f"{option['name']} is a {'whole ' if kind is Kind.integer else ''}number.") from None
        case Kind.boolean:
            return _named(option, typed, {"True": True, "False": False, "yes": True, "no": False})
        case Kind.user | Kind.mentionable:
            return _named(option, typed, channel.members)
        case Kind.channel:
            return _named(option, typed, {CHANNEL: channel.handle})
        case Kind.role:
            return _named(option, typed, channel.roles)
        case Kind.attachment:
            raise Mistake(f"{option['name']} is a file: choose one.")
    return typed


def read_options(channel: Channel, player: MemberActor, name: str, typed: Mapping[str, str]) -> dict[str, Any]:
    """Turn typed text into the values that simcord sends. simcord checks their ranges itself."""
    if not (command := commands(channel, player).get(name)):
        raise Mistake(f"There is no command /{name} for {player.name.title()}.")
    declared = {option["name"]: option for option in command.get("options") or ()}
    if unknown := typed.keys() - declared.keys():
        raise Mistake(f"/{name} has no option {min(unknown)}.")
    return {key: _value(channel, declared[key], text) for key, text in typed.items()}


def read_unfinished(channel: Channel, player: MemberActor, name: str, typed: Mapping[str, str]) -> dict[str, Any]:
    """Read the options of a line that is still being typed, leaving out those that make no sense yet."""
    options = read_options(channel, player, name, {})
    for key, text in typed.items():
        with suppress(Mistake):
            options |= read_options(channel, player, name, {key: text})
    return options
