"""A closed challenge gets one certificate, which pins its attempts and every challenge before it."""

import hashlib
import json
import signal
import subprocess
import sys
from functools import partial

import jwt
import pytest

from fairdeal.server.job_process import do_job
from tests.support.series import DEAL, assert_audited, change, exclude, host_series, play, put_deal, start
from tests.support.servers import wait_until
from tests.support.site import at_once

DAYS = ("2027-01-29", "2027-01-30", "2027-02-01")


def opened(api, signed, typ="fairdeal-certificate"):
    header = jwt.get_unverified_header(signed)
    assert header["typ"] == typ
    return jwt.decode(signed, jwt.PyJWKSet.from_dict(api.get("/v1/keys"))[header["kid"]].key, ["EdDSA"])


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def bundle_of(api, path):
    return [json.loads(line) for line in api.call("GET", f"{path}/bundle").text.splitlines()]


def flaws(site):
    return {
        (line["kind"], line.get("code"))
        for line in map(json.loads, site.command("audit", "--json").stdout.splitlines()[:-1])
    }


@pytest.fixture
def winners(site, api, club, ada, bob):
    """Bob's attempts, which won each of three days that have closed and that nobody has read since."""
    cy, games = api.sign_up(), []
    for day in DAYS:
        site.set_clock(f"{day}T09:30:00Z")
        put_deal(ada, club)
        games.append(play(bob, club, moves=4))
        play(cy, club)
    site.set_clock("2027-02-02T00:00:00Z")
    return games


def test_a_certificate_and_its_bundle_cover_every_attempt(site, api, club, ada, admin):
    path, players = f"{club}/challenges/{DAYS[0]}", [api.sign_up() for _ in range(6)]
    put_deal(ada, club)
    games = [play(player, club, moves=moves) for player, moves in zip(players, (9, 9, 4, 4, 0), strict=False)]
    games += [start(players[-1], club), play(ada, club)]
    exclude(ada, games[0])
    assert (api.get(path)["certificate"], ada.refusal("GET", f"{path}/bundle")) == (None, "sealed")

    site.set_clock("2027-01-30T00:00:05Z")
    site.run_jobs()
    challenge = api.get(path)
    change(admin, "PATCH", f"/v1/admin/players/{players[1].id}", {"banned": True})
    first, *attempts, last = bundle_of(api, path)
    assert first == {"format": "fairdeal-bundle/1", "certificate": challenge["certificate"], "deal": DEAL}
    heads = sorted((game["id"], api.reread(game)["head"]) for game in games)
    same = ("series_id", "date", "variant", "options", "commitment", "dealt_by", "opens_at", "closes_at")
    assert opened(api, challenge["certificate"]) == {
        **{name: challenge[name] for name in same},
        "format": "fairdeal-certificate/1",
        "challenge_id": challenge["id"],
        "issued_at": "2027-01-30T00:00:05.000Z",
        "games": 7,
        "games_hash": sha256("".join(f"{i} {head}\n" for i, head in heads)),
        "damaged": [],
        "previous": None,
    }
    assert [line["record"] for line in attempts] == [api.get(f"/v1/games/{game_id}/record") for game_id, _ in heads]
    by_id = {line["record"]["header"]["game_id"]: line for line in attempts}
    assert [by_id[game["id"]]["rank"] for game in games] == [None, None, 1, 1, 3, None, None]
    assert [(by_id[game["id"]]["excluded"] or {}).get("by") for game in games] == ["host", "ban", *[None] * 4, "dealer"]
    board = opened(api, last["board"], "fairdeal-board")
    assert board["certificate_hash"] == sha256(challenge["certificate"])
    assert board["exclusions"] == [
        {"game_id": key, **line["excluded"]} for key, line in by_id.items() if line["excluded"]
    ]
    site.command("keys", "rotate")
    assert site.node().get(path)["certificate"] == challenge["certificate"]
    assert_audited(site)


def test_a_series_is_certified_in_order(site, api, club, winners):
    newest = f"{club}/challenges/{DAYS[-1]}"
    assert api.refusal("GET", f"{newest}/bundle") == "busy"
    api.node.contests.settle(api.node, winners[-1]["challenge_id"])
    assert api.get(newest)["certificate"] is None
    site.run_jobs()
    chain = [challenge["certificate"] for challenge in reversed(api.get(f"{club}/challenges")["items"])]
    assert [opened(api, signed)["previous"] for signed in chain] == [None, *map(sha256, chain[:-1])]

    site.set_clock("2027-01-31T09:30:00Z")  # Stepped back, to a day that was never dealt
    assert api.refusal("GET", f"{club}/challenges/today") == "not_found"
    assert_audited(site)


def test_nodes_at_the_close_sign_one_certificate(site, api, club, winners):
    nodes, seen = [site.node() for _ in range(2)], set()

    def read(node):
        seen.add(wait_until(lambda: node.get(f"{club}/challenges/{DAYS[-1]}")["certificate"]))

    def tick():
        for second in range(1, 9):  # So that a second signing would differ from the first
            site.set_clock(f"2027-02-02T00:00:0{second}Z")

    at_once(
        tick,
        *(partial(read, node) for node in nodes * 2),
        *(partial(do_job, node.node, "settle") for node in nodes),
    )
    assert seen == {api.get(f"{club}/challenges/{DAYS[-1]}")["certificate"]}
    assert_audited(site)


def test_a_node_killed_while_settling_leaves_the_rest_to_another(site, api, ada):
    site.set_clock("2021-01-29T09:30:00Z")
    path = host_series(ada)
    put_deal(ada, path)
    games = [start(api.sign_up(), path) for _ in range(4)]
    site.set_clock(None)
    program = (
        "import os, signal; from fairdeal.app import create_node; from fairdeal.competition.contests import settling;"
        "from fairdeal.server.job_process import do_job; from fairdeal.settings import Settings;"
        "settling.PLAYERS_PER_STEP = 2; change = settling.SealLock.change;"
        "settling.SealLock.change = lambda lock, **values: "
        "os.kill(os.getpid(), signal.SIGKILL) if 'settled' in values else change(lock, **values);"
        "do_job(create_node(Settings.from_environment(os.environ)), 'settle')"
    )
    assert subprocess.run([sys.executable, "-c", program], env=site.env()).returncode == -signal.SIGKILL
    assert site.sql("SELECT certificate, (SELECT count(*) FROM checked_attempts) FROM challenges") == [(None, 4)]
    site.run_jobs()
    assert opened(api, api.get(f"{path}/challenges/2021-01-29")["certificate"])["games"] == len(games)
    assert_audited(site)


def test_one_damaged_game_does_not_stop_the_chain(site, api, club, winners):
    site.sql("UPDATE games SET move_count = 1 WHERE id = :id", id=winners[0]["id"])
    site.run_jobs()
    chain = [opened(api, challenge["certificate"]) for challenge in api.get(f"{club}/challenges")["items"]]
    assert [(claims["games"], claims["damaged"]) for claims in chain] == [(2, []), (2, []), (1, [winners[0]["id"]])]
    assert len(bundle_of(api, f"{club}/challenges/{DAYS[0]}")) == 3
    assert flaws(site) == {("game", "result_mismatch")}


@pytest.mark.parametrize("thorough", [False, True])
def test_the_audit_notices_a_deleted_winner(site, api, club, winners, thorough):
    site.run_jobs()
    site.sql("DELETE FROM tallies WHERE challenge_id = :id AND score < 35", id=winners[1]["challenge_id"])
    for table in ("placings", "entries", *(["checked_attempts"] if thorough else [])):
        site.sql(f"DELETE FROM {table} WHERE game_id = :id", id=winners[1]["id"])
    site.sql("DELETE FROM games WHERE id = :id", id=winners[1]["id"])
    assert api.get(f"{club}/challenges/{DAYS[1]}/leaderboard")["items"][0]["rank"] == 1
    assert ("challenge", "missing_game") in flaws(site)


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize(
    ("change_made", "code"),
    [
        ("certificate = NULL", "broken_chain"),
        ("certificate = certificate || 'A'", "bad_signature"),
        ("certificate = (SELECT certificate FROM challenges WHERE date = '2027-01-29')", "deal_mismatch"),
        ("series_id = 'yukon'", "broken_chain"),
        ("par = 50", "deal_mismatch"),
    ],
)
def test_the_audit_checks_each_certificate_and_the_chain(site, api, club, winners, change_made, code):
    site.run_jobs()
    site.sql(f"UPDATE challenges SET {change_made} WHERE date = '2027-01-30'")
    assert ("challenge", code) in flaws(site)
