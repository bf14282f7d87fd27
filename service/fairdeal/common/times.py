"""Converts between internal times (whole milliseconds since 1970) and the API's `2027-01-31T09:30:00.000Z`."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache

_EPOCH, _EPOCH_IN_UTC = datetime(1970, 1, 1), datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Precomputed parts of a timestamp, since one large download can format millions of times.
_SECONDS, _MILLISECONDS = [f"{second:02}" for second in range(60)], [f".{ms:03}Z" for ms in range(SECOND)]


def format_time(ms: int) -> str:
    return f"{_format_minute(ms // MINUTE)}{_SECONDS[ms // SECOND % 60]}{_MILLISECONDS[ms % SECOND]}"


@lru_cache(maxsize=4096)
def _format_minute(minute: int) -> str:
    return (_EPOCH + timedelta(minutes=minute)).isoformat(timespec="minutes") + ":"


def format_optional_time(ms: int | None) -> str | None:
    return None if ms is None else format_time(ms)


def parse_time(text: str) -> int:
    return to_milliseconds(parse_moment(text))


def parse_moment(text: str) -> datetime:
    """Parse a timestamp in exactly the format that `format_time` writes, or raise ValueError."""
    if not _TIME.fullmatch(text):
        raise ValueError("a time looks like 2027-01-31T09:30:00.000Z")
    return datetime.fromisoformat(text)


def to_milliseconds(moment: datetime) -> int:
    return (moment - _EPOCH_IN_UTC) // _MILLISECOND
