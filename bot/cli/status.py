"""Says how the running bot is. It reads one file, and opens neither a port nor the database."""

import json
import sys
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import assert_never

import click
import msgspec

from bot import __version__
from bot.cli.arguments import json_option
from bot.cli.database import database_faults
from bot.cli.settings import load_settings
from bot.hosting.report import LastHour, Report, Sighting, State, Timings, look
from bot.runtime.clock import WRONG_SECONDS
from bot.store.disk import backup_names


def in_words(sighting: Sighting) -> str:
    match sighting.state:
        case State.WELL:
            return "running and connected"
        case State.DISCONNECTED:
            return "running, but not connected to Discord; unless it has just started, see its log"
        case State.DAMAGED:
            return "running, but play has stopped because the database is damaged; see its log"
        case State.FROZEN:
            return f"frozen: its loop has not turned for {sighting.silent_seconds:,.0f} s; kill it and start it again"
        case State.DEAD:
            return "not running, and nobody asked it to stop; see its log, and start it again"
        case State.STOPPED:
            return "not running"
        case _:
            assert_never(sighting.state)


def _timings(timings: Timings) -> str:
    if not timings.count:
        return "none"
    return f"{timings.count:,}; half in {timings.median} s, 95% in {timings.p95} s, all in {timings.slowest} s"


def _replica(lag: float | None) -> str:
    return "none; set REPLICA_URL for a copy off this machine" if lag is None else f"{lag:,.1f} s behind"


def _pictures(report: Report) -> str:
    if not report.pictures_on:
        return "off"
    return "on" if report.uploads_are_quick else "paused, as uploads are slow or pictures are not kept"


def _kept_pictures(hour: LastHour) -> str:
    if not (tried := hour.pictures_kept + hour.pictures_not_kept):
        return "not tried"
    return f"{hour.pictures_kept:,} of {tried:,} stayed through an edit"


def _clock(report: Report) -> str:
    ahead, date = report.machine_clock_ahead_seconds, "confirmed" if report.date_confirmed else "not confirmed"
    fault = f"; this machine's clock is {timedelta(seconds=abs(ahead))} {'ahead' if ahead > 0 else 'behind'}"
    return date + (fault if abs(ahead) >= WRONG_SECONDS else "")


def _lines(sighting: Sighting, backup: Path | None) -> Iterator[tuple[str, object]]:
    report = sighting.report
    yield "Bot", in_words(sighting)
    yield "Version", report.version if report else __version__
    yield "Newest backup", backup or "none"
    if report:
        yield "Replica", _replica(report.replica_lag_seconds)
        yield "Uptime", timedelta(seconds=report.uptime_seconds)
        yield "Tables", f"{report.tables:,}, with {report.players:,} players"
        yield "Date", _clock(report)
        yield "Card emojis", "work" if report.emojis_work else "missing, so cards are text"
        yield "Pictures", _pictures(report)
        yield "In the last hour", ""
        yield "  Answers", _timings(report.last_hour.answers)
        yield "  Late answers", f"{report.last_hour.late_answers:,}"
        yield "  Uploads", _timings(report.last_hour.uploads)
        yield "  429s", f"{report.last_hour.rate_limited:,}"
        yield "  Kept pictures", _kept_pictures(report.last_hour)


def _facts(sighting: Sighting, backup: Path | None) -> dict[str, object]:
    """Every key is always there. What only a running bot can say is otherwise null."""
    unknown = dict.fromkeys(Report.__struct_fields__) | {"version": __version__, "connected": False}
    return {
        "ok": sighting.state is State.WELL,
        "state": sighting.state,
        "newest_backup": backup and str(backup),
        **(msgspec.to_builtins(sighting.report) if sighting.report else unknown),
    }


@click.command(short_help="Say how the running bot is.")
@json_option
def status(as_json: bool) -> None:
    """Say how the bot is, and what its last hour was like. Exits 0 only if it is running, awake and connected."""
    path = load_settings().database_path
    with database_faults(path):
        sighting, backup = look(path), backup_names.newest(path)
    lines = (f"{name:<18}{value}".rstrip() for name, value in _lines(sighting, backup))
    click.echo(json.dumps(_facts(sighting, backup)) if as_json else "\n".join(lines))
    sys.exit(0 if sighting.state is State.WELL else 1)
