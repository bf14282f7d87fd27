import click

from fairdeal.cli.upkeep import installation
from fairdeal.server.installation import prepare


@click.command()
@click.option("--quiet", is_flag=True, help="Say nothing unless it fails.")
def migrate(quiet: bool) -> None:
    """Bring the database up to date.

    On the first start, this also makes the key file.
    """
    with installation() as settings:
        migrated = prepare(settings)
    if not quiet:
        click.echo("Migrated the database." if migrated else "The database is up to date.")
