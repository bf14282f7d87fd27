"""The bytes that an attempt takes on disk: a whole game of Golf in a series with the default terms, once settled."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import click

from benchmarks import rig
from benchmarks.ballast import filling
from benchmarks.population import add_attempts, add_members
from fairdeal.server.installation import prepare
from fairdeal.settings import Settings
from fairdeal.solver import SolverPool
from tests.support.site import Site

SIZES = {
    "sqlite": "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY tbl_name",
    "postgresql": "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables",
}


def sizes(site, database):
    """Bytes by SQL table, indexes included."""
    with filling(site.env()):  # Leaving it vacuums PostgreSQL.
        pass
    return Counter(dict(site.sql(SIZES[database])))


def measure(site, database, attempts):
    site.set_clock("2027-01-05T09:00:00Z")
    api = site.node()
    series_id = api.sign_up().post("/v1/series", {"name": "Paper", "variant": "golf"})["id"]
    challenge_id = api.get(f"/v1/series/{series_id}/challenges/today")["id"]
    crowd, before = add_members(site.env(), series_id, 2 * attempts), sizes(site, database)
    add_attempts(site.env(), api.node.keyring, challenge_id, crowd, Random(), whole=1)
    site.advance_to("2027-01-06T09:00:00Z")
    grown = sizes(site, database) - before
    [(actions,)] = site.sql("SELECT count(*) FROM entries")
    print(f"An attempt of {actions / attempts:.0f} actions, {database}")
    for table, size in [("in all", grown.total()), *grown.most_common(5)]:
        rig.report(table, size / attempts, "bytes")


@click.command(help=__doc__)
@click.option("--attempts", type=click.IntRange(min=1), default=3000, show_default=True)
def main(attempts):
    for database in rig.databases():
        with rig.installation(database) as (env, _), closing(SolverPool()) as solver:
            settings = Settings.from_environment(env)
            with Site(Path(env["FAIRDEAL_DATA_DIR"]), settings.database_url, solver) as site:
                prepare(site.settings)
                measure(site, database, attempts)


if __name__ == "__main__":
    main()
