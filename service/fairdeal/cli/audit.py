import json
import sys
from contextlib import closing

import click

from fairdeal.cli.console import printable, progress_bar
from fairdeal.cli.upkeep import installation
from fairdeal.oversight.audits.database import DatabaseAudit, RowFinding
from fairdeal.records.keys import Keyring
from fairdeal.server.installation import open_current


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON per flaw, and last the totals.")
def audit(as_json: bool) -> None:
    """Audit everything in the database, read-only.

    Exits 0 if all of it holds, 1 if some does not, and 2 if it cannot be read.
    """
    flaws, progress = 0, progress_bar()
    with installation(exit_code=2) as settings, closing(open_current(settings, read_only=True)) as db, progress:
        run = DatabaseAudit(db, Keyring(settings.key_file))
        for flaw in progress.track(run.run(), total=run.count_rows(), description="Games, challenges, matches"):
            if flaw:
                flaws += 1
                print(json.dumps(flaw._asdict()) if as_json else _in_words(flaw), flush=True)
    if as_json:
        click.echo(json.dumps({"kind": "summary", "valid": not flaws, "flaws": flaws, **run.checked}))
    else:
        totals = ", ".join(f"{name}: {count:,}" for name, count in run.checked.items())
        click.echo(f"Checked {totals}.\n{f'Flaws: {flaws:,}.' if flaws else 'Everything holds.'}")
    sys.exit(1 if flaws else 0)


def _in_words(flaw: RowFinding) -> str:
    entry = "" if flaw.seq is None else f", entry {flaw.seq}"
    # An edited row can hold anything.
    return printable(f"{flaw.kind} {flaw.id}{entry}: {flaw.code}: {flaw.detail}", sys.stdout.encoding)
