"""What the commands that touch an installation share."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

import click
from sqlalchemy.exc import SQLAlchemyError

from fairdeal.common.problems import Problem
from fairdeal.records.keys import KeyFileError
from fairdeal.runtime.storage.database import describe
from fairdeal.runtime.web.schemas import ID_PATTERN
from fairdeal.settings import Settings, SetupError


@contextmanager
def installation(exit_code: int = 1) -> Iterator[Settings]:
    """The settings, with whatever an operator has to put right turned into one line."""
    try:
        yield Settings.from_environment(os.environ)
    except (SetupError, KeyFileError, Problem, SQLAlchemyError) as error:
        is_database = isinstance(error, SQLAlchemyError)
        click.echo(f"Error: {f'Cannot use the database: {describe(error)}' if is_database else error}", err=True)
        raise SystemExit(exit_code) from None


def player_id_type(text: str) -> str:
    if not re.fullmatch(ID_PATTERN, text):
        raise click.ClickException("That is not a player's id. A leaderboard gives it as player.id.")
    return text
