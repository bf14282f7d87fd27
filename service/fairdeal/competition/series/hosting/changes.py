"""Creates a series, and applies changes to its settings."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta

from sqlalchemy import Connection, delete, func, insert, select, update

from fairdeal.common.problems import Problem, invalid
from fairdeal.common.times import DAY
from fairdeal.competition.contests.seals import NoSuchSeal, delete_seals, lock_seal
from fairdeal.competition.series.challenge import HAS_OPENED, read_challenge
from fairdeal.competition.series.hosting.members import lift_later_bars, set_membership
from fairdeal.competition.series.roles import ADMITTED, MEMBER, lock_as_host, memberships, refuse_cohost
from fairdeal.competition.series.schedule import Schedule, load_zone
from fairdeal.competition.series.series import SELECT_SERIES, Series, reaches, read_series
from fairdeal.competition.series.tables import challenges, closing_periods, series, trees
from fairdeal.engine import rules_for
from fairdeal.play.games.game import encode_options
from fairdeal.play.players.accounts import hold_player
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.database import Database, new_id, read_clock
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.caller import OPERATOR
from fairdeal.runtime.web.limits import CREATIONS

MOST_HOSTED, MOST_EVER_HOSTED = 20, 1000
_LONGEST_CHALLENGE = 32 * DAY
_LONGEST_NOTICE = timedelta(days=731)


def prepare_series(node: Node, host_id: str, request: Json) -> Callable[[Connection], str]:
    rules = rules_for(request["variant"], request.get("options"))
    if request.get("own_shuffle") and not rules.face_down:
        raise invalid("own_shuffle", f"{rules.name} has no hidden cards to shuffle.")
    node.limiter.spend(CREATIONS, host_id)
    defaults = {"own_shuffle": bool(rules.face_down) and not request["invite_only"], "place_expired": True}

    def store(connection: Connection) -> str:
        if not hold_player(connection, host_id):
            raise Problem("unauthorized", "This token's player has just been banned or erased.")
        series_id, now = new_id(), read_clock(connection)
        starts_on = _check_first_date(request.get("starts_on"), request["tz"], now)
        _check_last_date(request.get("ends_on"), starts_on)
        _require_room(connection, host_id, now)
        terms = {**defaults, **request, "options": encode_options(rules.options), "starts_on": starts_on}
        new = insert(series).values(id=series_id, host_id=host_id, invite=new_id(), created_at=now)
        connection.execute(new.values(terms))
        set_membership(connection, series_id, host_id, has_accepted=True)
        return series_id

    return store


def change_series(db: Database, series_id: str, asker: str, changes: Json) -> None:
    while True:
        try:
            with db.write() as connection:
                return _change(connection, series_id, asker, changes)
        except NoSuchSeal:  # Another request picked or withdrew a deal meanwhile, so retry.
            continue


def replace_invite(db: Database, series_id: str, asker: str) -> None:
    with db.write() as connection:
        lock = lock_as_host(connection, series_id, asker)
        if lock.series.is_built_in:
            raise Problem("forbidden", "A built-in series is open to everyone, and has no invitation.")
        lock.change(invite=new_id())


def withdraw_deal(db: Database, challenge_id: str, asker: str) -> None:
    """Delete the deal that a host picked for a challenge. Raises `challenge_dealt` if the challenge has opened."""
    with db.write() as connection, suppress(NoSuchSeal):
        lock_seal(connection, challenge_id)
        challenge = read_challenge(connection, challenge_id)
        lock_as_host(connection, challenge.series_id, asker)
        if challenge.status != "upcoming":
            raise Problem("challenge_dealt", "This challenge has opened, so its deal stays.")
        _drop(connection, [challenge_id])


def _change(connection: Connection, series_id: str, asker: str, changes: Json) -> None:
    cut_off = _cut_off_by(connection, series_id, changes)
    for challenge_id in cut_off:
        lock_seal(connection, challenge_id)
    heir_is_present = "host_id" in changes and hold_player(connection, changes["host_id"])
    lock = lock_as_host(connection, series_id, asker)
    before, now = lock.series, lock.series.now
    values = {**_locks_after(before, asker, changes), **changes}
    after = before._replace(**values)
    if (after.ends_on, after.host_id) != (before.ends_on, before.host_id):
        refuse_cohost(before, asker, "end the series or hand it over")
    if (after.starts_on, after.ends_on) != (before.starts_on, before.ends_on):
        _check_dates(before, after)
        if _cut_off_by(connection, series_id, changes) != cut_off:
            raise NoSuchSeal
        _drop(connection, cut_off)
        connection.execute(update(closing_periods).filter_by(series_id=series_id).values(due_at=now))
        connection.execute(update(trees).filter_by(series_id=series_id, build_id=None).values(due_at=now))
    if is_handed_over := after.host_id != before.host_id:
        _check_heir(connection, after, asker, is_present=heir_is_present)
        if before.host_id:
            lift_later_bars(lock, before.host_id)
        values |= {
            "handed_over_at": now,
            "handed_over_by": None if asker == OPERATOR else asker,
            "banned_host_id": None,
            "cohost_ids": " ".join(cohost for cohost in before.cohosts if cohost != after.host_id),
            "shows_external_ids": after.shows_external_ids and asker == OPERATOR,
        }
    if after.host_id and not after.schedule.has_ended(now) and (is_handed_over or before.schedule.has_ended(now)):
        _require_room(connection, after.host_id, now)
    if values:
        lock.change(**values)


def _locks_after(hosted: Series, asker: str, changes: Json) -> Json:
    """Return the `name_locked` and `public_locked` values that an operator's change implies.

    For a host's change, returns {} or raises `forbidden` if it touches a locked or operator-only setting.
    """
    if asker == OPERATOR:
        locks = {"name_locked": True} if "name" in changes else {}
        return locks | ({"public_locked": not changes["public"]} if "public" in changes else {})
    if changes.keys() & {"name_locked", "public_locked"}:
        raise Problem("forbidden", "Only the operator may lock or unlock a series' name or listing.")
    if "shows_external_ids" in changes:
        raise Problem("forbidden", "Only the operator may say whether a series' hosts see external ids.")
    if hosted.name_locked and changes.get("name", hosted.name) != hosted.name:
        raise Problem("forbidden", "The operator has locked this series' name, so you cannot change it.")
    if hosted.public_locked and changes.get("public", hosted.public) != hosted.public:
        raise Problem("forbidden", "The operator has decided whether this series is listed, so you cannot change that.")
    return {}


def _check_heir(connection: Connection, handed: Series, asker: str, *, is_present: bool) -> None:
    if handed.is_built_in:
        raise Problem("forbidden", "A built-in series stays the operator's.")
    membership = memberships(connection, [handed.id], handed.host_id).get(handed.id)
    if not is_present or membership not in (MEMBER, ADMITTED):
        raise invalid("host_id", "Must be the id of a member of this series.")
    if membership == ADMITTED and asker != OPERATOR:
        raise invalid("host_id", "This player was admitted, but has to join or play before they can be made the host.")


def _check_dates(before: Series, after: Series) -> None:
    if before.is_built_in:
        raise Problem("forbidden", "A built-in series never ends: clients count on its challenge each day.")
    schedule, now = before.schedule, before.now
    newest = schedule.open_numbers(now)[-1]
    if after.starts_on != before.starts_on:
        if newest >= 0:
            raise invalid("starts_on", f"This series began on {before.starts_on}, so its first date is final.")
        _check_first_date(after.starts_on, str(before.tz), now)
    if after.ends_on != before.ends_on and after.ends_on == str(schedule.today(now)) and newest < 0:
        return  # Ending today calls off a series that has not begun.
    _check_last_date(after.ends_on, after.starts_on)
    if newest >= 0 and schedule.ends_on and schedule.today(now) > schedule.ends_on:
        raise invalid("ends_on", f"This series' last date, {schedule.ends_on}, has passed, and so is final.")
    if after.ends_on and schedule.includes(newest) and after.ends_on < str(schedule.date_of(newest)):
        raise invalid("ends_on", f"Must be {schedule.date_of(newest)} or later, since that challenge has opened.")


def _cut_off_by(connection: Connection, series_id: str, changes: Json) -> list[str]:
    """Return the ids of the upcoming challenges that would fall outside the series' new dates."""
    dates = {name: changes[name] for name in ("starts_on", "ends_on") if name in changes}
    if not dates:
        return []
    schedule = read_series(connection, series_id)._replace(**dates).schedule
    put = select(challenges.c.id, challenges.c.date).filter_by(series_id=series_id).where(~HAS_OPENED)
    return sorted(row.id for row in connection.execute(put) if not schedule.has_date(date.fromisoformat(row.date)))


def _drop(connection: Connection, challenge_ids: Sequence[str]) -> None:
    connection.execute(delete(challenges).where(challenges.c.id.in_(challenge_ids)))
    delete_seals(connection, challenge_ids)


def _check_first_date(starts_on: str | None, tz: str, now: int) -> str:
    """Check a series' first date and return it. The default is today."""
    today = Schedule(load_zone(tz), 1, date.min, None).today(now)
    if starts_on and not str(today) <= starts_on <= str(today + _LONGEST_NOTICE):
        raise invalid("starts_on", f"Must be from today, which in {tz} is {today}, to two years ahead.")
    return starts_on or str(today)


def _check_last_date(ends_on: str | None, starts_on: str) -> None:
    if ends_on and ends_on < starts_on:
        raise invalid("ends_on", f"Must not be before the first date, {starts_on}.")


def _require_room(connection: Connection, host_id: str, now: int) -> None:
    ever = select(series.c.id).filter_by(host_id=host_id).limit(MOST_EVER_HOSTED).subquery()
    if connection.scalar(select(func.count()).select_from(ever)) == MOST_EVER_HOSTED:
        raise Problem("too_many_series", f"A player hosts at most {MOST_EVER_HOSTED:,} series, ended ones included.")
    recent = SELECT_SERIES.where(series.c.host_id == host_id, reaches(now - _LONGEST_CHALLENGE))
    if sum(not Series(*row).schedule.has_ended(now) for row in connection.execute(recent)) >= MOST_HOSTED:
        detail = f"A player hosts at most {MOST_HOSTED} series that have not ended. End one, or hand it to a member."
        raise Problem("too_many_series", detail)
