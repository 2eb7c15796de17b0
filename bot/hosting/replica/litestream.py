"""Runs the `litestream` program. Secrets reach it only through its environment, and are cut from what it says."""

import asyncio
import json
import logging
import os
import re
import shutil
import sys
import time
from collections.abc import AsyncIterator, Coroutine, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

import aiohttp

from bot.hosting.replica.address import Address

log = logging.getLogger(__name__)

MIN_VERSION = (0, 5, 10)
HOW_TO_GET_IT = (
    "REPLICA_URL needs Litestream 0.5.10 or newer, which {problem}. Get it from https://litestream.io/install/ "
    "or conda-forge, or run deploy/get-litestream FOLDER with a folder on the PATH. The Docker image has it"
)
ANSWER_SECONDS = 15  # for a listing or a tiny file; left alone, Litestream retries a dead S3 server for minutes
FETCH_SECONDS = 3600
MAX_SOCKET_FOLDER_LENGTH = 60  # a socket's whole path must fit in about 100 bytes
CHECKPOINT_PAGES = 1000
_NEVER = "87600h"
_SECRET_NAME = re.compile("KEY|SECRET|TOKEN|PASSWORD")

# Litestream runs under this shell, which kills it outright when its input closes, as that does however the bot ends.
# A last upload on the way out could land on a replica that another bot has taken over.
_WHILE_THE_BOT_LIVES = """
trap "" TERM; exec 3<&0 2>/dev/null
"$@" 2>&1 & litestream=$!
{ read _ <&3; kill -9 $litestream; } >/dev/null & wait $litestream; status=$?
kill -9 $!; wait; exit $status"""


class ReplicaFailed(Exception):
    """The replica could not be read or written, which may pass. The message has no secret in it."""


class Garbled(ReplicaFailed):
    """The store answers, but what it holds cannot be restored."""


class NotInstalled(Exception):
    pass


def _in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Start a task whose failure matters only if it is still awaited."""
    task = asyncio.create_task(work)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return task


class Daemon:
    """A running `litestream replicate`, which uploads only when it is asked to."""

    def __init__(self, litestream: "Litestream", session: aiohttp.ClientSession, database: Path) -> None:
        self._litestream, self._session, self._database = litestream, session, database

    async def upload(self, writes_held: AbstractAsyncContextManager[object]) -> None:
        """Return once everything that was committed before the call is in the replica.

        Litestream first reads the write-ahead log, and may checkpoint it. Version 0.5.10 does not lock out
        a commit in between, which it could then miss. So writes are held for that part, but not for the upload.
        """
        uploads: list[asyncio.Task[None]] = []

        async def read_the_log() -> None:
            async with writes_held:
                uploads.append(_in_background(self._sync(and_upload=True)))
                for _ in range(2):  # these queue behind its reading of the log; the first may overtake it
                    await self._sync(and_upload=False)

        reading = _in_background(read_the_log())
        try:
            await asyncio.shield(reading)  # Litestream reads on though we are cancelled, so writes must stay held
            await uploads[0]
        finally:
            for task in uploads:
                task.cancel()

    async def _sync(self, and_upload: bool) -> None:
        request = {"path": str(self._database), "wait": and_upload, "timeout": FETCH_SECONDS}
        try:
            async with self._session.post("http://litestream/sync", json=request) as response:
                if not response.ok:
                    raise ReplicaFailed(self._litestream.explain(await response.text()))
        except aiohttp.ClientError:
            raise ReplicaFailed("Litestream has stopped") from None


class Litestream:
    def __init__(self, address: Address, environment: Mapping[str, str]) -> None:
        self.address = address
        self._environment = dict(environment)
        # With AWS_CA_BUNDLE, Litestream 0.5.10 cannot open S3 at all. Go reads the same file under this other name.
        if bundle := self._environment.pop("AWS_CA_BUNDLE", None):
            self._environment["SSL_CERT_FILE"] = bundle
        beside_python = Path(sys.executable).parent  # where a virtual environment or Heroku's build keeps it
        self._program = shutil.which("litestream", path=f"{environment.get('PATH', os.defpath)}:{beside_python}")

    def within(self, name: str) -> "Litestream":
        return Litestream(self.address.within(name), self._environment)

    def explain(self, said: str) -> str:
        """Turn Litestream's last line of output into a sentence that is safe to log."""
        line = (said.strip().splitlines() or ["it said nothing"])[-1]
        with suppress(ValueError, AttributeError):
            entry = json.loads(line)
            line = str(entry.get("error") or entry.get("msg"))
        secrets = [
            self.address.password,
            self.address.parts.password,
            self.address.for_litestream().get("access-key-id"),
        ]
        secrets += [value for name, value in self._environment.items() if _SECRET_NAME.search(name) and len(value) > 3]
        for secret in sorted(filter(None, secrets), key=len, reverse=True):
            line = line.replace(secret, "[secret]")
        return re.sub(r"(?<=://)\S*@", "", line)

    async def check_installed(self) -> None:
        if not self._program:
            raise NotInstalled(HOW_TO_GET_IT.format(problem="is not installed"))
        version = await self._run(["version"], self._environment, ANSWER_SECONDS)
        if (found := re.search(r"(\d+)\.(\d+)\.(\d+)", version)) and tuple(map(int, found.groups())) < MIN_VERSION:
            raise NotInstalled(HOW_TO_GET_IT.format(problem=f"is newer than the {found[0]} here"))

    async def newest(self) -> str | None:
        """Return the id of the replica's last transaction, or None if the store answers that it has none."""
        return max((last for _, last in await self._spans()), default=None)

    async def has_beginning(self) -> bool:
        """Return whether any file starts at the first transaction. Without one, nothing can be restored."""
        return any(int(first, 16) == 1 for first, _ in await self._spans())

    async def _spans(self) -> list[tuple[str, str]]:
        """Return the ids of the first and last transaction in each of the replica's files."""
        if (folder := self.address.folder) and not folder.parent.is_dir():
            raise ReplicaFailed(f"there is no folder {folder.parent}; is its disk mounted?")
        listing = await self._ask(["ltx", "-level", "all"], Path("/replica"), ANSWER_SECONDS)
        return re.findall(r"^\d +([0-9a-f]{16}) +([0-9a-f]{16}) ", listing, re.MULTILINE)

    async def fetch(self, target: Path, seconds: float = FETCH_SECONDS) -> str | None:
        """Download the replica to a new file. Return the id of its last transaction, or None if it is empty."""
        if not (newest := await self.newest()):
            return None
        # Asked for no transaction, Litestream may stop at a gap, or take a replica that lacks its start for empty.
        try:
            await self._ask(["restore", "-txid", newest, "-o", str(target)], Path("/replica"), seconds)
        except ReplicaFailed as failure:
            if "no matching backup files" in str(failure):
                raise ReplicaFailed(
                    f"{failure}: some of its files have been deleted. If you have the database or a backup, give "
                    "REPLICA_URL a new folder"
                ) from None
            if not re.search("decode|invalid ltx", str(failure)):
                raise
            raise Garbled(
                f"{failure}. If the last upload was cut short, as can happen over SFTP, delete "
                f"{self.address}/ltx/0/{newest}-{newest}.ltx"
            ) from None
        return newest

    async def upload_whole(self, database: Path, seconds: float = FETCH_SECONDS) -> None:
        """Upload a snapshot of the database, and delete history that is over a day old. Nothing may checkpoint it.

        Version 0.5.10 can garble a snapshot that meets a checkpoint, so the running Litestream is left to take none.
        """
        database = await asyncio.to_thread(database.resolve)
        # What an earlier run left may not have been uploaded, or belong to a file that has since been replaced.
        await asyncio.to_thread(shutil.rmtree, database.with_name(f".{database.name}-litestream"), ignore_errors=True)
        if self.address.folder:
            await asyncio.to_thread(_bring_back_from_the_future, self.address.folder)
        await self._ask(["replicate", "-once", "-force-snapshot", "-enforce-retention"], database, seconds)

    @asynccontextmanager
    async def replicating(self, database: Path) -> AsyncIterator[Daemon]:
        """Run Litestream, going on from `upload_whole`. It is dead when the block ends, or as soon as the bot is."""
        database = await asyncio.to_thread(database.resolve)
        short = gettempdir() if len(gettempdir()) <= MAX_SOCKET_FOLDER_LENGTH else "/tmp"
        with TemporaryDirectory(prefix="blackjack-", dir=short) as folder:
            socket = Path(folder, "socket")
            config, environment = self._configure(Path(folder), database, socket)
            process = await self._spawn(["replicate", "-config", str(config)], environment)
            assert process.stdin and process.stdout
            relaying = asyncio.create_task(self._relay(process.stdout))
            try:
                await _wait_until_listening(socket)
                connector, patient = aiohttp.UnixConnector(str(socket)), aiohttp.ClientTimeout()
                async with aiohttp.ClientSession(connector=connector, timeout=patient) as session:
                    yield Daemon(self, session, database)
            finally:
                process.stdin.close()
                await asyncio.wait([relaying])  # its output ends when it does
                await process.wait()

    async def _relay(self, output: asyncio.StreamReader) -> None:
        """Log each different complaint once. A failed upload is reported by whoever asked for it."""
        last = None
        async for line in output:
            if (said := self.explain(line.decode(errors="replace"))) != last:
                log.warning("litestream: %s", last := said)

    def _configure(self, folder: Path, database: Path, socket: Path | None = None) -> tuple[Path, dict[str, str]]:
        """Write a configuration whose values are variables, and return it with the environment that fills them in."""
        values = self.address.for_litestream()
        variables = {f"BLACKJACK_{number}": text for number, text in enumerate([str(database), *values.values()])}
        path, *replica = (f"${{{name}}}" for name in variables)
        config = {
            "logging": {"level": "warn", "type": "json"},
            "socket": {"enabled": bool(socket), "path": str(socket)},
            "snapshot": {"interval": _NEVER, "retention": "24h"},  # the privacy policy rests on this
            "dbs": [
                {
                    "path": path,
                    "monitor-interval": _NEVER,
                    "checkpoint-interval": _NEVER,
                    "min-checkpoint-page-count": CHECKPOINT_PAGES if socket else 1 << 30,
                    "replica": dict(zip(values, replica, strict=True)) | {"sync-interval": _NEVER},
                }
            ],
        }
        (file := folder / "litestream.yml").write_text(json.dumps(config), "utf-8")  # JSON is YAML too
        escaped = {name: json.dumps(text, ensure_ascii=False)[1:-1] for name, text in variables.items()}
        return file, self._environment | escaped

    async def _ask(self, command: list[str], database: Path, seconds: float) -> str:
        with TemporaryDirectory(prefix="blackjack-") as folder:
            config, environment = self._configure(Path(folder), database)
            which = [] if command[0] == "replicate" else [str(database)]
            return await self._run([*command, "-config", str(config), *which], environment, seconds)

    async def _spawn(self, arguments: list[str], environment: dict[str, str]) -> asyncio.subprocess.Process:
        assert self._program
        return await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _WHILE_THE_BOT_LIVES, "sh", self._program, *arguments),
            stdin=PIPE,
            stdout=PIPE,
            env=environment,
            process_group=0,  # Ctrl-C is for the bot, which still has its last upload to make
        )

    async def _run(self, arguments: list[str], environment: dict[str, str], seconds: float) -> str:
        process = await self._spawn(arguments, environment)
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(seconds):
                said = (await process.stdout.read()).decode(errors="replace")
        except TimeoutError:
            raise ReplicaFailed(f"no answer in {seconds:.0f} s") from None
        finally:
            process.stdin.close()
            await process.wait()
        if process.returncode:
            raise ReplicaFailed(self.explain(said))
        return said


def _bring_back_from_the_future(replica: Path) -> None:
    """Litestream merges no files, takes no snapshot and deletes no history until the date on its last such file."""
    for file in replica.glob("ltx/*/*.ltx"):
        with suppress(OSError):
            if file.stat().st_mtime > time.time():
                os.utime(file)


async def _wait_until_listening(socket: Path) -> None:
    for _ in range(ANSWER_SECONDS * 20):
        with suppress(OSError):
            (await asyncio.open_unix_connection(socket))[1].close()
            return
        await asyncio.sleep(1 / 20)
    raise ReplicaFailed("Litestream did not start")
