"""Who may host or read a series, who its members are, and what it shows of their names."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, case, exists, literal, select

from fairdeal.common.problems import Problem
from fairdeal.competition.series.series import Series, SeriesLock, lock_series
from fairdeal.competition.series.tables import hidden_names, members
from fairdeal.play.players.erased_accounts import predecessors
from fairdeal.play.players.tables import PUBLIC_NAME, erasures, players
from fairdeal.runtime.storage.database import Reader

MEMBER, ADMITTED, REMOVED = "member", "admitted", "removed"
"""An admitted player has been let in by the host, and has not yet joined or played of their own accord."""
_MEMBERSHIP = case((members.c.removed, REMOVED), (members.c.has_accepted, MEMBER), else_=ADMITTED)


def require_host(hosted: Series, asker: str | None) -> None:
    if not hosted.is_hosted_by(asker):
        raise Problem("forbidden", "Only a host of this series may do this.")


def lock_as_host(connection: Connection, series_id: str, asker: str) -> SeriesLock:
    """Lock a series, and check that `asker` still hosts it: it may have changed hands since the request was let in."""
    lock = lock_series(connection, series_id)
    require_host(lock.series, asker)
    return lock


def refuse_cohost(hosted: Series, asker: str | None, action: str) -> None:
    if asker in hosted.cohosts:
        raise Problem("forbidden", f"A co-host may not {action}. Ask the series' host.")


def require_access(reader: Reader, wanted: Series, asker: str | None) -> None:
    """Raise `not_a_member` if the series is invite-only and `asker` is neither a member nor a host."""
    if wanted.invite_only and not wanted.is_hosted_by(asker):
        membership = memberships(reader, [wanted.id], asker).get(wanted.id)
        if membership == REMOVED:
            raise removal()
        if membership is None:
            raise Problem("not_a_member", "This series is for its members. Join it with an invitation from its host.")


def removal() -> Problem:
    detail = "The host has removed you from this series, and only they can admit you again."
    return Problem("not_a_member", detail)


def memberships(reader: Reader, series_ids: Collection[str], player_id: str | None) -> dict[str, str]:
    """Return {series id: MEMBER, ADMITTED or REMOVED} for a player. A removal under an erased account still applies."""
    if player_id is None:
        return {}
    is_own = members.c.player_id == player_id
    rows = select(members.c.series_id, _MEMBERSHIP).where(
        members.c.series_id.in_(series_ids),
        members.c.player_id.in_(predecessors(player_id).union(select(literal(player_id)))),
        is_own | members.c.removed,
    )
    return dict(reader.execute(rows.order_by(is_own)).all())


def is_name_hidden(series_id: str | ColumnElement[str]) -> ColumnElement[bool]:
    """Return the SQL condition that a host has hidden the name of a row of `players`, or of an erased predecessor."""
    hidden = exists().where(hidden_names.c.series_id == series_id).correlate_except(hidden_names, erasures)
    before = hidden.where(erasures.c.successor_id == players.c.id, hidden_names.c.player_id == erasures.c.player_id)
    return hidden.where(hidden_names.c.player_id == players.c.id) | before


def name_in(series_id: str | ColumnElement[str]) -> ColumnElement[str | None]:
    """Return the SQL column for a player's name within a series: null if hidden, banned or erased."""
    return case((~is_name_hidden(series_id), PUBLIC_NAME)).label("name")


def names_in(connection: Connection, series_id: str, player_ids: Collection[str]) -> dict[str, str | None]:
    return dict(connection.execute(select(players.c.id, name_in(series_id)).where(players.c.id.in_(player_ids))).all())
