"""Finding the next deal of a series in use before midnight, so that the day's first reader waits for no solver."""

from typing import NamedTuple

import orjson
from sqlalchemy import Connection, select, update

from fairdeal.common.pacing import paced
from fairdeal.common.times import HOUR, SECOND
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.challenge import of_date, read_challenges
from fairdeal.competition.series.series import SELECT_SERIES, Series
from fairdeal.competition.series.tables import challenges, ready_deals, series
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.columns import NOW
from fairdeal.runtime.storage.database import insert_if_new
from fairdeal.runtime.storage.sweeping import sweep

AHEAD = 6 * HOUR
_TIME_TO_FIND_ONE = 300 * SECOND

_CLOSING_SOON = select(challenges.c.series_id).join_from(seals, challenges)
_CLOSING_SOON = _CLOSING_SOON.where(~seals.c.settled, seals.c.ends_at > NOW, seals.c.ends_at <= NOW + AHEAD)


class ChosenDeal(NamedTuple):
    """As a challenge stores it."""

    deal: str
    par: int | None


def choose_deal(node: Node, dealt_for: Series) -> ChosenDeal:
    """This runs the solver."""
    rules, difficulty = dealt_for.rules, dealt_for.difficulty
    caller = None if dealt_for.is_built_in else dealt_for.host_id or dealt_for.id
    if dealt_for.own_shuffle:
        deal, par = node.solver.deal_to_reshuffle(rules, difficulty=difficulty, caller=caller), None
    else:
        deal, line = node.solver.winnable_deal(rules, difficulty=difficulty, caller=caller)
        par = len(line)
    return ChosenDeal(orjson.dumps(deal).decode(), par)


def read_ready_deal(connection: Connection, series_id: str, date: str) -> ChosenDeal | None:
    """A deal is for one date only, or restoring a backup could bring back one that has since been shown."""
    ready = select(*ready_deals.c[ChosenDeal._fields]).filter_by(series_id=series_id, date=date)
    row = connection.execute(ready.where(ready_deals.c.deal.is_not(None))).first()
    return ChosenDeal._make(row) if row else None


def prepare_next_deals(node: Node) -> None:
    with node.db.read() as connection:
        in_use = [Series.of(row) for row in connection.execute(SELECT_SERIES.where(series.c.id.in_(_CLOSING_SOON)))]
        has_expired = connection.scalar(select(select(ready_deals).where(ready_deals.c.expires_at <= NOW).exists()))
    if has_expired:
        sweep(node.db, ready_deals, ready_deals.c.expires_at <= NOW)
    for one in paced(in_use):
        schedule = one.schedule
        number = schedule.open_numbers(one.now)[-1] + 1
        key = {"series_id": one.id, "date": str(schedule.date_of(number))}
        if schedule.includes(number) and _claim(node, one, number, key):
            found = {**choose_deal(node, one)._asdict(), "expires_at": schedule.closes_at(number)}
            with node.db.write() as connection:
                connection.execute(update(ready_deals).filter_by(**key).values(found))


def _claim(node: Node, one: Series, number: int, key: dict[str, str]) -> bool:
    """So that one worker looks. If it dies, its claim expires."""
    with node.db.read() as connection:
        is_claimed = connection.scalar(select(select(ready_deals).filter_by(**key).exists()))
        if is_claimed or read_challenges(connection, of_date(one.id, one.schedule.date_of(number))):
            return False
    with node.db.write() as connection:
        return insert_if_new(connection, ready_deals, **key, expires_at=NOW + _TIME_TO_FIND_ONE)
