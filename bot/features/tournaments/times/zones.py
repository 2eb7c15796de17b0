"""Time zones by name."""

from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.refusal import Refusal
from bot.translatable import N_
from bot.ui.user_text import folded


class NotATimeZone(Refusal):
    typed: str
    said = N_("I don't know the time zone {typed}. Type a large city near you, and pick from the list.")


@cache
def named_zones() -> dict[str, str]:
    """Return the zones named after places, by their names in lower case.

    `EST` is left out, as it has no summer time, and so is `Etc/GMT+2`, which is two hours behind UTC.
    """
    zones = sorted(available_timezones())
    return {zone.lower(): zone for zone in zones if zone == "Etc/UTC" or ("/" in zone and not zone.startswith("Etc/"))}


def _key(typed: str) -> str:
    return folded(typed).replace(" ", "_")


def zones_like(typed: str) -> list[str]:
    wanted = _key(typed)
    return [zone for key, zone in named_zones().items() if wanted in key]


def read_zone(typed: str) -> str:
    """Read a time zone from its name, or from its city's alone."""
    wanted = _key(typed)
    by_city = (zone for key, zone in named_zones().items() if key.endswith(f"/{wanted}"))
    if not (zone := named_zones().get(wanted) or next(by_city, None)):
        raise NotATimeZone(typed)
    return zone


def zone_of(name: str) -> tzinfo:
    """Return the zone for a name such as `Asia/Tokyo`, or an offset such as `+09:00`."""
    if name[0] not in "+-":
        return ZoneInfo(name)
    return timezone(timedelta(hours=int(name[:3]), minutes=int(name[0] + name[4:])))
