"""Finding, joining and starting series."""

import re
from itertools import islice
from typing import Any

import click

from fairdeal_client.models import Series
from fairdeal_client.terminal import views
from fairdeal_client.terminal.commands import hosting
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.commands.naming import member_named, series_named
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_PUBLIC_LISTED = 50


@click.group(commands=list(hosting.COMMANDS), invoke_without_command=True)
@click.option("--public", is_flag=True, help="List the newest public ones instead.")
@click.pass_context
def series(context: click.Context, public: bool) -> None:
    """List your series, or join or host one. Play it with `daily SERIES`.

    SERIES is an id, a link, or the start of the name of one of yours.
    """
    session: Session = context.obj
    if context.invoked_subcommand:
        return
    listed = islice(session.anyone.list_series(), _PUBLIC_LISTED) if public else session.client.list_my_series()
    rows = [(each["id"], each["name"], each["variant"], _state(each)) for each in listed]
    session.screen.draw(table(("Id", "Series", "Game", "Now"), rows) if rows else "None yet.")
    session.screen.say("`series --public` lists those that anyone may find, and `help series` the commands.", "dim")


@series.command()
@click.argument("variant")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@shared.rule_options
@shared.difficulty
@click.option(
    "--zone", "tz", metavar="ZONE", help="Challenges open at midnight there, such as Asia/Tokyo. Default UTC."
)
@click.option("--days", "period_days", type=int, help="How long each challenge lasts. Default 1.")
@click.option("--from", "starts_on", metavar="YYYY-MM-DD", help="The first date. Default today.")
@click.option("--until", "ends_on", metavar="YYYY-MM-DD", help="The last date on which a challenge begins.")
@click.option("--invite-only", is_flag=True, help="Only members may play it or read its results.")
@click.option("--public", is_flag=True, help="List it for anyone to find.")
@click.option(
    "--own-shuffle/--one-deal",
    default=None,
    help="Whether each player's hidden cards are in an order of their own. They are, unless it is invite-only.",
)
@click.option("--best", type=int, metavar="N", help="Only a player's N lowest scores count in a table.")
@click.option(
    "--place-expired/--no-place-expired",
    default=None,
    help="Whether an attempt that is unfinished at the close is placed. By default it is.",
)
@pass_session
def new(session: Session, /, variant: str, words: tuple[str, ...], **terms: Any) -> None:
    """Host a series: series new golf Riverside Club --zone Asia/Tokyo."""
    _show(session, session.client.create_series(" ".join(words), variant.lower(), **terms))


@series.command()
@shared.series
@pass_session
def show(session: Session, typed: str) -> None:
    """Show a series' terms, and to its host the invitation."""
    series_id = series_named(session, typed)
    with session.as_host() as client:
        _show(session, client.get_series(series_id))


@series.command()
@shared.series
@click.argument("invite", required=False)
@pass_session
def join(session: Session, typed: str, invite: str | None) -> None:
    """Join by the host's link, or by id and invitation."""
    in_link = re.search(r"[?&]invite=([\w-]+)", typed)
    _show(
        session, session.client.join_series(series_named(session, typed), invite or (in_link[1] if in_link else None))
    )


@series.command()
@shared.series
@pass_session
def leave(session: Session, typed: str) -> None:
    """Leave a series. Your results stay."""
    left = session.client.leave_series(series_named(session, typed))
    session.screen.say(f"You have left {left['name']}.{' You are still its host.' if left['invite'] else ''}")


@series.command()
@shared.series
@click.option("--name")
@click.option("--public/--unlisted", default=None, help="Whether anyone may find it.")
@click.option("--until", metavar="YYYY-MM-DD", help="The last date on which a challenge begins, or never.")
@click.option("--host", metavar="PLAYER", help="Hand it to this member.")
@shared.yes
@pass_session
def edit(
    session: Session, typed: str, name: str | None, public: bool | None, until: str | None, host: str | None, yes: bool
) -> None:
    """Rename, list, end or hand over a series."""
    if (name, public, until, host) == (None,) * 4:
        raise click.UsageError("Give --name, --public, --unlisted, --until or --host.")
    series_id = series_named(session, typed)
    with session.as_host() as client:
        host_id = host and member_named(client, series_id, host)
        if host_id and not yes:
            heir = views.name_of(client.get_player(host_id))
            if not session.screen.confirm(f"Make {heir} the host? Only they can hand it back."):
                session.screen.say("Not changed.")
                return
        ends_on = ... if until is None else None if until.lower() == "never" else until
        _show(session, client.update_series(series_id, name=name, public=public, ends_on=ends_on, host_id=host_id))


@series.command()
@shared.series
@pass_session
def reinvite(session: Session, typed: str) -> None:
    """Replace the invitation. The old one stops working, and members stay."""
    series_id = series_named(session, typed)
    with session.as_host() as client:
        _show(session, client.replace_invite(series_id))


def _show(session: Session, shown: Series) -> None:
    screen, days = session.screen, shown["period_days"]
    play = [shown["variant"].title(), *(name for name, is_on in shown["options"].items() if is_on), shown["difficulty"]]
    often = "A challenge every day" if days == 1 else f"A challenge every {days} days"
    clock = f", at midnight in {shown['tz']}," if shown["tz"] else ""
    until = f" to {shown['ends_on']}" if shown["ends_on"] else ""
    host = views.name_of(shown["host"]) if shown["host"] else "the operator"
    access = ("public" if shown["public"] else "unlisted") + (", by invitation" if shown["invite_only"] else "")
    screen.say(f"{shown['name']} ({', '.join(filter(None, play))})", "bold")
    screen.say(f"{often}{clock} from {shown['starts_on']}{until}: {_state(shown)}.")
    screen.say(f"Hosted by {host}; {access}.")
    if shown["invite"] and not shown["ended"]:
        link = f"{session.server}/#/series/{shown['id']}"
        link += f"?invite={shown['invite']}" if shown["invite_only"] else ""
        screen.say("Others open this link, or give it to `series join`:")
        screen.say_verbatim(f"  {link}")
    if shown["current_date"] and (shown["joined"] or shown["invite"] or not shown["invite_only"]):
        screen.say_verbatim(f"To play: daily {shown['id']}")


def _state(shown: Series) -> str:
    return "ended" if shown["ended"] else "open" if shown["current_date"] else "not begun"
