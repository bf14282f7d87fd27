"""`fairdeal monitor` as cron would run it, against an honest server and against its operator."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

from fairdeal.runtime.web.limits import BUNDLES
from tests.support.gateway import gateway
from tests.support.series import change, exclude, host_series, play, put_deal

STATE = Path("state.json")


@pytest.fixture
def play_day(site, api, club, ada, bob):
    """Bob beats another player on a day of January, which then closes. Gives his attempt."""
    other = api.sign_up()

    def on(day):
        site.set_clock(f"2027-01-{day}T09:30:00Z")
        put_deal(ada, club)
        play(other, club)
        game = play(bob, club, moves=4)
        site.set_clock(f"2027-01-{day + 1}T00:00:05Z" if day < 31 else "2027-02-01T00:00:05Z")
        site.run_jobs()
        return game

    return on


@pytest.fixture
def monitor(site, club, url):
    def run(*arguments, address=url + club):
        result = site.command("monitor", address, "--state", STATE, *arguments)
        return result.exit_code, result.output

    return run


def delete(site, game):
    site.sql("DELETE FROM tallies WHERE challenge_id = :id AND score < 35", id=game["challenge_id"])
    for table in ("placings", "entries", "checked_attempts"):
        site.sql(f"DELETE FROM {table} WHERE game_id = :id", id=game["id"])
    site.sql("DELETE FROM games WHERE id = :id", id=game["id"])


def sign_again(site, api, where="true"):
    chosen = f"(SELECT id FROM challenges WHERE {where})"
    site.sql(f"DELETE FROM checked_attempts WHERE challenge_id IN {chosen}")
    site.sql(f"UPDATE seals SET settled = false, checked_up_to = '' WHERE id IN {chosen}")
    site.run_jobs()


def test_it_is_quiet_and_fetches_each_bundle_once(play_day, monitor, url, club, caplog):
    assert monitor() == (0, "")
    play_day(29)
    play_day(30)
    with caplog.at_level("INFO", "werkzeug"):
        assert monitor() == monitor(address=f"{url}/#{club.removeprefix('/v1')}/standings") == (0, "")
    assert sum("/bundle" in record.getMessage() for record in caplog.records if record.name == "werkzeug") == 2
    assert list(json.loads(STATE.read_text())["seen"]) == ["2027-01-29", "2027-01-30"]


def test_a_later_exclusion_and_its_undoing_are_each_reported_once(play_day, monitor, ada):
    game = play_day(29)
    assert monitor() == (0, "")
    exclude(ada, game)
    exit_code, said = monitor()
    assert exit_code == 0
    assert f"2027-01-29: excluded: Game {game['id']}, by the host at 2027-01-30T00:00:05.000Z: Had help\n" in said
    assert monitor() == (0, "")
    change(ada, "DELETE", f"/v1/games/{game['id']}/exclusion")
    assert f"put back: Game {game['id']}" in monitor()[1]
    assert monitor() == (0, "")


def test_a_change_of_winner_that_leaves_the_scores_alike_is_reported(site, api, club, ada, monitor):
    put_deal(ada, club)
    one, other = (play(api.sign_up(), club, moves=4) for _ in range(2))
    exclude(ada, one)
    assert api.get(f"{club}/challenges/today")["excluded_count"] is None
    site.advance_to("2027-01-30T00:00:05Z")
    assert one["id"] in monitor()[1]
    change(ada, "DELETE", f"/v1/games/{one['id']}/exclusion")
    exclude(ada, other)
    exit_code, said = monitor()
    assert (exit_code, f"excluded: Game {other['id']}" in said, f"put back: Game {one['id']}" in said) == (
        0,
        True,
        True,
    )


@pytest.mark.parametrize("with_new_key", [False, True])
def test_an_operator_who_edits_an_old_day_and_signs_the_chain_again_is_caught(
    site, api, play_day, monitor, with_new_key
):
    winner = play_day(29)
    play_day(30)
    assert monitor() == (0, "")
    pinned = STATE.read_text()
    delete(site, winner)
    assert "missing_game: The certificate covers 2 attempts, but the bundle holds 1." in monitor()[1]

    if with_new_key:
        site.command("keys", "rotate")
    sign_again(site, api, "date = '2027-01-29'")
    assert "broken_chain: The certificate of 2027-01-30 does not follow" in monitor()[1]
    sign_again(site, api)
    play_day(31)
    for _ in range(2):
        exit_code, said = monitor(f"--accept-key={api.get('/v1/keys')['keys'][-1]['kid']}")
        assert exit_code == 1
        assert "broken_chain: The server no longer shows the certificate that it signed for 2027-01-30" in said
    assert STATE.read_text() == pinned

    accepted = f"--accept-key={api.get('/v1/keys')['keys'][-1]['kid']}"
    assert monitor(accepted, "--accept-rewrite=another")[0] == 1
    assert monitor(accepted, said.split()[-1]) == monitor() == (0, "")
    state = json.loads(STATE.read_text())
    assert (state["dropped_certificates"], len(state["seen"])) == ([json.loads(pinned)["certificate"]], 3)


def test_a_new_key_is_reported_until_it_is_accepted(site, api, play_day, monitor):
    play_day(29)
    assert monitor() == (0, "")
    site.command("keys", "rotate")
    kid = api.get("/v1/keys")["keys"][-1]["kid"]
    play_day(30)
    for arguments in ([], ["--accept-key", "another"]):
        exit_code, said = monitor(*arguments)
        assert (exit_code, "unknown_key" in said, f"--accept-key={kid}\n" in said) == (1, True, True)
    assert monitor(f"--accept-key={kid}") == monitor() == (0, "")
    assert len(json.loads(STATE.read_text())["seen"]) == 2


def test_a_key_under_another_keys_kid_is_refused(api, url, club, monitor):
    [key] = api.get("/v1/keys")["keys"]
    with gateway(url, on_reply=lambda _, body: body.replace(key["kid"].encode(), b"announced-by-the-operator")) as liar:
        exit_code, said = monitor(address=liar + club)
    assert (exit_code, "a kid that is not its own" in said) == (2, True)


def test_a_damaged_game_is_reported_once_and_later_days_are_still_checked(site, api, club, ada, bob, play_day, monitor):
    put_deal(ada, club)
    game = play(bob, club, moves=4)
    site.sql("UPDATE games SET move_count = 1")
    play(api.sign_up(), club)
    play_day(30)
    exit_code, said = monitor()
    assert (
        exit_code,
        f"missing_game: All else holds, but the server left out games as damaged: '{game['id']}'" in said,
    ) == (1, True)
    assert monitor() == (0, "")
    assert len(json.loads(STATE.read_text())["seen"]) == 2


def test_a_certificate_that_is_held_back_is_a_failure_after_a_day(site, club, ada, monitor):
    put_deal(ada, club)
    site.set_clock("2027-01-30T23:00:00Z")
    assert monitor() == (0, "")
    site.set_clock("2027-01-31T01:00:00Z")
    exit_code, said = monitor()
    assert (exit_code, "has no certificate yet" in said) == (1, True)


def test_a_server_that_is_catching_up_is_not_accused(site, api, club, ada, monitor):
    dealt = [put_deal(ada, club, day) for day in ("2027-01-29", "2027-01-30", "2027-01-31")]
    site.set_clock("2027-03-01T00:00:00Z")
    for certified, challenge in enumerate(dealt, start=1):
        api.node.contests.settle(api.node, challenge["id"])
        assert (monitor(), len(json.loads(STATE.read_text())["seen"])) == ((0, ""), certified)


def test_it_waits_as_long_as_the_rate_limit_asks(site, api, play_day, monitor, monkeypatch):
    play_day(29)
    play_day(30)
    api.node.limiter.enabled, waits = True, []
    api.node.limiter.spend(BUNDLES, "127.0.0.1", BUNDLES.most - 1)

    def sleep(seconds):
        if seconds >= 1:
            waits.append(seconds)
            site.set_clock("2027-01-31T00:10:05Z")

    monkeypatch.setattr(time, "sleep", sleep)
    assert (monitor(), waits) == ((0, ""), [600])


def test_what_stops_it_is_named_and_leaves_the_state_alone(site, ada, url, club, monitor):
    def complaint(*arguments, **options):
        before = STATE.read_bytes()
        exit_code, said = monitor(*arguments, **options)
        assert (exit_code, STATE.read_bytes()) == (2, before), said
        return said

    private = url + host_series(ada, invite_only=True)
    assert monitor("--token", ada.token, address=private) == (0, "")
    assert "answered 403" in complaint(address=private)
    assert "one line of ASCII" in complaint("--token", "é", address=private)
    assert "each series needs its own" in complaint()
    assert "Give a series' address" in complaint(address=url)
    assert "No such file" in complaint("--state", "mistyped/state.json")
    with FileLock(f"{STATE}.lock"):
        assert "another run" in complaint(address=private)
    good = STATE.read_text()
    for damaged in (good[:-9], good.replace('"keys": [', '"keys": [{},'), "[]"):
        STATE.write_text(damaged)
        assert "not a state that this command wrote" in complaint(address=private)


def test_a_kill_while_saving_leaves_the_state_as_it_was(site, play_day, monitor, url, club):
    assert monitor() == (0, "")
    before = STATE.read_text()
    play_day(29)
    program = (
        "import json, os, signal, sys; from fairdeal.cli import main;"
        "json.dump = lambda _, file, **__: (file.write('{'), file.flush(), os.kill(os.getpid(), signal.SIGKILL));"
        "main(sys.argv[1:])"
    )
    killed = subprocess.run([sys.executable, "-c", program, "monitor", url + club, "--state", STATE], check=False)
    assert (killed.returncode, STATE.read_text()) == (-signal.SIGKILL, before)
    assert monitor() == (0, "")


def test_it_can_print_each_new_result_once(play_day, monitor, bob):
    play_day(29)
    monitor()
    game = play_day(30)
    code, printed = monitor("--results")
    heading, first, _ = printed.splitlines()
    assert (code, heading) == (0, f"{game['series_id']} 2027-01-30: verified, 2 attempts.")
    assert first == f"  1. Player {bob.id}, game {game['id']}: resigned, score {game['score']} after 4 moves."
    assert monitor("--results") == (0, "")
