"""Time zones, by name."""

from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo


def read_zone(name: str) -> ZoneInfo | None:
    known = _zone_names().get(name.lower())  # Looked up in the list, because a name is a path.
    return load_zone(known) if known else None


@cache
def load_zone(name: str) -> ZoneInfo:
    """From the pinned `tzdata` package. `ZoneInfo(name)` prefers the machine's files, on which nodes may differ."""
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)


@cache
def _zone_names() -> dict[str, str]:
    names = files("tzdata").joinpath("zones").read_text("ascii").split()
    return {name.lower(): name for name in names if name != "Factory"}  # That is a placeholder, which browsers refuse.
