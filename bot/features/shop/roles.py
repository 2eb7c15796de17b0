"""Which roles may be sold, and by whom. Buying a role must never be a way to gain power."""

import discord

from bot.features.shop import refusals
from bot.refusal import Examples, Refusal
from bot.store.casinos.economy import Economy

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
    return refusals.RoleHasPowerInChannels(tuple(channel_ids[:_MAX_NAMED]), _named(power)) if power else None


def bot_manages_roles(guild: discord.Guild | None) -> bool:
    return bool(guild and guild.me and guild.me.guild_permissions.manage_roles)


def obstacle_to_selling(guild: discord.Guild | None, role_id: int, economy: Economy) -> Refusal | None:
    """Return why a role may not be sold. Ask when it is listed, when it is bought, and just before it is given."""
    if not guild:
        return refusals.BotCannotManageRoles()
    if not (role := guild.get_role(role_id)):
        return refusals.RoleIsGone()
    if role.is_default() or role.managed:
        return refusals.RoleIsAutomatic()
    if role.id in (economy.moderator_role, economy.organiser_role):
        return refusals.RoleRunsTheCasino()
    if power := _power(role.permissions):
        return refusals.RoleHasPower(_named(power))
    if in_channels := _power_in_channels(role):
        return in_channels
    if not bot_manages_roles(guild):
        return refusals.BotCannotManageRoles()
    return None if role < guild.me.top_role else refusals.RoleAboveBot()


def can_take_back(role: discord.Role) -> bool:
    return bot_manages_roles(role.guild) and role < role.guild.me.top_role


def check_seller(admin: discord.Member, role: discord.Role) -> None:
    """Refuse an admin who could not give the role by hand. Manage Roles in a single channel does not count."""
    if admin.id == role.guild.owner_id:
        return
    if not admin.guild_permissions.manage_roles:
        raise refusals.NeedsManageRoles
    if role >= admin.top_role:
        raise refusals.RoleAboveAdmin


def channels_opened_by(role: discord.Role) -> list[int]:
    return [channel.id for channel in role.guild.channels if channel.overwrites_for(role).view_channel][:_MAX_NAMED]


def moderators_below(role: discord.Role) -> list[int]:
    """List the moderators' roles under this one, whose holders could not kick, ban or time out its buyers."""
    moderating = discord.Permissions(administrator=True, kick_members=True, ban_members=True, moderate_members=True)
    below = (each for each in role.guild.roles if each < role and not each.is_default())
    return [each.id for each in below if each.permissions.value & moderating.value][:_MAX_NAMED]
