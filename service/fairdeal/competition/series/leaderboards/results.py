"""One player's results in a series: their row, their attempts and their streak, in one reply."""

from sqlalchemy import and_, func, select

from fairdeal.common.periods import ALL_TIME
from fairdeal.common.problems import not_found
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.series.challenge import in_period, read_unsettled
from fairdeal.competition.series.leaderboards.leaderboard import RANK
from fairdeal.competition.series.leaderboards.standings_pages import ranked_page
from fairdeal.competition.series.leaderboards.streaks import streak_columns
from fairdeal.competition.series.roles import is_name_hidden
from fairdeal.competition.series.series import Series
from fairdeal.competition.series.tables import challenges, exclusions, placings, standings, tallies
from fairdeal.play.games.lookup import OVERDUE, expire_overdue
from fairdeal.play.games.schemas import ExclusionSchema
from fairdeal.play.games.tables import games
from fairdeal.play.players.tables import PUBLIC_NAME, players
from fairdeal.runtime.node import Node
from fairdeal.runtime.storage.backend import AnySelect
from fairdeal.runtime.storage.database import AnyRow
from fairdeal.runtime.web import Json
from fairdeal.runtime.web.paging import page, paged

_FINISHERS = select(func.coalesce(func.sum(tallies.c.finishers), 0)).where(tallies.c.challenge_id == challenges.c.id)
_ATTEMPTS = (
    select(challenges.c.date, *games.c["id", "status", "score"], placings.c.game_id.is_not(None).label("is_placed"))
    .add_columns(RANK.label("rank"), _FINISHERS.correlate(challenges).scalar_subquery().label("finishers"))
    .add_columns(*exclusions.c["by", "reason", "at"], OVERDUE.label("is_overdue"))
    .select_from(challenges.join(seals).join(games, games.c.challenge_id == challenges.c.id))
    .outerjoin(placings, placings.c.game_id == games.c.id)
    .outerjoin(exclusions, exclusions.c.game_id == games.c.id)
)


def results_of(node: Node, series: Series, player_id: str, asker: str | None, query: Json) -> Json:
    period = query.get("period") or series.this_month
    attempts = _ATTEMPTS.where(challenges.c.series_id == series.id, games.c.player_id == player_id)
    if asker != player_id and not series.is_hosted_by(asker):
        attempts = attempts.where(seals.c.opened | placings.c.game_id.is_not(None))
    in_table = attempts.where(in_period(series.id, period))
    latest = node.db.rows(newest := attempts.order_by(challenges.c.date.desc()).limit(2))
    if overdue := [attempt.id for attempt in latest if attempt.is_overdue]:
        expire_overdue(node, games.c.id.in_(overdue))
    with node.db.snapshot() as connection:
        player = connection.execute(_player_query(series, player_id)).first()
        if player is None:
            raise not_found("player")
        latest = connection.execute(newest).all() if overdue else latest
        listed = connection.execute(paged(in_table, query, challenges.c.date, descending=True)).all()
        rows = []
        if listed or "cursor" in query:
            unsettled = read_unsettled(connection, series.id, period)
            rows = ranked_page(connection, series, period, {"only": player_id, "limit": 1}, unsettled)["items"]
        # Of equal scores the earlier counts, so that a day stops counting only when a better one replaces it.
        best = in_table.with_only_columns(games.c.id).order_by(placings.c.score, challenges.c.date).limit(series.best)
        counted = connection.scalars(best.where(placings.c.game_id.is_not(None))).all() if series.best else []

    def view(attempt: AnyRow) -> Json:
        return {
            "date": attempt.date,
            "game_id": attempt.id,
            "status": attempt.status,
            "score": attempt.score,
            "cleared": series.rules.unplayed_score - attempt.score,
            "rank": attempt.rank if attempt.is_placed else None,
            "finishers": attempt.finishers,
            "counted": attempt.id in counted if series.best else bool(attempt.is_placed),
            "excluded": ExclusionSchema.of(attempt) if attempt.by else None,
        }

    return {
        **page(listed, query, view, key=lambda attempt: [attempt.date]),
        "period": period,
        "player": {"id": player_id, "name": None if player.name_hidden and asker != player_id else player.name},
        "name_hidden": asker == player_id and bool(player.name_hidden),
        "row": rows[0] if rows else None,
        "latest": [view(attempt) for attempt in latest],
        "streak": {"current": player.current, "longest": player.longest},
        "played": player.played or 0,
        "won": player.won or 0,
    }


def _player_query(series: Series, player_id: str) -> AnySelect:
    ever = and_(standings.c.series_id == series.id, standings.c.period == ALL_TIME, standings.c.player_id == player_id)
    name, streaks = (PUBLIC_NAME, is_name_hidden(series.id).label("name_hidden")), streak_columns(series, player_id)
    facts = select(*name, *streaks, standings.c.played, standings.c.won).select_from(players.outerjoin(standings, ever))
    return facts.where(players.c.id == player_id)
