"""What only a series' host does: its members, deals and attempts."""

import click

from fairdeal_client.models import MemberLuck, SeriesAttempt
from fairdeal_client.terminal import views
from fairdeal_client.terminal.commands import options as shared
from fairdeal_client.terminal.commands.deals import Chosen, choose_deal
from fairdeal_client.terminal.commands.naming import member_named, series_named
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_member = click.argument("words", metavar="PLAYER", nargs=-1, required=True)
_attempt = click.argument("game_id", metavar="GAME", type=shared.id_or_link)


@click.command()
@shared.series
@pass_session
def members(session: Session, typed: str) -> None:
    """List the members."""
    series_id = series_named(session, typed)
    with session.as_host() as client:
        rows = [
            (row["player"]["id"], views.name_of(row["player"]), "removed" if row["removed"] else row["joined_at"][:10])
            for row in client.list_members(series_id)
        ]
    session.screen.draw(table(("Id", "Player", "Joined"), rows) if rows else "Nobody has joined.")


@click.command()
@shared.series
@_member
@pass_session
def admit(session: Session, typed: str, words: tuple[str, ...]) -> None:
    """Let a player in with no invitation, or back in."""
    series_id = series_named(session, typed)
    with session.as_host() as client:
        client.admit_member(series_id, player_id := member_named(client, series_id, " ".join(words)))
        session.screen.say(f"{views.name_of(client.get_player(player_id))} is a member.")


@click.command()
@shared.series
@_member
@pass_session
def remove(session: Session, typed: str, words: tuple[str, ...]) -> None:
    """Shut a member out until you admit them."""
    series_id = series_named(session, typed)
    with session.as_host() as client:
        client.remove_member(series_id, player_id := member_named(client, series_id, " ".join(words)))
        session.screen.say(f"{views.name_of(client.get_player(player_id))} is removed. Their attempts stay.")


@click.command()
@shared.series
@click.argument("day", metavar="DATE")
@click.option(
    "--allow-guessable", is_flag=True, help="Accept a number, a file or a short seed, which players could guess."
)
@choose_deal
def deal(session: Session, chosen: Chosen, typed: str, day: str, *, allow_guessable: bool) -> None:
    """Pick a challenge's deal. You may play it, but are not placed."""
    if chosen.deal is None:
        raise click.UsageError("Give --seed, --pysol, --kpat or --file.")
    series_id = series_named(session, typed)
    with session.as_host() as client:
        chosen.require_variant(client.get_series(series_id)["variant"])
        challenge = client.put_series_deal(series_id, day, chosen.deal, allow_guessable=allow_guessable)
    session.screen.say(
        f"The challenge of {challenge['date']} has your deal, from {views.local_time(challenge['opens_at'])}."
    )


@click.command()
@shared.series
@shared.day
@pass_session
def attempts(session: Session, typed: str, day: str | None) -> None:
    """List every attempt at a challenge. Pace is the usual wait before a move."""
    series_id = series_named(session, typed)
    with session.as_host() as client:
        challenge = client.get_series_challenge(series_id, day or "today")
        listed = sorted(client.list_series_attempts(challenge), key=lambda row: (not row["rank"], row["rank"] or 0))
    if not listed:
        session.screen.say(f"Nobody has tried the challenge of {challenge['date']}.")
        return
    session.screen.draw(table(("#", "Game", "Player", "Status", "Left", "Moves", "Pace"), map(_cells, listed)))
    for row in listed:
        if row["excluded"]:
            session.screen.say(f"{views.name_of(row['player'])} is off the board. {views.excluded(row['excluded'])}")


def _cells(row: SeriesAttempt) -> tuple[object, ...]:
    who, result = (row["game_id"], views.name_of(row["player"])), (row["status"], row["score"], row["move_count"])
    return row["rank"] or "-", *who, *result, views.pace(row["median_move_ms"])


@click.command()
@shared.series
@_member
@pass_session
def luck(session: Session, typed: str, words: tuple[str, ...]) -> None:
    """See a player's pace, and in Golf their luck and cost, in their last seven closed challenges."""
    series_id = series_named(session, typed)
    with session.as_host() as client:
        found = client.get_member_luck(series_id, member_named(client, series_id, " ".join(words)))
        own_shuffle = client.get_series(series_id)["own_shuffle"]
    name = views.name_of(found["player"])
    if not found["games"]:
        session.screen.say(f"{name} has played no challenge that has closed.")
        return
    rows = [
        (
            *(row["date"], row["game_id"], row["score"]),
            *(("-", "-") if row["luck"] is None else (f"{row['luck']:+.2f}", f"{row['cost']:.2f}")),
            views.pace(row["median_move_ms"]),
        )
        for row in found["games"]
    ]
    session.screen.draw(table(("Date", "Game", "Left", "Luck", "Cost", "Pace"), rows))
    if found["mean_luck"] is None:
        return
    copies = "In three games or more their play is the adviser's, which stands out."
    copies = copies if found["stands_out_for"] == "adviser" else "Their play is not the adviser's."
    session.screen.say(
        f"The moves of {name} cost {found['mean_cost']:.2f} cards a game against the adviser's. {copies}"
    )
    session.screen.say(f"The mean luck of {name} is {found['mean_luck']:+.2f} cards. {_compared(found, own_shuffle)}")
    if found["threshold"] is not None:
        session.screen.say("Whoever knows the hidden cards seems lucky, but luck is a reason to look, not proof.")
        session.screen.say("On easy and medium deals it tells little, since honest players often win those too.")


def _compared(found: MemberLuck, own_shuffle: bool) -> str:
    if own_shuffle:
        return "Each player has their own shuffle, so all luck is honest."
    if found["threshold"] is None:
        return "Honest luck is not measured for a host's own deals or for other rules than the default."
    return (
        f"That {'stands' if (found['mean_luck'] or 0) > found['threshold'] else 'does not stand'} out: about "
        f"{found['honest_share']:.0%} of honest players pass {found['threshold']:.1f} over "
        f"{views.counted(len(found['games']), 'game')}."
    )


@click.command()
@_attempt
@click.argument("words", metavar="REASON", nargs=-1, required=True)
@pass_session
def exclude(session: Session, game_id: str, words: tuple[str, ...]) -> None:
    """Take an attempt off the board. Its player sees the reason, and after the close so do the rest."""
    with session.as_host() as client:
        client.exclude_attempt(game_id, " ".join(words))
    session.screen.say_verbatim(f"Excluded. To undo that: series restore {game_id}")


@click.command()
@_attempt
@pass_session
def restore(session: Session, game_id: str) -> None:
    """Put an excluded attempt back."""
    with session.as_host() as client:
        client.restore_attempt(game_id)
    session.screen.say("Restored.")


COMMANDS = (members, admit, remove, deal, attempts, luck, exclude, restore)
