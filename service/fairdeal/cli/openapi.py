import click


@click.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from fairdeal.site.spec import spec_yaml

    click.echo(spec_yaml().encode(), nl=False)
