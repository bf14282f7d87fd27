import json
import sys
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from itertools import chain

import click

from fairdeal.cli.console import printable, progress_bar
from fairdeal.cli.parallel import in_parallel
from fairdeal.cli.upkeep import installation
from fairdeal.common.times import to_milliseconds


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON per flaw, and last the totals.")
@click.option(
    "--series", "series_id", metavar="ID", help="Check only this series: its attempts, challenges and tables."
)
@click.option(
    "--since", type=click.DateTime(["%Y-%m-%d"]), help="Check only what was played from this date on, in UTC."
)
def audit(as_json: bool, series_id: str | None, since: datetime | None) -> None:
    """Audit everything in the database, read-only.

    Exits 0 if all of it holds, 1 if some does not, and 2 if it cannot be read.
    """
    from sqlalchemy import func, select

    from fairdeal.competition.series.series import read_series
    from fairdeal.oversight.audits.database import RowFinding, check_batch, check_the_rest, rows_to_audit, split
    from fairdeal.records.keys import Keyring
    from fairdeal.server.installation import open_current

    def report(flaw: RowFinding) -> None:
        counts["flaw"] += 1
        words = f"{flaw.kind} {flaw.id}{'' if flaw.seq is None else f', entry {flaw.seq}'}: {flaw.code}: {flaw.detail}"
        # An edited row can hold anything.
        print(json.dumps(flaw._asdict()) if as_json else printable(words, sys.stdout.encoding), flush=True)

    counts = Counter[str]()
    chosen = rows_to_audit(series_id, to_milliseconds(since.replace(tzinfo=UTC)) if since else None)
    with installation(exit_code=2) as settings, closing(open_current(settings, read_only=True)) as db:
        Keyring(settings.key_file)  # A missing key file is reported even if there is no game to check.
        with db.read() as connection:
            if series_id is not None:
                read_series(connection, series_id)
            total = sum(connection.scalar(select(func.count(key)).where(which)) or 0 for key, which in chosen.values())
        batches = chain.from_iterable(split(db, kind, *rows) for kind, rows in chosen.items())
        with (
            progress_bar() as progress,
            closing(in_parallel(partial(check_batch, settings), batches, worth_a_pool=8)) as checked,
        ):
            task = progress.add_task("Games, challenges, matches", total=total)
            for batch in checked:
                progress.advance(task, len(batch.ids))
                counts.update({batch.kind: len(batch.ids), "action": batch.actions})
                for flaw in batch.findings:
                    report(flaw)
            for flaw in check_the_rest(db) if series_id is None and since is None else ():
                report(flaw)
    flaws = counts["flaw"]
    totals = {
        "games": counts["game"],
        "actions": counts["action"],
        "challenges": counts["challenge"],
        "matches": counts["match"],
    }
    if as_json:
        click.echo(json.dumps({"kind": "summary", "valid": not flaws, "flaws": flaws, **totals}))
    else:
        listed = ", ".join(f"{name}: {count:,}" for name, count in totals.items())
        click.echo(f"Checked {listed}.\n{f'Flaws: {flaws:,}.' if flaws else 'Everything holds.'}")
    sys.exit(1 if flaws else 0)
