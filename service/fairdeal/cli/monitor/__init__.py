"""`fairdeal monitor`: keep watch on a series from outside, as a cron job."""

from fairdeal.cli.monitor.command import monitor

__all__ = ["monitor"]
