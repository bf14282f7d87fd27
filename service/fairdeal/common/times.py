"""Times are whole milliseconds since 1970 inside, and `2027-01-31T09:30:00.000Z` outside."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache

_EPOCH = datetime(1970, 1, 1)
_MILLISECOND = timedelta(milliseconds=1)
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def format_time(ms: int) -> str:
    return f"{_format_second(ms // SECOND)}.{ms % SECOND:03}Z"


@lru_cache(maxsize=1024)  # Each reply about a game repeats its times, and requests come many to a second.
def _format_second(second: int) -> str:
    return (_EPOCH + timedelta(seconds=second)).isoformat()


def format_optional_time(ms: int | None) -> str | None:
    return None if ms is None else format_time(ms)


def parse_time(text: str) -> int:
    """The inverse of `format_time`. Raises ValueError on any other spelling."""
    if not _TIME.fullmatch(text):
        raise ValueError("a time looks like 2027-01-31T09:30:00.000Z")
    return to_milliseconds(datetime.fromisoformat(text))


def to_milliseconds(moment: datetime) -> int:
    return (moment - _EPOCH.replace(tzinfo=UTC)) // _MILLISECOND
