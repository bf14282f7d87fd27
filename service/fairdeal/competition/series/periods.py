"""When a week, a month or the whole of a series is over, and when its host can no longer change its table."""

from datetime import MAXYEAR, date

from fairdeal.common.periods import periods_of, read_period
from fairdeal.common.times import DAY
from fairdeal.competition.series.schedule import Schedule

HOST_MAY_RULE_FOR = 7 * DAY


def last_close(schedule: Schedule, period: str) -> int | None:
    """None if the period holds no challenge, or has no end."""
    number = _last_number(schedule, period)
    return None if number is None else schedule.closes_at(number)


def final_at(schedule: Schedule, period: str) -> int | None:
    """Excluding a player for a month changes its weeks, and for a week its months, so a table waits for both."""
    number = _last_number(schedule, period)
    if number is None:
        return None
    closes = (last_close(schedule, overlapping) for overlapping in periods_of(schedule.date_of(number))[1:])
    return max(close or 0 for close in closes) + HOST_MAY_RULE_FOR


def _last_number(schedule: Schedule, period: str) -> int | None:
    first, last = read_period(period) or (date.max, date.min)
    last = min(last, schedule.ends_on or last)
    number = schedule.number_of(last)
    return number if last.year < MAXYEAR and number >= 0 and schedule.date_of(number) >= first else None
