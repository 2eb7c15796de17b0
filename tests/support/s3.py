"""A real S3 server, SeaweedFS, on loopback, and the environment in which Litestream can reach nothing else."""

import os
import shutil
import socket
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

LITESTREAM, WEED = shutil.which("litestream"), shutil.which("weed")
KEY_ID, SECRET = "casino-key-id", "casino/secret+key"
ENVIRONMENT = {
    "PATH": f"{Path(LITESTREAM).parent}:{os.defpath}" if LITESTREAM else os.defpath,
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_ACCESS_KEY_ID": KEY_ID,
    "AWS_SECRET_ACCESS_KEY": SECRET,
}
PATIENCE_SECONDS = 60
_LISTENERS = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def url(port: int, bucket: str = "casino") -> str:
    return f"s3://{bucket}/blackjack?endpoint=http://127.0.0.1:{port}&region=us-east-1"


@contextmanager
def serving(folder: Path) -> Iterator[int]:
    """Yield the port of a server that has one bucket, `casino`."""
    assert WEED
    ports = dict(zip(_LISTENERS, free_ports(len(_LISTENERS)), strict=True))
    command = [
        *(WEED, "server", "-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-filer", "-s3"),
        *("-s3.port.iceberg=0", "-master.volumeSizeLimitMB=256", "-volume.max=50", "-volume.minFreeSpace=0"),
        *("-master.raftHashicorp", "-master.electionTimeout=1s", "-master.heartbeatInterval=300ms"),
        *("-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock"),
        *(f"-{name}={port}" for name, port in ports.items()),
    ]
    with (
        (folder / "weed.log").open("wb") as log,
        subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=log, stderr=log) as server,
    ):
        try:
            _make_bucket(ports["filer.port"], ports["s3.port"])
            yield ports["s3.port"]
        finally:
            server.kill()


def _make_bucket(filer_port: int, s3_port: int) -> None:
    """Putting a file in the bucket makes it, and shows that the server can store things."""
    direct, ends = urllib.request.build_opener(urllib.request.ProxyHandler({})), time.monotonic() + PATIENCE_SECONDS
    upload = urllib.request.Request(f"http://127.0.0.1:{filer_port}/buckets/casino/ready", b"yes", method="PUT")
    while True:
        try:
            direct.open(upload, timeout=PATIENCE_SECONDS).close()
            socket.create_connection(("127.0.0.1", s3_port)).close()
            return
        except OSError:
            if time.monotonic() > ends:
                raise
            time.sleep(0.2)
