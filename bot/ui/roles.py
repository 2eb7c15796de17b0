"""Which roles the bot may give out, and on whose word. Buying or winning a role must never be a way to gain power."""

import discord

from bot.refusal import ChannelIds, Examples, Refusal
from bot.store.casinos.economy import Economy
from bot.translatable import N_

# Anything that is not listed counts as power, and so does whatever Discord adds later.
HARMLESS = discord.Permissions(
    view_channel=True,
    read_message_history=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    send_voice_messages=True,
    send_polls=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    use_external_emojis=True,
    use_external_stickers=True,
    use_application_commands=True,
    use_external_apps=True,
    use_embedded_activities=True,
    change_nickname=True,
    create_instant_invite=True,
    connect=True,
    speak=True,
    stream=True,
    use_voice_activation=True,
    use_soundboard=True,
    use_external_sounds=True,
    request_to_speak=True,
)
_MAX_NAMED = 5


class NeedsManageRoles(Refusal):
    said = N_("You need the Manage Roles permission to have me give out a role.")


class RoleAboveAdmin(Refusal):
    said = N_("You can only choose a role that is below your own highest role.")


class BotCannotManageRoles(Refusal):
    said = N_("I need the Manage Roles permission to give roles.")


class RoleAboveBot(Refusal):
    said = N_("I can't give that role. Move my role above it in Server Settings.")


class RoleIsGone(Refusal):
    said = N_("That role has been deleted.")


class RoleIsAutomatic(Refusal):
    """@everyone, or a role that a bot, a subscription or boosting manages."""

    said = N_("Discord or an app decides who has that role, so I can't give it out.")


class RoleRunsTheCasino(Refusal):
    said = N_("That role is for this casino's moderators or organisers, so I can't give it out.")


class RoleHasPower(Refusal):
    permissions: Examples
    said = N_("I can't give out that role while it has {permissions}.")


class RoleHasPowerInChannels(Refusal):
    channels: ChannelIds
    permissions: Examples
    said = N_("I can't give out that role while it has {permissions} in {channels}.")


def _power(permissions: discord.Permissions) -> int:
    return permissions.value & ~HARMLESS.value


def _named(power: int) -> Examples:
    names = [name for name, is_held in discord.Permissions(power) if is_held]
    written = (name.replace("guild", "server").replace("_", " ").title().replace("Tts", "TTS") for name in names)
    return tuple(written) or (hex(power),)


def _power_in_channels(role: discord.Role) -> Refusal | None:
    channel_ids, power = [], 0
    for channel in role.guild.channels:
        allowed, _denied = channel.overwrites_for(role).pair()
        if _power(allowed):
            channel_ids.append(channel.id)
            power |= _power(allowed)
    return RoleHasPowerInChannels(tuple(channel_ids[:_MAX_NAMED]), _named(power)) if power else None


def bot_manages_roles(guild: discord.Guild | None) -> bool:
    return bool(guild and guild.me and guild.me.guild_permissions.manage_roles)


def obstacle_to_giving(guild: discord.Guild | None, role_id: int, economy: Economy) -> Refusal | None:
    """Return why a role may not be given out. Ask when it is chosen or offered, and just before it is given."""
    if not guild:
        return BotCannotManageRoles()
    if not (role := guild.get_role(role_id)):
        return RoleIsGone()
    if role.is_default() or role.managed:
        return RoleIsAutomatic()
    if role.id in (economy.moderator_role, economy.organiser_role):
        return RoleRunsTheCasino()
    if power := _power(role.permissions):
        return RoleHasPower(_named(power))
    if in_channels := _power_in_channels(role):
        return in_channels
    if not bot_manages_roles(guild):
        return BotCannotManageRoles()
    return None if role < guild.me.top_role else RoleAboveBot()


def can_take_back(role: discord.Role) -> bool:
    return bot_manages_roles(role.guild) and role < role.guild.me.top_role


def _check_chooser(admin: discord.Member, role: discord.Role) -> None:
    """Refuse an admin who could not give the role by hand. Manage Roles in a single channel does not count."""
    if admin.id == role.guild.owner_id:
        return
    if not admin.guild_permissions.manage_roles:
        raise NeedsManageRoles
    if role >= admin.top_role:
        raise RoleAboveAdmin


def chosen_to_give(
    guild: discord.Guild | None, admin: discord.User | discord.Member, role_id: int, economy: Economy
) -> discord.Role:
    """Return the role that an admin wants the bot to give out, or refuse if either of them may not."""
    if not (guild and isinstance(admin, discord.Member)):
        raise BotCannotManageRoles
    if not (role := guild.get_role(role_id)):
        raise RoleIsGone
    _check_chooser(admin, role)
    if obstacle := obstacle_to_giving(guild, role_id, economy):
        raise obstacle
    return role


def channels_opened_by(role: discord.Role) -> list[int]:
    return [channel.id for channel in role.guild.channels if channel.overwrites_for(role).view_channel][:_MAX_NAMED]


def moderators_below(role: discord.Role) -> list[int]:
    """List the moderators' roles under this one, whose holders could not kick, ban or time out whoever has it."""
    moderating = discord.Permissions(administrator=True, kick_members=True, ban_members=True, moderate_members=True)
    below = (each for each in role.guild.roles if each < role and not each.is_default())
    return [each.id for each in below if each.permissions.value & moderating.value][:_MAX_NAMED]
