"""Whether pairing, rating and the table of ratings slow between 1,000 rated players and 100,000."""

import asyncio
from collections import Counter
from functools import partial
from random import Random

from sqlalchemy import insert, select

from benchmarks.ballast import add_players, filling
from benchmarks.rig import databases, lone_node, median_times, report_growth
from fairdeal.competition.contests.rank_bands import add_to_counts
from fairdeal.competition.contests.tables import seals
from fairdeal.competition.matches.tables import matches, seats
from fairdeal.competition.ratings.store import BANDS
from fairdeal.competition.ratings.tables import rating_bands, rating_changes, ratings
from fairdeal.runtime.storage.columns import new_id
from tests.support.load import Crowd

REPEATS = 100


def add_ratings(connection, rating_of):
    figures = {"variant": "golf", "sigma": 100.0, "matches": 5, "opponents": 5, "listed": True}
    rows = [{**figures, "player_id": one, "mu": rating, "rating": rating} for one, rating in rating_of.items()]
    connection.execute(insert(ratings), rows)
    bands = Counter(("golf", *band) for rating in rating_of.values() for band in BANDS.of(rating))
    add_to_counts(connection, rating_bands.c.players, bands)


def copy_match(connection, match_id, player_ids):
    """A finished match for each two players, with its seats and its changes to their ratings."""
    ids = [new_id() for _ in player_ids[::2]]
    for table in (seals, matches):
        row = connection.execute(select(table).filter_by(id=match_id)).one()._asdict()
        connection.execute(insert(table), [{**row, "id": one} for one in ids])
    for table in (seats, rating_changes):
        row = connection.execute(select(table).filter_by(match_id=match_id)).first()._asdict()
        copies = [{**row, "match_id": ids[place // 2], "player_id": one} for place, one in enumerate(player_ids)]
        connection.execute(insert(table), copies)


async def requests_among(env, crowd, rated):
    caller, random = crowd[0], Random(0)
    waiters, comers = ([player.token for player in crowd[first::2]] for first in (0, 1))
    unpaired, paired, dealt = zip(waiters, comers, strict=True), [], []

    async def post(token, path, body=None):
        caller.token = token  # One warm connection serves them all.
        return await caller.send("POST", f"/v1/matches/{path}", body)

    async def pair():
        tokens = next(unpaired)
        _, match = [await post(token, "quick", {"variant": "golf"}) for token in tokens]
        assert match["status"] == "playing"
        paired.append((match["id"], tokens))

    async def deal():
        dealt.append(paired.pop())
        match_id, tokens = dealt[-1]
        for token in tokens:
            game = await post(token, f"{match_id}/games")
        # The second player is to win, which is rated only after a move.
        await caller.send("POST", f"/v1/games/{game['id']}/moves", {"version": 0, "moves": ["draw"]})

    async def rate():
        match_id, tokens = dealt.pop()
        _, match = [await post(token, f"{match_id}/leave") for token in tokens]
        assert match["standings"][0]["rating_change"] > 0
        return match_id

    await pair()
    await deal()
    model = await rate()
    with filling(env) as connection:
        rating_of = {one: round(random.gauss(1500, 250)) for one in add_players(connection, rated - len(crowd[2:]))}
        copy_match(connection, model, list(rating_of))
        add_ratings(connection, rating_of | {player.id: 1500 for player in crowd[2:]})
    low_player = sorted(rating_of, key=rating_of.get)[rated // 10]
    get, table = partial(caller.send, "GET"), "/v1/ratings/golf"
    deep_cursor = (await get(f"{table}?around={low_player}"))["next"]
    return {
        "two players ask, and are paired": pair,
        "both are dealt a round": deal,
        "both leave, and are rated": rate,
        "the top page": partial(get, table),
        "a deep page": partial(get, f"{table}?cursor={deep_cursor}"),
        "around": partial(get, f"{table}?around={low_player}"),
    }


async def compare(database):
    size = 2 * (REPEATS + 1)
    with lone_node(database) as small, lone_node(database) as large:
        async with Crowd([small.port], size) as few, Crowd([large.port], size) as many:
            among_few = await requests_among(small.env, few, 1000)
            among_many = await requests_among(large.env, many, 100_000)
            print(f"Median time with 1,000 rated players, then 100,000, {database}")
            for what in among_few:
                report_growth(what, *await median_times([among_few[what], among_many[what]], REPEATS), at_most=3)


if __name__ == "__main__":
    for name in databases():
        asyncio.run(compare(name))
