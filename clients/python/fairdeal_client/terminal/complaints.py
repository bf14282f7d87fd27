"""Failures, in the terminal's own words."""

import click

from fairdeal_client import Problem

FAILURES = (Problem, click.ClickException, OSError)
NO_SERVER = ("unreachable", "no_reply")

# The API's fields that a flag fills. The rest come from arguments.
_FLAGS = {
    "deal.kpat": "--kpat",
    "deal.pysol": "--pysol",
    "deal.seed": "--seed",
    "difficulty": "--difficulty",
    "ends_on": "--until",
    "expires_in_s": "--expires",
    "host_id": "--host",
    "max_players": "--players",
    "period": "--period",
    "period_days": "--days",
    "rounds": "--rounds",
    "starts_on": "--from",
    "time_limit_s": "--minutes",
    "tz": "--zone",
    "winnable": "--winnable",
}


def describe(error: Exception) -> str:
    if isinstance(error, click.ClickException):
        return error.format_message()
    if isinstance(error, OSError) and error.filename:
        return f"{error.strerror}: {error.filename}"
    if not isinstance(error, Problem):
        return str(error)
    if error.code in NO_SERVER:
        return f"{error}\nStart one with `fairdeal serve`, or name another with --server."
    if error.code == "unreadable_move":
        return f"{error}\n`moves` lists the legal moves, and `help` the commands."
    if error.code == "guessable_deal":
        return f"{error}\n--allow-guessable does that."
    if fields := error.body.get("errors"):
        return "\n".join(f"{_as_typed(each['field'])}: {each['message']}" for each in fields)
    return str(error)


def _as_typed(field: str) -> str:
    if field.startswith("options."):
        return f"--option {field.removeprefix('options.')}"
    return _FLAGS.get(field, f"The {field.replace('_', ' ')}")
