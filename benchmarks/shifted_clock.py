"""Putting the database's clock forward. SQLite's is that of each process, so this is also a `fairdeal serve`."""

import sys
import time

from fairdeal.cli import main


def clock_ahead_by(milliseconds):
    """The SQL for PostgreSQL."""
    now = f"floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint + {milliseconds}"
    return f"CREATE OR REPLACE FUNCTION fairdeal_now() RETURNS bigint LANGUAGE sql AS 'SELECT {now}'"


if __name__ == "__main__":
    _, shift, *arguments = sys.argv
    real, ahead = time.time_ns, int(shift) * 1_000_000
    time.time_ns = lambda: real() + ahead
    main(["serve", *arguments])
