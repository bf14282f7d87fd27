import os
import subprocess
import sys

import click

from fairdeal.server.master import Server, listen
from fairdeal.settings import Settings, SetupError


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks a free one.")
@click.option("--workers", default=2, show_default=True, type=click.IntRange(1, 256), help="About one per core.")
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve the API with a job process beside it."""
    try:
        settings = Settings.from_environment(os.environ)
        listener = listen(host, port)
    except SetupError as error:
        raise click.ClickException(str(error)) from None
    with listener:
        # Migrate in a subprocess. Workers fork from this process, and must not import psycopg before gevent patches
        # them.
        if failed := subprocess.call([sys.executable, "-P", "-m", "fairdeal", "migrate", "--quiet"]):
            sys.exit(failed)
        Server(settings, listener, workers).run()
