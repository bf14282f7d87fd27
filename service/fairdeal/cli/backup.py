from pathlib import Path

import click

from fairdeal.cli.upkeep import installation
from fairdeal.server.installation import back_up


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Back up a live SQLite database and its keys.

    FILE is a .tar.gz archive, and must be new.
    """
    if file.exists():
        raise click.ClickException(f"{file} exists, and a backup never overwrites. Choose another name.")
    with installation() as settings:
        back_up(settings, file.absolute())
    click.echo(f"Wrote {file}. It holds the signing key and sealed deals: keep it private.")
