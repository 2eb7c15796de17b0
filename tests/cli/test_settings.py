"""A setting as people write it, or as Docker passes it on, is read rightly or pointed out by name."""

import os
from pathlib import Path

import click
import pytest

from bot.cli import settings
from bot.cli.settings import ENV_FILE, load_settings


@pytest.fixture(autouse=True)
def environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", empty := {})
    return empty


LINES = [
    "DATABASE_PATH=my chips#1.db",
    'DATABASE_PATH="my chips#1.db"',
    "DATABASE_PATH='my chips#1.db' # the volume",
    "DATABASE_PATH=“my chips#1.db”",
    "export DATABASE_PATH=my chips#1.db  # the volume",
    "database_path = my chips#1.db\r",
]


@pytest.mark.parametrize("line", LINES)
def test_a_line_in_the_file(line):
    ENV_FILE.write_text(f"{line}\nDATABASE_PATH=\nPICTURES= # later\n", "utf-8")
    assert load_settings() == settings.Settings(database_path=Path("my chips#1.db"))


@pytest.mark.parametrize("line", LINES)
def test_the_same_line_as_docker_passes_it_on(environment, line):
    environment.update([line.split("=", 1), ("PICTURES", " # later")])
    assert load_settings() == settings.Settings(database_path=Path("my chips#1.db"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_file_as_notepad_and_powershell_save_it(encoding):
    ENV_FILE.write_text("DATABASE_PATH=zoë.db\r\n# café\r\n", encoding)
    assert load_settings() == settings.Settings(database_path=Path("zoë.db"))


@pytest.mark.parametrize("line", ["PICTURES: off", "PICTURES off", "set PICTURES=off", 'PICTURES="off', "PICTURES"])
def test_a_line_that_cannot_be_read_is_named(line):
    ENV_FILE.write_text(f"# PICTURES is next\n{line}\n")
    with pytest.raises(click.UsageError, match=r"line 2 of \.env cannot be read; write it as PICTURES=value"):
        load_settings()


@pytest.mark.parametrize(
    ("written", "meant"), [("TOKEN", "DISCORD_TOKEN"), ("DB_PATH", "DATABASE_PATH"), ("REPLICA_URI", "REPLICA_URL")]
)
def test_a_near_miss_is_named_unless_the_setting_has_a_value(environment, written, meant):
    ENV_FILE.write_text(f"{written}=secret\n")
    environment.update({written: "secret", "DATABASE_URL": "another program's", "HOME": "/"})
    assert settings.near_misses_in_file() == [f".env has {written}, which is ignored; did you mean {meant}?"]
    assert settings.near_misses_in_environment() == [
        f"the environment has {written}, which is ignored; did you mean {meant}?"
    ]
    environment[meant] = "given"
    assert settings.near_misses_in_file() == settings.near_misses_in_environment() == []


@pytest.mark.parametrize(
    "url",
    [
        "s3://key:ses/ame@bucket/casino",
        "s3://key:12/ses@bucket/casino",
        "sftp://ana:ses#ame@host/casino",
        "https://ana:sesame@host/casino",
        "s3://key:sesame@bucket",
        "file://sesame/casino",
        "sesame/casino",
        "file:sesame/casino",
        "s3://key/sesame@bucket/casino",
        "s3://key:sesame@bucket/casino&endpoint=http://127.0.0.1:1",
        "s3://key:sesame@bucket/casino?endpoint=http://127.0.0.1:1?region=auto",
        "s3://key:sesame@bucket/casino?endpoint_url=http://127.0.0.1:1",
        "sftp://ana:sesame@host/casino?host_key=ssh-ed25519%20AAAA",
        "sftp://ana:sesame@host/casino",
        "sftp://ana:sesame@host/casino?host-key=",
    ],
)
def test_a_wrong_replica_url_is_named_but_not_shown(environment, url):
    environment["REPLICA_URL"] = url
    with pytest.raises(click.UsageError, match="wrong setting REPLICA_URL: ") as refusal:
        load_settings()
    assert "ses" not in refusal.value.message.replace("spaces", "")


def test_an_sftp_server_is_verified_by_its_key(environment):
    environment["REPLICA_URL"] = "sftp://ana:sesame@host/casino?host-key=ssh-ed25519%20AA+A/"
    assert load_settings().replica_url.for_litestream()["host-key"] == "ssh-ed25519 AA+A/"


def test_litestreams_other_options_are_passed_on(environment):
    environment["REPLICA_URL"] = url = "s3://bucket/casino?region=auto&forcePathStyle=true&sign-payload=true"
    assert load_settings().replica_url.for_litestream() == {"url": url}


@pytest.mark.parametrize(
    "line",
    [
        "HEARTBEAT_URL=https://",
        "HEARTBEAT_URL=https:// host/sesame",
        "HEARTBEAT_URL=https://[sesame",
        "DATABASE_PATH=:memory:",
        "REPLICA URL=s3://key:sesame@bucket/casino",
    ],
)
def test_a_setting_that_could_never_work_is_named(environment, line):
    ENV_FILE.write_text(f"{line}\n")
    with pytest.raises(click.UsageError, match=line.partition("=")[0].replace(" ", "_")) as refusal:
        load_settings()
    assert "sesame" not in refusal.value.message


def test_litestream_gets_the_stores_keys_and_none_of_the_bots_settings(environment):
    environment["LOG_LEVEL"] = "info"
    ENV_FILE.write_text("AWS_ACCESS_KEY_ID=id\nOTHER=thing\n")
    environment.update(DISCORD_TOKEN="token", HEARTBEAT_URL="http://127.0.0.1/", AWS_SECRET_ACCESS_KEY='"key"')
    passed = {name: text for name, text in settings.litestream_environment().items() if "PYTEST" not in name}
    assert passed == {"AWS_ACCESS_KEY_ID": "id", "AWS_SECRET_ACCESS_KEY": "key"}


def test_the_example_lists_every_setting_and_changes_none():
    ENV_FILE.write_text(example := (Path(__file__).parents[2] / ".env.example").read_text("utf-8"))
    assert all(f"{name}=" in example for name in settings.READERS)
    assert load_settings() == settings.Settings()
