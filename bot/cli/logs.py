"""Logs one readable line for each event, with no tokens in it."""

import logging
import re
from typing import TextIO

from bot import __version__

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class Lines(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def formatMessage(self, record: logging.LogRecord) -> str:
        return " ".join(super().formatMessage(record).splitlines())

    def format(self, record: logging.LogRecord) -> str:
        line = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return line.replace(self._token, "[token]") if self._token else line


class VersionFirst(logging.StreamHandler[TextIO]):
    """Heads the log with the version once there is something to log, so that a refused start is still one line."""

    _has_begun = False

    def emit(self, record: logging.LogRecord) -> None:
        if not self._has_begun:
            self._has_begun = True
            super().emit(logging.makeLogRecord({"levelname": "INFO", "msg": f"blackjack-bot {__version__}"}))
        super().emit(record)


def start_logging(level: str, token: str = "") -> None:
    handler = VersionFirst()
    handler.setFormatter(Lines(token))
    # discord.py's debug lines hold whole payloads, so the libraries never go below warnings.
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelNamesMapping()[level.upper()]), handlers=[handler])
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level.upper())
