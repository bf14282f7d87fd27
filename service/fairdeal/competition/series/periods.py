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
    """A week waits for its month, since the host may exclude a player for the whole month until then."""
    number = _last_number(schedule, period)
    if number is None:
        return None
    _, month, _ = periods_of(schedule.date_of(number))
    return max(schedule.closes_at(number), last_close(schedule, month) or 0) + HOST_MAY_RULE_FOR


def final_until(schedule: Schedule, period: str, now: int) -> str | None:
    """If a period begins in a month that is final, as a week that spans two months can, that month's last date."""
    first, _ = read_period(period) or (date.min, date.min)
    _, month, _ = periods_of(first)
    _, last = read_period(month) or (first, first)
    is_final_at = final_at(schedule, month)
    return str(last) if is_final_at and now >= is_final_at else None


def _last_number(schedule: Schedule, period: str) -> int | None:
    first, last = read_period(period) or (date.max, date.min)
    last = min(last, schedule.ends_on or last)
    number = schedule.number_of(last)
    return number if last.year < MAXYEAR and number >= 0 and schedule.date_of(number) >= first else None
