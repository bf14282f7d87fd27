"""Hosting and playing a series, from the terminal and the library."""

import re
import runpy
import sys
from pathlib import Path

import pytest

from tests.clients.python.terminal import ADMIN_KEY
from tests.support.paths import ROOT
from tests.support.vectors import won_game

DEAL, WINNING_MOVES = won_game("golf")
MORNING_POST = ROOT / "docs/examples/morning_post.py"


@pytest.fixture
def person(site, own_url, new_terminal):
    site.advance_to("2027-01-31T18:00:00Z")  # In Tokyo it is Monday 1 February.

    def signed_up(name):
        terminal = new_terminal(own_url)
        terminal.run("signup", name)
        return terminal

    return signed_up


@pytest.fixture
def host(person):
    return person("Hana")


@pytest.fixture
def link(host):
    terms = ("--zone", "asia/tokyo", "--invite-only", "--until", "2027-02-09")
    return re.search(r"http\S+", host.run("series", "new", "golf", "Riverside", "Club", *terms))[0]


@pytest.fixture
def member(person, link):
    terminal = person("Mei Lin")
    assert "To play: daily" in terminal.run("series", "join", f"<{link}>.")
    return terminal


def rows(output):
    return [line.split() for line in output.splitlines()]


def test_a_club_plays_its_hosts_deal_and_reads_its_tables(site, host, member):
    host.run("series", "deal", "river", "today", "--pysol", DEAL["pysol"], "--allow-guessable")
    host.run("series", "deal", "river", "2027-02-08", "--kpat", "24", "--allow-guessable")
    assert [row[:2] for row in rows(host.run("archive", "river"))[1:]] == [
        ["2027-02-08", "upcoming"],
        ["2027-02-01", "open"],
    ]
    ending = member.run("daily", "riverside", "club", typed=WINNING_MOVES)
    assert re.search(r"Golf \(challenge 2027-02-01\).*\nMei Lin \| Riverside Club \| finish by", ending)
    assert f"Fairdeal Riverside Club 2027-02-01: Won in {len(WINNING_MOVES)} moves\nRank 1 of 1" in ending
    assert "streak 1" in ending
    assert "off the board" in host.run("daily", "river", typed=["d", "resign"])

    site.advance_to("2027-02-08T00:00:00Z")
    assert "challenge 2027-02-08" in member.run("daily", typed=["d", "resign"])
    assert "closes at" in member.run("leaderboard", "--top", "3")
    for period, title, figures in (
        ("all", "all time", ["35", "2", "1"]),
        ("month", "2027-02", ["35", "2", "1"]),
        ("week", "2027-W06", ["35", "1", "0"]),
        ("2027-w05", "2027-W05", ["0", "1", "1"]),
    ):
        table = member.run("table", "--period", period)
        assert table.startswith(f"Riverside Club, {title}\n")
        assert rows(table)[2][:6] == ["1", "*Mei", "Lin", *figures]
    assert "Nobody" in member.run("table", "--period", "2027-01")
    me, (series,) = member.client().get_me()["id"], member.client().list_my_series()
    assert len(list(member.client().list_player_challenges(me, series=series["id"]))) == 2


def test_an_exclusion_reaches_its_player_and_can_be_undone(host, member):
    member.run("daily", "river", typed=["d", "resign"])
    rank, game_id, *rest = rows(host.run("series", "attempts", "river"))[1]
    assert (rank, rest[:5]) == ("1", ["Mei", "Lin", "resigned", "35", "1"])
    assert "host" in member.run("series", "exclude", game_id, "mine", exit_code=1)
    host.run("series", "exclude", game_id, "Used", "[a]", "solver")
    for output in (member.run("resume"), host.run("series", "attempts", "river")):
        assert "off the board. Excluded by the host: Used [a] solver" in output
    host.run("series", "restore", game_id)
    assert "Rank 1 of 1" in member.run("resume")


def test_a_host_sees_luck_and_is_told_what_it_does_not_prove(site, host, member):
    member.run("daily", "river", typed=["resign"])
    assert "no challenge that has closed" in host.run("series", "luck", "river", "mei")
    host.run("series", "deal", "river", "2027-02-02", "--pysol", DEAL["pysol"], "--allow-guessable")
    site.advance_to("2027-02-01T18:00:00Z")
    member.run("daily", "river", typed=["resign"])
    output = host.run("series", "luck", "river", "mei")
    date, _, left, luck, cost, pace = rows(output)[1]
    assert (date, left, luck, pace, f"cost {cost} cards a game" in output) == ("2027-02-01", "35", "+0.00", "-", True)
    assert re.search(
        r"\+0.00 cards. That does not stand out: about 1% .* 1 game. .* not proof", " ".join(output.split())
    )
    site.advance_to("2027-02-02T18:00:00Z")
    assert "not measured" in host.run("series", "luck", "river", "mei")


def test_members_come_and_go(host, member, link, person):
    series_id, stranger = re.search(r"series/(\w+)", link)[1], person("Mei Ling")
    assert "invite" not in stranger.run("series", "show", series_id)
    new_link = re.search(r"http\S+", host.run("series", "reinvite", "river"))[0]
    stranger.run("series", "join", link, exit_code=1)
    stranger.run("series", "join", series_id, new_link.partition("=")[2])
    assert "More than one fits" in host.run("series", "remove", "river", "mei", exit_code=2)

    member.run("daily", "river")
    assert "Mei Lin is removed" in host.run("series", "remove", "river", "mei", "lin")
    assert "removed" in host.run("series", "members", "river")
    assert "board is closed to you" in member.run(typed=["resign"])
    host.run("series", "admit", "river", "Mei Lin")
    assert "You have left Riverside Club" in stranger.run("series", "leave", "river")
    assert "None yet" in stranger.run("series")

    assert "Hosted by Mei Lin" in host.run("series", "edit", "river", "--host", "mei")
    assert "invite=" in member.run("series", "show", "river")


def test_its_host_and_the_operator_change_a_series(host, link, new_terminal):
    changed = host.run("series", "edit", "river", "--name", "Rude", "--public", "--until", "never")
    assert "from 2027-02-01: open" in changed
    operator = new_terminal(host.url)
    assert "Rude" in operator.run("series", "--public")
    operator.run("--admin-key", ADMIN_KEY, "series", "edit", link, "--unlisted", "--until", "2027-02-01")
    assert "Rude" not in operator.run("series", "--public")
    assert "to 2027-02-01" in host.run("series", "show", "rude")


BAD_LINES = {
    "series new golf X --zone Mars": "--zone: ",
    "series new golf X --days 99": "--days: ",
    "series new golf X --from 2001-01-01": "--from: ",
    "series new golf X --until soon": "--until: ",
    "series new golf": "NAME",
    "series edit river": "Give --name",
    "series edit river --host nobody": "No member",
    "series deal river today": "Give --seed",
    "series deal river today --pysol 24": "--allow-guessable",
    "series deal river someday --seed a": "The date: ",
    "series nonsense": "No such command",
    "help series deal": "--kpat",
    "daily chess": "the dailies are yukon or golf",
    "table river --period year": "--period: ",
    "bundle river": "has closed yet",
    "bundle river --date today": "sealed",
}


def test_a_bad_line_about_a_series_is_explained(host, link):
    replies = host.run("new", "golf", typed=BAD_LINES).split("\n> ")[1:-1]
    for reply, expected in zip(replies, BAD_LINES.values(), strict=True):
        assert expected in reply.partition("\n")[2]
    assert not list(Path().glob("*.ndjson"))


def test_a_series_challenge_is_never_taken_for_the_daily(member):
    client = member.client()
    challenge = client.get_series_challenge(next(client.list_my_series())["id"])
    assert client.attempt_challenge(challenge)["challenge_id"] == challenge["id"]


def test_the_morning_post(site, host, member, link, monkeypatch, capsys):
    def post(token):
        monkeypatch.setattr(sys, "argv", ["morning_post.py", host.url, re.search(r"series/(\w+)", link)[1]])
        monkeypatch.setenv("FAIRDEAL_TOKEN", token)
        runpy.run_path(MORNING_POST)
        return capsys.readouterr().out

    host.run("series", "deal", "river", "today", "--pysol", DEAL["pysol"], "--allow-guessable")
    member.run("daily", "river", typed=WINNING_MOVES)
    site.advance_to("2027-02-01T22:00:00Z")
    table = "\nFebruary 2027\n 1. Mei Lin: 0 (1 of 1 cleared)\n"
    winner = f"Winner: Mei Lin, cleared in {len(WINNING_MOVES)} moves\n"
    assert post(host.client().token) == f"Riverside Club, 2027-02-01\n{winner}{table}"
    site.advance_to("2027-02-02T22:00:00Z")
    assert post(host.client().token) == f"Riverside Club, 2027-02-02\nNobody played.\n{table}"
    with pytest.raises(SystemExit, match="member"):
        post("")
