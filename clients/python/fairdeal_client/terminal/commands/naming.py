"""Series and their members, as a player would name them."""

import unicodedata
from collections.abc import Iterable

import click

from fairdeal_client import Client
from fairdeal_client.terminal import views
from fairdeal_client.terminal.commands.options import id_or_link, is_id
from fairdeal_client.terminal.session import Session


def series_named(session: Session, typed: str | None) -> str:
    """The id for a variant, an id, a link or the start of a name. With none, the series of the latest game."""
    if typed is None:
        game = session.latest_game()
        return attempted[0] if game and (attempted := views.challenge_of(game)) else session.variant_or_usual(None)
    if is_id(found := id_or_link(typed)):
        return found
    if is_daily(session, found.lower()):
        return found.lower()
    known = [(series["id"], series["name"]) for series in session.client.list_my_series()]
    dailies = " or ".join(session.variants)
    return _pick(
        typed, known, f"None of your series is called {typed!r}. `series` lists them; the dailies are {dailies}."
    )


def is_daily(session: Session, series_id: str) -> bool:
    return series_id in session.variants


def member_named(host: Client, series_id: str, typed: str) -> str:
    if is_id(found := id_or_link(typed)):
        return found
    known = [(row["player"]["id"], row["player"]["name"] or "") for row in host.list_members(series_id)]
    return _pick(typed, known, f"No member is called {typed!r}. Give a name that `series members` lists, or an id.")


def _pick(typed: str, known: Iterable[tuple[str, str]], if_none: str) -> str:
    wanted = _plain(typed)
    begun = {found: name for found, name in known if wanted and _plain(name).startswith(wanted)}
    fitting = {found: name for found, name in begun.items() if _plain(name) == wanted} or begun
    if len(fitting) == 1:
        return next(iter(fitting))
    choices = "".join(f"\n  {found}  {name}" for found, name in fitting.items())
    raise click.UsageError(f"More than one fits {typed!r}. Give its id:{choices}" if fitting else if_none)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
