"""The ways to name a deal."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple, cast

import click

from fairdeal_client import Problem
from fairdeal_client.models import Deal, Options
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.session import Session

_LONGEST_READ = 2**20 + 1  # Enough for the server to say that a file is too large.


class Chosen(NamedTuple):
    """A deal, and the game and rules that a file gives it."""

    deal: Deal | None = None
    variant: str | None = None
    options: Options | None = None

    def require_variant(self, variant: str) -> None:
        if self.variant not in (None, variant):
            raise click.UsageError(f"That file holds a deal of {self.variant}, not {variant}.")


def choose_deal(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that name a deal. The command gets them as `chosen`, after its session."""

    @click.option("--seed", help="Deal from any text.")
    @click.option("--pysol", metavar="NUMBER", help="PySolFC's game of this number.")
    @click.option("--kpat", metavar="NUMBER", help="KPat's game of this number.")
    @click.option("--file", type=shared.path, metavar="FILE", help="The deal of a record, transcript, board or save.")
    @click.pass_obj
    @wraps(command)
    def with_deal(session: Session, /, **given: Any) -> None:
        named = {way: value for way in ("seed", "pysol", "kpat", "file") if (value := given.pop(way)) is not None}
        if len(named) > 1:
            raise click.UsageError("Choose --{} or --{}, not both.".format(*named))
        chosen = _read(session, named["file"]) if "file" in named else Chosen(cast(Deal, named) or None)
        command(session, chosen, **given)

    return with_deal


def _read(session: Session, file: Path) -> Chosen:
    with file.open("rb") as opened:
        contents = opened.read(_LONGEST_READ)
    try:
        audit = session.anyone.audit_history(contents)
    except Problem as problem:
        if problem.status not in (400, 413, 422):
            raise
        causes = [each["message"] for each in problem.body.get("errors") or ()]
        raise click.ClickException(f"{file}: {' '.join(causes) or problem}") from None
    history = audit["history"]
    return Chosen(history["deal"], history["variant"], history["options"])
