"""A host, or the operator, excluding all of a player's attempts in a week or a month, and undoing that."""

from sqlalchemy import delete, insert, select

from fairdeal.common.problems import Problem, invalid
from fairdeal.common.times import format_time
from fairdeal.competition.series.challenge import in_period
from fairdeal.competition.series.exclusions.grounds import ADMIN, HOST, Grounds, last_ruling
from fairdeal.competition.series.leaderboards.counting import recount
from fairdeal.competition.series.schedule import HOST_MAY_RULE_FOR, final_until, last_close
from fairdeal.competition.series.series import SeriesLock, lock_series, name_in, require_host
from fairdeal.competition.series.tables import challenges, exclusions, period_exclusions, rulings
from fairdeal.play.games.tables import games
from fairdeal.play.players.accounts import hold_player, read_player
from fairdeal.play.players.tables import players
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web.caller import OPERATOR
from fairdeal.runtime.web.paging import page, paged
from fairdeal.runtime.web.replies import Json


def set_period_exclusion(
    db: Database, series_id: str, player_id: str, period: str, asker: str, reason: str | None
) -> None:
    """Exclude a player's attempts in a period or, with no reason, put them back. Harmless to repeat."""
    of_period = games.c.challenge_id.in_(select(challenges.c.id).where(in_period(series_id, period)))
    with db.write() as connection:
        # Starting an attempt holds the player too, so no attempt can now begin without seeing this exclusion.
        hold_player(connection, read_player(connection, player_id).id)
        lock = lock_series(connection, series_id)
        if _store(lock, player_id, period, asker, reason):
            recount(lock, connection.scalars(select(games.c.id).where(of_period, games.c.player_id == player_id)).all())


def period_exclusion_page(db: Database, query: Json, **whose: str) -> Json:
    """The exclusions of one `series_id`, or of one `player_id`."""
    listed = select(period_exclusions, name_in(period_exclusions.c.series_id)).filter_by(**whose).join(players)
    with db.read() as connection:
        rows = connection.execute(paged(listed, query, *period_exclusions.c["player_id", "period", "series_id"])).all()
    return page(
        rows,
        query,
        view=lambda row: {
            "player": {"id": row.player_id, "name": row.name},
            **{name: getattr(row, name) for name in ("series_id", "period", "by", "reason")},
            "at": format_time(row.at),
        },
        key=lambda row: (row.player_id, row.period, row.series_id),
    )


def _store(lock: SeriesLock, player_id: str, period: str, asker: str, reason: str | None) -> bool:
    """Check and store a period's exclusion, or its removal. False if that would change nothing."""
    connection, series = lock
    require_host(series, asker)
    key, by = {"series_id": series.id, "player_id": player_id, "period": period}, ADMIN if asker == OPERATOR else HOST
    stored = connection.execute(select(period_exclusions).filter_by(**key)).first()
    if (stored and (stored.by, stored.reason)) == (reason and (by, reason)):
        return False
    closes_at = last_close(series.schedule, period)
    if reason and closes_at is None:
        raise invalid("period", f"This series has no challenge in {period}.")
    if by == HOST and stored and stored.by == ADMIN:
        raise Problem("forbidden", "The operator made this exclusion, and only they can change it.")
    if by == HOST and closes_at and series.now >= closes_at + HOST_MAY_RULE_FOR:
        raise Problem("challenge_closed", "A host may change a period only until 7 days after its last close.")
    spared_until = final_until(series.schedule, period, series.now) if by == HOST else None
    if stored and spared_until:
        _keep_excluded(lock, player_id, period, Grounds(stored.by, stored.reason, stored.at), until=spared_until)
    connection.execute(delete(period_exclusions).filter_by(**key))
    if reason:
        grounds = Grounds(by, reason, series.now)._asdict()
        connection.execute(insert(period_exclusions).values(**key, **grounds, spared_until=spared_until))
    return True


def _keep_excluded(lock: SeriesLock, player_id: str, period: str, grounds: Grounds, *, until: str) -> None:
    """Turn a period's exclusion into a ruling on each attempt up to a date, so that a final table does not change."""
    connection, series = lock
    excluded = select(exclusions.c.game_id).filter_by(**grounds._asdict()).join_from(exclusions, challenges)
    excluded = excluded.join(games, games.c.id == exclusions.c.game_id).where(games.c.player_id == player_id)
    for game_id in connection.scalars(excluded.where(in_period(series.id, period), challenges.c.date <= until)).all():
        number = last.number + 1 if (last := last_ruling(connection, game_id)) else 1
        connection.execute(insert(rulings).values(game_id=game_id, number=number, **grounds._asdict()))
