"""The operator's commands that need the whole application."""

import json
import re
import signal
import sys
from collections import Counter
from contextlib import closing, suppress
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
        # Escape control characters, since a tampered row can hold anything.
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


def _player_id(text: str) -> str:
    from fairdeal.runtime.web.fields import ID_PATTERN

    if not re.fullmatch(ID_PATTERN, text):
        raise click.ClickException("That is not a player's id. A leaderboard gives it as player.id.")
    return text


@click.command()
@click.argument("player_id", type=_player_id)
@click.option("--lift", is_flag=True, help="Give back the player's tokens, name and places.")
def ban(player_id: str, lift: bool) -> None:
    """Refuse a player's tokens, hide their name, and take them out of matches and off boards. Their logs stay."""
    from fairdeal.app import create_node
    from fairdeal.oversight.accounts.changes import moderate
    from fairdeal.runtime.web.observing import log_as_json
    from fairdeal.server.installation import open_current

    log_as_json()  # After a restore, the operator repeats bans from their log lines.
    with installation() as settings:
        open_current(settings, read_only=True).close()
        with closing(create_node(settings)) as node:
            player = moderate(node, player_id, banned=not lift)
    who = "an erased player" if player.name is None else repr(player.name)
    click.echo(f"{'Lifted the ban on' if lift else 'Banned'} {who} ({player.id}).")


@click.command()
@click.option("--player", type=_player_id, metavar="ID", help="A player who has lost their tokens.")
@click.option("--name", help="The name of a new player. Without either option, one is made up.")
@click.option("--url", metavar="ORIGIN", help="The server's public address, for a link.")
def invite(player: str | None, name: str | None, url: str | None) -> None:
    """Print a code that signs a player in, even where sign-up is closed."""
    from marshmallow import ValidationError

    from fairdeal.play.players import pairing
    from fairdeal.runtime.web.fields import Name
    from fairdeal.server.installation import open_current

    if player and name is not None:
        raise click.UsageError("Give --player or --name, not both.")
    if url and not re.fullmatch(r"https?://[^\s?#]+", url):
        raise click.BadParameter("Must be an address such as https://cards.example.org.", param_hint="--url")
    try:
        name = Name("", allow_none=True).deserialize(name)
    except ValidationError as error:
        raise click.BadParameter(error.args[0], param_hint="--name") from None
    with installation() as settings, closing(open_current(settings, read_only=False)) as db:
        invited, code = pairing.invite(db, player, name)
    click.echo(f"This code signs in as {invited.name!r} ({invited.id}), once, within a day:\n{code}")
    if url:
        click.echo(f"{url.rstrip('/')}/#/pair/{code}")


@click.command()
def work() -> None:
    """Run a job process alone.

    It settles challenges, delivers webhooks and does the other work that no request waits for. `fairdeal serve` starts
    one, so this is for serving the application in another way. Any number may run.
    """
    from fairdeal.server.installation import prepare
    from fairdeal.server.job_process import start_jobs

    with installation() as settings:
        prepare(settings)
    start_jobs(settings)
    with suppress(KeyboardInterrupt):
        signal.pause()


@click.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from fairdeal.site.spec import spec_yaml

    click.echo(spec_yaml().encode(), nl=False)
