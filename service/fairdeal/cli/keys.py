import click

from fairdeal.cli.upkeep import installation
from fairdeal.records.keys import revoke_key, rotate_keys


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
