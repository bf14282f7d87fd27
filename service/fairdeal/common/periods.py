"""Dates as text, and the periods that have a table of standings: a week, a month or all time."""

import re
from contextlib import suppress
from datetime import date, timedelta

ALL_TIME = "all"


def read_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text) else None
    except ValueError:
        return None


def week_of(day: date) -> str:
    return f"{day:%G-W%V}"


def periods_of(day: date) -> tuple[str, str, str]:
    """Return the three periods whose standings include a date: all time, its month and its ISO week.

    >>> periods_of(date(2027, 1, 3))
    ('all', '2027-01', '2026-W53')
    """
    return ALL_TIME, f"{day:%Y-%m}", week_of(day)


def read_period(text: str) -> tuple[date, date] | None:
    """Return the first and last dates of a period such as `2027-01`, `2027-W05` or `all`, or None if it is invalid."""
    with suppress(ValueError, OverflowError):
        if re.fullmatch("[0-9]{4}-W[0-9]{2}", text):
            monday = date.fromisoformat(text)
            return monday, monday + timedelta(days=6)
        if first := read_date(f"{text}-01"):
            return first, (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)
    return (date.min, date.max) if text == ALL_TIME else None
