"""Signs of life for those who watch from outside: systemd, and the monitor behind HEARTBEAT_URL."""

import logging
import os
import socket
from contextlib import suppress

import aiohttp

log = logging.getLogger(__name__)

HEARTBEAT_TIMEOUT_SECONDS = 10


def notify_systemd(message: str) -> None:
    """Send a line of the sd_notify protocol. It does nothing unless systemd started the bot."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(message.encode(), f"\0{address[1:]}" if address.startswith("@") else address)


class Heartbeat:
    """The address is a secret, so neither it nor an error's text, which may hold it, is logged."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._last_fault: str | None = None

    async def send(self) -> None:
        """Fetch the address. A run of the same failure is logged once."""
        fault = await self._fetch()
        if fault and fault != self._last_fault:
            log.warning("HEARTBEAT_URL could not be fetched (%s), and is tried again each minute", fault)
        elif self._last_fault and not fault:
            log.info("HEARTBEAT_URL answers again")
        self._last_fault = fault

    async def _fetch(self) -> str | None:
        timeout = aiohttp.ClientTimeout(total=HEARTBEAT_TIMEOUT_SECONDS)
        try:
            async with aiohttp.ClientSession(timeout=timeout) as session, session.get(self._url) as response:
                return None if response.ok else f"HTTP {response.status}"
        except (aiohttp.ClientError, OSError, ValueError) as error:
            return type(error).__name__
