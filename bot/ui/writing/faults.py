"""The one reader of Discord's errors: what a failed request means, above all for a table's message."""

from enum import Enum, auto
from typing import NamedTuple

import discord

# Discord's error codes.
UNKNOWN_MESSAGE, MISSING_PERMISSIONS, TOO_OLD_TO_EDIT, UPLOADS_LIMITED = 10008, 50013, 30046, 400001
ARCHIVED, LOCKED, ANSWERED_ALREADY = 50083, 160005, 40060


class Operation(Enum):
    EDIT = auto()
    POST = auto()


class Via(Enum):
    ANSWER = auto()  # to a click or a command
    TOKEN = auto()  # of one that has been answered
    BOT = auto()


class Request(NamedTuple):
    operation: Operation
    via: Via


class Fault(Enum):
    PASSING = auto()  # the network, a 5xx or a 429
    MESSAGE_GONE = auto()
    TOO_OLD = auto()  # Discord limits edits of a message over an hour old
    TOKEN_DEAD = auto()  # or the answer came too late
    PICTURE_REFUSED = auto()  # a new one or a kept one: a filter, a missing right, or a limit on the server's uploads
    EXTRAS_REFUSED = auto()  # the emojis or a name, as by AutoMod
    FRAME_REFUSED = auto()  # even as plain text
    POST_REFUSED = auto()  # which says nothing about edits
    CHANNEL_GONE = auto()


def is_refused_for_good(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def is_bad_request(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status == 400 and error.code != ANSWERED_ALREADY


def refuses_uploads(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and (error.code == UPLOADS_LIMITED or error.status == 413)


def classify(error: BaseException, request: Request, was_plain: bool, had_picture: bool) -> Fault:
    status, code = (error.status, error.code) if isinstance(error, discord.HTTPException) else (0, 0)
    is_edit = request.operation is Operation.EDIT
    if code == UNKNOWN_MESSAGE and is_edit:
        return Fault.MESSAGE_GONE
    if code == TOO_OLD_TO_EDIT:
        return Fault.TOO_OLD
    if had_picture and (refuses_uploads(error) or (code == MISSING_PERMISSIONS and is_edit)):
        return Fault.PICTURE_REFUSED
    if status in (401, 403, 404) or code in (ARCHIVED, LOCKED, ANSWERED_ALREADY, UPLOADS_LIMITED):
        if request.via is not Via.BOT:
            return Fault.TOKEN_DEAD
        return Fault.CHANNEL_GONE if is_edit else Fault.POST_REFUSED
    if status in (400, 413):
        return Fault.PICTURE_REFUSED if had_picture else Fault.FRAME_REFUSED if was_plain else Fault.EXTRAS_REFUSED
    return Fault.PASSING
