"""Python runs this before the bot: it refuses every address but loopback, and points discord.py at the stand-in."""

import os
import sys
from typing import Any


def _loopback_only(event: str, args: tuple[Any, ...]) -> None:
    if event == "socket.getaddrinfo" and args[0] not in ("127.0.0.1", None):
        raise OSError(f"only loopback may be reached here, not {args[0]}")
    if event == "socket.connect" and isinstance(args[1], tuple) and args[1][0] != "127.0.0.1":
        raise OSError(f"only loopback may be reached here, not {args[1][0]}")


def _redirect(address: str) -> None:
    import discord
    import yarl

    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")


sys.addaudithook(_loopback_only)  # first, because Python carries on after an error in this file
_redirect(os.environ["STAND_IN_ADDRESS"])
