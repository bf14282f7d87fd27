import signal
from contextlib import suppress

import click

from fairdeal.cli.upkeep import installation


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
