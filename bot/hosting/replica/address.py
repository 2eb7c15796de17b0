"""Where the replica is, and the secrets that open it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

# Those of Litestream's stores that have folders, as the claim is kept in one beside the database's.
SCHEMES = ("s3", "sftp", "file", "gs", "abs", "oss", "webdav", "webdavs")
_EXAMPLE = "such as s3://bucket/blackjack, sftp://user@host/folder or file:///mnt/disk/blackjack"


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
        if not is_whole or (parts.scheme != "file" and "@" in parts.path + parts.query and ":" in parts.netloc):
            raise ValueError("it cannot be read; in a password, write / as %2F, ? as %3F, # as %23 and @ as %40")
        if parts.scheme not in SCHEMES or any(map(str.isspace, text)):
            raise ValueError(f"give a URL with no spaces, {_EXAMPLE}")
        if bool(parts.hostname) == (parts.scheme == "file") or not parts.path.strip("/"):
            raise ValueError(f"name a folder for the bot alone, {_EXAMPLE}")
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
