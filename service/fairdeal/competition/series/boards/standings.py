"""Keeping the standings of a series, over all time, a month or a week, as attempts are placed."""

from collections import Counter, defaultdict
from datetime import date

from sqlalchemy import delete, insert, select

from fairdeal.common.periods import periods_of
from fairdeal.competition.contests.counts import add_to_counts
from fairdeal.competition.contests.rank_bands import Bands
from fairdeal.competition.series.series import SeriesLock
from fairdeal.competition.series.tables import challenges, placings, standing_bands, standings
from fairdeal.play.games.tables import games
from fairdeal.records.standings import Standing, standing_of

BANDS = Bands(standing_bands, widths=(0, 19, 24))  # one merit, 8 cards cleared, and 256


def count(lock: SeriesLock, day: date, player_id: str, score: int, change: int) -> None:
    """Add a placing to each table that its date belongs to or, with a change of -1, take it out."""
    connection, series = lock
    unplayed, periods = series.rules.unplayed_score, periods_of(day)
    # Which scores are the best does not follow from a sum, so then the player's are read again.
    scores = _scores_by_period(lock, player_id) if series.best else None
    theirs = (
        delete(standings).filter_by(series_id=series.id, player_id=player_id).where(standings.c.period.in_(periods))
    )
    stored = connection.execute(theirs.returning(*standings.c["period", *Standing._fields]))
    before = {period: Standing(*sums) for period, *sums in stored}
    rows, bands = [], Counter[tuple[str, str, int, int]]()
    for period in periods:
        old = before.get(period, Standing(0, 0, 0))
        if scores is None:
            gain = standing_of([score], unplayed)
            new = Standing(*(value + change * gained for value, gained in zip(old, gain, strict=True)))
        else:
            new = standing_of(scores[period], unplayed, series.best)
        for standing, sign in ((old, -1), (new, +1)):
            if standing.played > 0:
                bands.update({(series.id, period, *band): sign for band in BANDS.of(standing.key)})
        if new.played > 0:
            rows.append({"series_id": series.id, "period": period, "player_id": player_id, **new._asdict()})
    if rows:
        connection.execute(insert(standings), rows)
    add_to_counts(connection, standing_bands.c.players, bands)


def _scores_by_period(lock: SeriesLock, player_id: str) -> defaultdict[str, list[int]]:
    attempt = select(games.c.id).where(games.c.challenge_id == challenges.c.id, games.c.player_id == player_id)
    score = select(placings.c.score).where(placings.c.game_id == attempt.correlate(challenges).scalar_subquery())
    by_date = select(challenges.c.date, score.scalar_subquery()).filter_by(series_id=lock.series.id)
    scores: defaultdict[str, list[int]] = defaultdict(list)
    for day, placed in lock.connection.execute(by_date):
        for period in () if placed is None else periods_of(date.fromisoformat(day)):
            scores[period].append(placed)
    return scores
