"""Serve a month's CSV and proof for many attempts, and for a tenth as many."""

from collections import Counter
from datetime import UTC, datetime, time, timedelta
from pathlib import Path

import click
from sqlalchemy import insert, select, update

from benchmarks import bundles, rig
from benchmarks.ballast import filling, insert_many
from fairdeal.common.times import DAY, to_milliseconds
from fairdeal.competition.series.leaderboards.standings import BANDS
from fairdeal.competition.series.tables import challenges, series, standing_bands, standings
from fairdeal.play.games.tables import games
from fairdeal.records.standings import standing_of
from tests.support.api import Api
from tests.support.series import host_series, put_deal
from tests.support.servers import wait_until

DAYS = 5


def add_month(server, api, attempts):
    """Last month's first days, with a player to each attempt. Gives the table's address."""
    today = datetime.now(UTC).date()
    first = (today.replace(day=1) - timedelta(1)).replace(day=1)
    host = api.sign_up()
    path = host_series(host, best=3)
    dealt = [put_deal(host, path, str(today + timedelta(day))) for day in range(DAYS)]
    table = {"series_id": dealt[0]["series_id"], "period": f"{first:%Y-%m}"}
    closes = [to_milliseconds(datetime.combine(first, time(), UTC)) + DAY * (day + 1) for day in range(DAYS)]
    server.stop()  # so that nothing waits for the long transactions
    for challenge, closes_at in zip(dealt, closes, strict=True):
        bundles.add_attempts(server.env, challenge["id"], attempts // DAYS, closes_at)
    with filling(server.env) as connection:
        connection.execute(update(series).filter_by(id=table["series_id"]).values(starts_on=str(first)))
        for day, challenge in enumerate(dealt):
            connection.execute(
                update(challenges).filter_by(id=challenge["id"]).values(date=str(first + timedelta(day)))
            )
        finished = select(games.c.player_id, games.c.score).where(games.c.status != "playing")
        earned = {player_id: standing_of([score], 35) for player_id, score in connection.execute(finished)}
        insert_many(
            connection, standings, [{**table, "player_id": key, **one._asdict()} for key, one in earned.items()]
        )
        bands = Counter(band for one in earned.values() for band in BANDS.of(one.key))
        counts = [{"width": width, "band": band, "players": count} for (width, band), count in bands.items()]
        connection.execute(insert(standing_bands).values(table), counts)
    server.start()
    for challenge, closes_at in zip(dealt, closes, strict=True):
        bundles.settle(server.env, challenge["id"], closes_at)
    server.stop()  # so that the peak of memory is the downloads' own
    server.start()
    return f"{path}/standings", table["period"]


def costs(database, attempts):
    with rig.lone_node(database) as server, Api.at(server.url) as api:
        path, period = add_month(server, api, attempts)
        file, steps = Path(server.env["FAIRDEAL_DATA_DIR"], "download"), {}
        wait_until(lambda: api.get(path, period=period)["root"])
        for step, address in (("the CSV", f"{path}?format=csv&"), ("the proof", f"{path}/bundle?")):
            seconds = bundles.download(api, f"{address}period={period}", file)
            steps[step] = bundles.Cost(seconds, rig.peak_bytes(server.workers()[0].pid))
        return steps


@click.command(help=__doc__)
@click.option("--attempts", type=click.IntRange(min=10 * DAYS * bundles.BATCH), default=50_000, show_default=True)
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), help="Both if not given.")
def main(attempts, database):
    for name in [database] if database else rig.databases():
        few, many = costs(name, attempts // 10), costs(name, attempts)
        print(f"{attempts // 10:,} attempts, then {attempts:,}, {name}")
        for step, cost in many.items():
            what = f"{step} ({few[step].seconds:.1f} s, then {cost.seconds:.1f} s)"
            rig.report(what, cost.seconds / few[step].seconds, "×", at_most=13)
            rig.report(
                f"  peak memory ({cost.memory / bundles.MB:.0f} MB)", cost.memory / few[step].memory, "×", at_most=1.2
            )


if __name__ == "__main__":
    main()
