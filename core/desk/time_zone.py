"""A desk's time zone, by its name in the IANA database."""

from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BeforeValidator


def _zone(written: object) -> ZoneInfo:
    name = str(written).strip().replace(" ", "_")
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError):  # A region such as `Asia` is a folder of the database.
        known = {zone.lower(): zone for zone in available_timezones()}
    if name.lower() in known:
        return ZoneInfo(known[name.lower()])
    in_city = (zone for lower, zone in sorted(known.items()) if lower.endswith(f"/{name.lower()}"))
    example = next(in_city, "Asia/Shanghai")
    raise ValueError(f"`{written!s:.60}` is no time zone; write a region and a city, such as `{example}`")


TimeZone = Annotated[ZoneInfo, BeforeValidator(_zone)]
