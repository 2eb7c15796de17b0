"""Where the replica is, and the secrets that open it."""

import difflib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

# Those of Litestream's stores that have folders, as the claim is kept in one beside the database's.
SCHEMES = ("s3", "sftp", "file", "gs", "abs", "oss", "webdav", "webdavs")
_EXAMPLE = "such as s3://bucket/blackjack, sftp://user@host/folder or file:///mnt/disk/blackjack"
# Litestream ignores an option that it does not know, and would then ask AWS, or trust any SFTP server.
_VITAL_OPTIONS = ("endpoint", "region", "key-path", "host-key")
_MIN_LIKENESS = 0.75


@dataclass(frozen=True)
class Address:
    """A replica's URL. Its text and its repr leave out the user, the password and the options."""

    parts: SplitResult = field(repr=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a URL, or raise a ValueError that says what is wrong without repeating any of it."""
        try:
            parts = urlsplit(text)
            is_whole = parts.port != 0 and not parts.fragment
        except ValueError:
            is_whole = False
        if not is_whole or _has_stray_login(parts):
            raise ValueError("it cannot be read; in a password, write / as %2F, ? as %3F, # as %23 and @ as %40")
        if parts.scheme not in SCHEMES or any(map(str.isspace, text)):
            raise ValueError(f"give a URL with no spaces, {_EXAMPLE}")
        if bool(parts.hostname) == (parts.scheme == "file") or parts.path[:1] != "/" or not parts.path.strip("/"):
            raise ValueError(f"name a folder for the bot alone, {_EXAMPLE}")
        _check_options(parts)
        return cls(parts._replace(path=parts.path.rstrip("/")))

    def __str__(self) -> str:
        return f"{self.parts.scheme}://{self._host}{self.parts.path}"

    @property
    def _host(self) -> str:
        return self.parts.netloc.rpartition("@")[2]

    @property
    def folder(self) -> Path | None:
        """The folder of a replica that is on this machine's own file system."""
        return Path(unquote(self.parts.path)) if self.parts.scheme == "file" else None

    @property
    def password(self) -> str:
        return unquote(self.parts.password or "")

    def within(self, name: str) -> Self:
        return type(self)(self.parts._replace(path=f"{self.parts.path}/{name}"))

    def for_litestream(self) -> dict[str, str]:
        """Return the replica's part of Litestream's configuration, with what Litestream does not read from a URL."""
        options = dict(parse_qsl(self.parts.query.replace("+", "%2B")))
        config = {name: options[name] for name in ("key-path", "host-key") if name in options}
        if self.parts.scheme == "s3" and self.password:
            keys = {"access-key-id": unquote(self.parts.username or ""), "secret-access-key": self.password}
            return keys | {"url": self.parts._replace(netloc=self._host).geturl()}
        return config | {"url": self.parts.geturl()}


def _has_stray_login(parts: SplitResult) -> bool:
    """Whether a key or password seems to have run on into the folder's name, which is logged."""
    if parts.scheme == "s3" and "@" in parts.path:
        return True
    return parts.scheme != "file" and "@" in parts.path + parts.query and ":" in parts.netloc


def _check_options(parts: SplitResult) -> None:
    if "?" in parts.query or any(f"{name}=" in parts.path for name in _VITAL_OPTIONS):
        raise ValueError("write ? before the first option, and & before each of the others")
    for name, _ in parse_qsl(parts.query):
        if name not in _VITAL_OPTIONS and (
            meant := difflib.get_close_matches(name.lower(), _VITAL_OPTIONS, 1, _MIN_LIKENESS)
        ):
            raise ValueError(f"one of its options would be ignored; did you mean {meant[0]}?")
    if parts.scheme == "sftp" and "host-key" not in dict(parse_qsl(parts.query)):
        raise ValueError(
            "anyone could pose as this SFTP server; add the option host-key=ssh-ed25519%20AAAA…, "
            "with a key that ssh-keyscan prints for it"
        )
