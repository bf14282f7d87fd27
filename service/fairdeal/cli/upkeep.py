"""The commands that look after an installation's database and keys, and what the operator's other commands share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from fairdeal.cli.console import progress_bar
from fairdeal.common.problems import Problem
from fairdeal.records.keys import KeyFileError, revoke_key, rotate_keys
from fairdeal.settings import Settings, SetupError, read_database_url


@contextmanager
def installation(exit_code: int = 1) -> Iterator[Settings]:
    """Yield the settings.

    A setup, key file or database error in the block prints one line and exits with `exit_code`.
    """
    from sqlalchemy.exc import SQLAlchemyError

    from fairdeal.runtime.storage.database import describe

    try:
        yield Settings.from_environment(os.environ)
    except (SetupError, KeyFileError, Problem, SQLAlchemyError) as error:
        is_database = isinstance(error, SQLAlchemyError)
        click.echo(f"Error: {f'Cannot use the database: {describe(error)}' if is_database else error}", err=True)
        raise SystemExit(exit_code) from None


@click.command()
@click.option("--quiet", is_flag=True, help="Say nothing unless it fails.")
def migrate(quiet: bool) -> None:
    """Bring the database up to date.

    On the first start, this also makes the key file.
    """
    from fairdeal.server.installation import prepare

    with installation() as settings:
        migrated = prepare(settings)
    if not quiet:
        click.echo("Migrated the database." if migrated else "The database is up to date.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Back up a live SQLite database and its keys.

    FILE is a .tar.gz archive, and must be new.
    """
    from fairdeal.server.installation import back_up

    if file.exists():
        raise click.ClickException(f"{file} exists, and a backup never overwrites. Choose another name.")
    with installation() as settings:
        back_up(settings, file.absolute())
    click.echo(f"Wrote {file}. It holds the signing key and sealed deals: keep it private.")


@click.command()
@click.argument("url")
def copy_database(url: str) -> None:
    """Copy a stopped SQLite database to PostgreSQL.

    URL names an empty database. The two are compared, and a copy that fails or is interrupted leaves nothing there.
    """
    from fairdeal.server.copying import copy_to_postgresql

    with installation() as settings, progress_bar() as progress:
        task = progress.add_task("Copying and comparing", total=None)
        rows = copy_to_postgresql(
            settings, read_database_url(url), lambda count, total: progress.update(task, advance=count, total=total)
        )
    click.echo(f"Copied and compared {rows:,} rows. Now set FAIRDEAL_DATABASE_URL, and keep the key file.")


@click.group()
def keys() -> None:
    """Look after the key file."""


@keys.command()
def rotate() -> None:
    """Sign with a new key from now on. Older receipts still verify."""
    with installation() as settings:
        kid = rotate_keys(settings.key_file)
    click.echo(f"Now signing with key {kid}. Back up {settings.key_file} again.")


@keys.command(context_settings={"ignore_unknown_options": True})  # A key's id can start with a hyphen.
@click.argument("kid")
def revoke(kid: str) -> None:
    """Have verifiers stop trusting a key that has leaked. Stored games play on."""
    with installation() as settings:
        revoke_key(settings.key_file, kid)
    click.echo(f"Revoked key {kid}. Back up {settings.key_file} again, and copy it to any other node.")
