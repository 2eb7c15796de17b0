"""The JSON shapes that Discord sends."""

import itertools
import time
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]

APP_ID = "900000000000000001"
BOT = {"id": APP_ID, "username": "Dealer", "discriminator": "0", "avatar": None, "bot": True}
BOT_PERMISSIONS = "274877959168"  # view, send, embed, attach, send in threads
MEMBER_PERMISSIONS = "2147552256"
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
DISCORD_EPOCH_MS = 1420070400000

_serial = itertools.count()


def snowflake() -> str:
    return str((int(time.time() * 1000) - DISCORD_EPOCH_MS) << 22 | next(_serial) % (1 << 22))


def now() -> str:
    return datetime.now(UTC).isoformat()


def user(name: str) -> Json:
    return {"id": snowflake(), "username": name, "global_name": name, "discriminator": "0", "avatar": None}


def member(who: Json) -> Json:
    quiet = {"roles": [], "flags": 0, "deaf": False, "mute": False}
    return quiet | {"user": who, "joined_at": now(), "permissions": MEMBER_PERMISSIONS}


def application() -> Json:
    blank = {"description": "", "icon": None, "verify_key": "", "flags": 0, "bot_require_code_grant": False}
    return blank | {"id": APP_ID, "name": "Dealer", "bot_public": True, "owner": user("owner")}


def emoji(name: str) -> Json:
    return {"id": snowflake(), "name": name, "roles": [], "require_colons": True, "animated": False}


def channel(guild_id: str) -> Json:
    blank = {"type": 0, "position": 0, "permission_overwrites": [], "nsfw": False, "parent_id": None}
    return blank | {"id": snowflake(), "guild_id": guild_id, "name": "casino", "permissions": MEMBER_PERMISSIONS}


def guild(only_channel: Json) -> Json:
    guild_id = only_channel["guild_id"]
    return {
        "id": guild_id,
        "name": "Server",
        "owner_id": "1",
        "member_count": 50,
        "roles": [{"id": guild_id, "name": "@everyone", "permissions": BOT_PERMISSIONS}],
        "channels": [only_channel],
        "members": [member(BOT)],
        "preferred_locale": "en-US",
        "unavailable": False,
    }


def message(channel_id: str) -> Json:
    empty: Json = {name: [] for name in ("mentions", "mention_roles", "attachments", "embeds", "components")}
    plain = {"type": 0, "content": "", "flags": 0, "tts": False, "mention_everyone": False, "pinned": False}
    times = {"timestamp": now(), "edited_timestamp": None}
    return empty | plain | times | {"id": snowflake(), "channel_id": channel_id, "author": BOT}


def interaction(interaction_id: str, token: str, who: Json, where: Json) -> Json:
    return {
        "id": interaction_id,
        "application_id": APP_ID,
        "token": token,
        "version": 1,
        "context": 0,
        "guild_id": where["guild_id"],
        "guild": {"id": where["guild_id"], "locale": "en-US", "features": []},
        "channel": where,
        "channel_id": where["id"],
        "member": member(who),
        "app_permissions": BOT_PERMISSIONS,
        "entitlements": [],
        "locale": "en-US",
        "guild_locale": "en-US",
        "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": {"0": where["guild_id"]},
    }
