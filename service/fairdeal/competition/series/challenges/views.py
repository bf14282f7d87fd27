"""Challenges as each viewer sees them. No viewer sees a deal before its challenge has closed."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import orjson
from sqlalchemy import func, select

from fairdeal.common.periods import week_of
from fairdeal.common.times import format_optional_time, format_time
from fairdeal.competition.series.challenge import Challenge
from fairdeal.competition.series.schemas import OWN_SHUFFLE, PLACE_EXPIRED
from fairdeal.competition.series.tables import exclusions, tallies
from fairdeal.play.games import schemas as game
from fairdeal.play.games.tables import games
from fairdeal.records.chain import digest
from fairdeal.runtime.storage.database import Database
from fairdeal.runtime.web import Json, Reply, fields


class ScoreCountSchema(Reply):
    score = game.score()
    count = fields.Integer()


class ChallengeSchema(Reply):
    id = fields.String()
    variant = game.variant()
    date = fields.String(spec={"format": "date"})
    options = game.rule_options()
    opens_at = fields.Timestamp("For a daily, 10:00 UTC the day before.")
    closes_at = fields.Timestamp("For a daily, 12:00 UTC the day after.")
    status = fields.one_of(("upcoming", "open", "closed"), "Only the host sees one that is `upcoming`.")
    commitment = fields.String("The hash of the deal.")
    deal = fields.nested(game.DealSchema, "Null until the challenge closes.", allow_none=True)
    par = fields.Integer("The length of the solver's win. Null unless `winnable`.", allow_none=True)
    finishers = fields.Integer("How many are on the leaderboard.")
    scores = fields.list_of(ScoreCountSchema, "Their scores, best first.")
    my_game_id = fields.String("The caller's attempt.", allow_none=True)
    certificate = fields.String(
        "The server's signature on every attempt, as a JWS. Null until soon after the close.", allow_none=True
    )
    series_id = fields.String()
    dealt_by = fields.one_of(("server", "host"), "Who picked the deal.")
    dealt_by_me = fields.Boolean("Whether the caller or a fellow host picked it, which bars a place.")
    winnable = fields.Boolean("Whether the server picked a deal that its solver had won.")
    own_shuffle = fields.Boolean(OWN_SHUFFLE)
    place_expired = fields.Boolean(PLACE_EXPIRED)
    week = fields.String("The ISO week whose standings it counts in, such as `2027-W05`.")
    excluded_count = fields.Integer("How many attempts are excluded. Null until the close.", allow_none=True)
    last_excluded_at = fields.Timestamp(
        "When the newest of those was. Null if none is, and until the close.", allow_none=True
    )


def challenge_viewer(db: Database, shown: Sequence[Challenge], viewer_id: str | None) -> Callable[[Challenge], Json]:
    """Return a function that makes the JSON of any challenge in `shown`. The data for all of them is read up front."""
    ids = [challenge.id for challenge in shown]
    spread = (tallies.c.challenge_id, tallies.c.score)
    counts = select(*spread, func.sum(tallies.c.finishers)).where(tallies.c.challenge_id.in_(ids))
    mine = select(games.c.challenge_id, games.c.id).where(games.c.challenge_id.in_(ids), games.c.player_id == viewer_id)
    noted = select(exclusions.c.challenge_id, func.count(), func.max(exclusions.c.at))
    noted = noted.where(exclusions.c.challenge_id.in_(ids)).group_by(exclusions.c.challenge_id)
    scores: defaultdict[str, list[Json]] = defaultdict(list)
    with db.read() as connection:
        for challenge_id, score, count in connection.execute(counts.group_by(*spread).order_by(*spread)):
            scores[challenge_id].append({"score": score, "count": count})
        my_games = {row.challenge_id: row.id for row in connection.execute(mine)} if viewer_id else {}
        has_closed = any(challenge.seal.opened for challenge in shown)
        excluded = {key: (count, at) for key, count, at in connection.execute(noted)} if has_closed else {}

    def view(challenge: Challenge) -> Json:
        deal = challenge.read_deal()
        count, latest = excluded.get(challenge.id, (0, None)) if challenge.seal.opened else (None, None)
        return ChallengeSchema.of(
            challenge,
            options=orjson.loads(challenge.options),
            closes_at=format_time(challenge.seal.ends_at),
            commitment=digest(deal),
            deal=deal if challenge.seal.opened else None,
            finishers=sum(tally["count"] for tally in scores[challenge.id]),
            scores=scores[challenge.id],
            my_game_id=my_games.get(challenge.id),
            dealt_by_me=viewer_id in challenge.dealers,
            winnable=challenge.par is not None,
            week=week_of(challenge.day),
            excluded_count=count,
            last_excluded_at=format_optional_time(latest),
        )

    return view
