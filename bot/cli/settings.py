"""The owner's settings, from the environment or `.env`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Error as SqliteError
from typing import Literal

import click
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.store.files import DatabaseProblem

ENV_FILE = Path(".env")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE, env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_path: Path = Path("blackjack.db")
    pictures: bool = True
    backups_kept: int = Field(default=7, ge=0, le=365)
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: object) -> object:
        return value.strip() if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("database_path")
    @classmethod
    def _from_home(cls, value: Path) -> Path:
        try:
            return value.expanduser()
        except RuntimeError:
            raise ValueError("there is no such home folder; a path in your own begins with ~/") from None

    @property
    def token(self) -> str:
        return bare_token(self.discord_token.get_secret_value())


def bare_token(pasted: str) -> str:
    return pasted.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"{str(each['loc'][0]).upper()}={each['input']!r}: {each['msg']}" for each in error.errors())
        raise click.UsageError(f"wrong setting {'; '.join(faults)}") from None
    except UnicodeError:
        raise click.UsageError(f"{ENV_FILE} is not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        raise click.UsageError(f"cannot read {ENV_FILE}: {error.strerror}") from None


@contextmanager
def database_faults(path: Path) -> Iterator[None]:
    """Whatever goes wrong with the database or its disk becomes one line."""
    try:
        yield
    except DatabaseProblem as problem:
        raise click.ClickException(str(problem)) from None
    except (SqliteError, OSError) as error:
        raise click.ClickException(f"{path}: {error}") from None
