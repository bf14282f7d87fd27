"""Taking a game away, and checking it."""

import json
from pathlib import Path
from typing import Literal, cast

import click

from fairdeal_client import Problem
from fairdeal_client.models import Record
from fairdeal_client.terminal import views
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.saving import as_lines, save
from fairdeal_client.terminal.session import Session, pass_session

_EXTENSIONS = {"json": "json", "text": "txt", "csv": "csv"}


@click.command()
@click.argument("game_id", type=shared.id_or_link, required=False)
@click.option("--format", "form", type=click.Choice(list(_EXTENSIONS)), default="json", help="Only json is signed.")
@click.option("--all", "everything", is_flag=True, help="All your games, and all else that is held about you.")
@shared.new_file
@pass_session
def export(
    session: Session, game_id: str | None, form: Literal["json", "text", "csv"], everything: bool, file: Path | None
) -> None:
    """Save a game's signed record, or a transcript."""
    client = session.client
    if everything:
        if game_id or form != "json":
            raise click.UsageError("--all takes no game and no --format.")
        save(session.screen, file or Path(f"fairdeal-{session.player['id']}.ndjson"), as_lines(client.export_me()))
        return
    game_id = game_id or session.require_game()["id"]
    if form == "json":
        contents = json.dumps(client.get_record(game_id), indent=2) + "\n"
    else:
        contents = client.get_transcript(game_id, form)
    save(session.screen, file or Path(f"fairdeal-{Path(game_id).name}.{_EXTENSIONS[form]}"), [contents])


@click.command()
@click.argument("game_id", type=shared.id_or_link, required=False)
@click.option("--file", type=shared.path, metavar="FILE", help="Check a record saved by `export` instead.")
@pass_session
def verify(session: Session, game_id: str | None, file: Path | None) -> None:
    """Check a game's signature, your receipt and the moves."""
    if file and game_id:
        raise click.UsageError("Give a game or --file, not both.")
    client = session.anyone
    record = _read(file) if file else client.get_record(game_id or session.require_game()["id"])
    keys = client.get_keys()
    try:
        client.verify_record(record, keys=keys)
    except Problem as problem:
        raise click.ClickException(f"Not verified. {problem}") from None
    has_receipt = record["header"]["game_id"] in client.receipts
    session.screen.say(f"Verified: {views.outcome(record['result'])}.", "bold")
    session.screen.say("The chain and the signature hold, and the server finds every move legal.")
    session.screen.say(
        "It extends your receipt." if has_receipt else "With no receipt here, a rollback would not show."
    )


def _read(file: Path) -> Record:
    try:
        return cast(Record, json.loads(file.read_bytes()))
    except (ValueError, RecursionError):
        raise click.ClickException(f"{file} is not a JSON record. For other files, use `fairdeal verify`.") from None


COMMANDS = (export, verify)
