"""Whether a leaderboard or a table of standings slows between 1,000 players and 100,000."""

import argparse
import asyncio
from collections import Counter
from datetime import date
from functools import partial
from random import Random

from sqlalchemy import delete, insert, select, update

from benchmarks.ballast import copy_game, filling
from benchmarks.rig import databases, lone_node, median_times, report_growth
from fairdeal.common.periods import periods_of
from fairdeal.competition.series.leaderboards.standings import BANDS
from fairdeal.competition.series.tables import placings, standing_bands, standings, streaks, tallies
from fairdeal.competition.series.tables import series as series_table
from fairdeal.play.games.tables import games
from fairdeal.records.standings import Standing
from tests.support.load import Crowd

REPEATS = 100
STANDINGS = "/v1/series/yukon/standings"


def add_finishers(env, attempt, count):
    """Results spread as Yukon's are, which have the most ranks. Gives a player nine tenths of the way down."""
    random, challenge = Random(0), {"challenge_id": attempt["challenge_id"]}
    with filling(env) as connection:
        results = sorted(
            (0, int(random.gauss(125, 15)), random.randrange(10**6), game_id)
            if random.random() < 0.4
            else (random.randint(20, 52), 0, random.randrange(10**6), game_id)
            for game_id in copy_game(connection, attempt["id"], count)
        )
        names = ("score", "tiebreak", "elapsed_ms", "game_id")
        connection.execute(insert(placings), [{**challenge, **dict(zip(names, row, strict=True))} for row in results])
        connection.execute(delete(tallies))
        for (score, tiebreak), finishers in Counter(row[:2] for row in results).items():
            connection.execute(insert(tallies).values(**challenge, score=score, tiebreak=tiebreak, finishers=finishers))
        return connection.scalar(select(games.c.player_id).filter_by(id=results[count * 9 // 10][-1]))


def add_standings(env, attempt):
    """Everyone on the board has played up to a year of dailies. Gives a player nine tenths of the way down."""
    random, series, day = Random(1), {"series_id": "yukon"}, date.fromisoformat(attempt["challenge_date"])
    with filling(env) as connection:
        connection.execute(update(series_table).values(best=20))  # It is the dearer kind of table to keep.
        player_ids = connection.scalars(select(games.c.player_id).join(placings)).all()
        for period, days in zip(reversed(periods_of(day)), (6, 30, 365), strict=True):
            rows = []
            for player_id in player_ids:
                played = random.randint(1, days)
                won = round(played * random.uniform(0, 0.8))
                cleared = 52 * won + round((played - won) * random.uniform(2, 30))
                rows.append(
                    {
                        **series,
                        "period": period,
                        "player_id": player_id,
                        "cleared": cleared,
                        "won": won,
                        "played": played,
                    }
                )
            connection.execute(insert(standings), rows)
            bands = Counter(
                band for row in rows for band in BANDS.of(Standing(row["cleared"], row["won"], row["played"]).key)
            )
            counts = [{"width": width, "band": band, "players": count} for (width, band), count in bands.items()]
            connection.execute(insert(standing_bands).values(**series, period=period), counts)
        today = (day - date(1970, 1, 1)).days
        runs = [{"player_id": player_id, "first": today - random.randint(0, 50)} for player_id in player_ids]
        connection.execute(insert(streaks).values(**series, last=today), runs)
    return sorted(rows, key=lambda row: row["cleared"])[len(rows) // 10]["player_id"]


async def requests_among(env, crowd, finishers):
    attempts = [await player.send("POST", "/v1/challenges/yukon/today/games") for player in crowd]
    board = f"/v1/challenges/yukon/{attempts[0]['challenge_date']}/leaderboard"
    low_players = {board: add_finishers(env, attempts[0], finishers), STANDINGS: add_standings(env, attempts[0])}
    get, requests = partial(crowd[0].send, "GET"), {}
    for path, low_player in low_players.items():
        name, around = path.rpartition("/")[2], f"{path}?around={low_player}"
        requests[f"{name}: the top page"] = partial(get, path)
        requests[f"{name}: a deep page"] = partial(get, f"{path}?cursor={(await get(around))['next']}")
        requests[f"{name}: around"] = partial(get, around)
    unfinished = zip(crowd, attempts, strict=True)

    async def finish():
        player, attempt = next(unfinished)
        crowd[0].token = player.token  # One warm connection serves them all.
        await crowd[0].send("POST", f"/v1/games/{attempt['id']}/resign")

    return {**requests, "finishing an attempt": finish}


async def compare(database, players):
    with lone_node(database) as small, lone_node(database) as large:
        async with Crowd([small.port], REPEATS) as few, Crowd([large.port], REPEATS) as many:
            among_few = await requests_among(small.env, few, 1000)
            among_many = await requests_among(large.env, many, players)
            print(f"Median time with 1,000 players, then {players:,}, {database}")
            for what in among_few:
                report_growth(what, *await median_times([among_few[what], among_many[what]], REPEATS), at_most=3)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000)
    for name in databases():
        asyncio.run(compare(name, parser.parse_args().players))
