"""Updates a series' standings (each player's totals for all time, each month and each week) as results come in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import TypeAlias

from sqlalchemy import bindparam, delete, insert, select

from fairdeal.common.periods import periods_of
from fairdeal.competition.contests.rank_bands import Bands, add_to_counts
from fairdeal.competition.series.series import SeriesLock
from fairdeal.competition.series.tables import challenges, placings, standing_bands, standings
from fairdeal.play.games.tables import games
from fairdeal.records.standings import Standing, standing_of

# Ranges of `Standing.key` for counting ranks: one exact key, 8 cards cleared, and 256 cards cleared.
BANDS = Bands(standing_bands, widths=(0, 19, 24))

_THEIRS = standings.c.player_id.in_(bindparam("players", expanding=True))
_TAKE = (
    delete(standings)
    .filter_by(series_id=bindparam("series"))
    .returning(*standings.c["period", "player_id", *Standing._fields])
)
_TAKE = _TAKE.where(standings.c.period.in_(bindparam("periods", expanding=True)), _THEIRS)
_PUT = insert(standings)
_SCORES = (
    select(games.c.player_id, challenges.c.date, placings.c.score)
    .select_from(games.join(challenges).join(placings, placings.c.game_id == games.c.id))
    .where(games.c.player_id.in_(bindparam("players", expanding=True)), challenges.c.series_id == bindparam("series"))
)
_NOTHING = Standing(0, 0, 0)

Scores: TypeAlias = defaultdict[tuple[str, str], list[int]]
"""Scores, by period and player id."""


def count(lock: SeriesLock, placed: Sequence[tuple[str, date, int]], sign: int) -> None:
    """Add (player id, date, score) results to the standings, or subtract them if `sign` is -1."""
    connection, series = lock
    unplayed, changes = series.rules.unplayed_score, group_scores(placed)
    theirs = {"series": series.id, "players": list({player_id for _, player_id in changes})}
    taken = connection.execute(_TAKE, {**theirs, "periods": list({period for period, _ in changes})})
    before = {(period, player_id): Standing(*sums) for period, player_id, *sums in taken}
    after = dict(before)
    if series.best:
        # When only the best few scores count, a stored sum cannot be adjusted, so re-read all these players' scores.
        stored = connection.execute(_SCORES, theirs)
        scores = group_scores((player_id, date.fromisoformat(day), score) for player_id, day, score in stored)
        after |= {key: standing_of(scores[key], unplayed, series.best) for key in changes}
    else:
        for key, changed in changes.items():
            sums = zip(before.get(key, _NOTHING), standing_of(changed, unplayed), strict=True)
            after[key] = Standing(*(value + sign * gained for value, gained in sums))
    after = {key: standing for key, standing in after.items() if standing.played > 0}
    if after:
        rows = [{"period": period, "player_id": who, **sums._asdict()} for (period, who), sums in after.items()]
        connection.execute(_PUT, [{"series_id": series.id, **row} for row in rows])
    bands = _bands_of(series.id, after)
    bands.subtract(_bands_of(series.id, before))
    add_to_counts(connection, standing_bands.c.players, bands)


def group_scores(placed: Iterable[tuple[str, date, int]]) -> Scores:
    scores: Scores = defaultdict(list)
    for player_id, day, score in placed:
        for period in periods_of(day):
            scores[period, player_id].append(score)
    return scores


def _bands_of(series_id: str, rows: Mapping[tuple[str, str], Standing]) -> Counter[tuple[str, str, int, int]]:
    return Counter((series_id, period, *band) for (period, _), row in rows.items() for band in BANDS.of(row.key))
