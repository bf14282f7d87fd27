"""`fairdeal serve` keeps one job process running, and `fairdeal work` runs one alone."""

import signal
import subprocess
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial

import psutil
import pytest

from tests.support.series import assert_audited, host_series, play, put_deal, start
from tests.support.servers import FAIRDEAL, is_running, wait_until
from tests.support.site import at_once


def ended_challenge(site, api, ada):
    """A challenge that has closed with one attempt finished and one open. Gives its address."""
    site.set_clock(str(datetime.now(UTC) - timedelta(days=2)))
    path = host_series(ada)
    date = put_deal(ada, path)["date"]
    play(api.sign_up(), path, moves=2)
    start(api.sign_up(), path)
    site.set_clock(None)
    return f"{path}/challenges/{date}"


@pytest.mark.parametrize("database", ["sqlite"])
def test_the_job_process_comes_back_after_a_kill_and_a_reload_and_ends_with_the_server(site, api, ada):
    server = site.serve(workers=1, forked=False)
    for end in (psutil.Process.kill, lambda _: server.process.send_signal(signal.SIGHUP)):
        before = server.job_process()
        end(before)
        wait_until(lambda: not is_running(before) and server.job_process() != before)  # noqa: B023
        wait_until(lambda: len(server.workers()) == 1 and len(psutil.Process(server.process.pid).children()) == 2)
    path, last = host_series(ada), server.job_process()
    challenge = f"{path}/challenges/{put_deal(ada, path)['date']}"
    site.sql("UPDATE seals SET ends_at = :now", now=int(time.time() * 1000))
    wait_until(lambda: api.get(challenge)["certificate"])
    assert (server.stop(), is_running(last)) == (0, False)


def test_two_job_processes_with_no_server_settle_a_challenge_once(site, api, ada):
    challenge = ended_challenge(site, api, ada)
    with ExitStack() as running:
        for _ in range(2):
            running.callback(running.enter_context(subprocess.Popen([FAIRDEAL, "work"], env=site.env())).terminate)
        wait_until(lambda: api.get(challenge)["certificate"])
    told = [event["type"] for event in ada.all_items(f"{challenge.partition('/challenges')[0]}/feed")]
    assert [kind for kind in told if kind != "table.closed"] == [*["attempt.finished"] * 2, "challenge.certified"]
    assert_audited(site)


def test_starts_moves_and_finishes_across_the_close_on_two_nodes(site):
    nodes = [site.serve(workers=1).api for _ in range(2)]
    ada = nodes[0].sign_up()
    path = host_series(ada, place_expired=True, best=20)
    challenge = f"{path}/challenges/{put_deal(ada, path)['date']}"
    site.sql("UPDATE seals SET ends_at = :soon", soon=int(time.time() * 1000) + 2500)
    acknowledged = {}

    def keep_attempting(node, last_step):
        while (started := (player := node.sign_up()).call("POST", f"{challenge}/games")).is_success:
            game = started.json()
            for step, body in [("moves", {"version": 0, "moves": ["draw"]}), ("resign", None)][:last_step]:
                reply = player.call("POST", f"/v1/games/{game['id']}/{step}", body)
                assert reply.is_success or reply.json()["code"] == "game_over"
                game = reply.json() if reply.is_success else game
            acknowledged[game["id"]] = game["move_count"]
        assert started.json()["code"] == "challenge_closed"

    def moves_when_the_deal_is_shown():
        wait_until(lambda: nodes[1].get(challenge)["deal"])
        return dict(site.sql("SELECT id, move_count FROM games"))

    crowd = [partial(keep_attempting, node, last_step) for node in nodes for last_step in (1, 2, 2)]
    shown, *_ = at_once(moves_when_the_deal_is_shown, *crowd)
    wait_until(lambda: ada.get(challenge)["certificate"])
    assert acknowledged == shown == dict(site.sql("SELECT id, move_count FROM games")) != {}
    *finished, certified = (event["data"] for event in ada.all_items(f"{path}/feed") if event["type"] != "table.closed")
    assert (sorted(data["game_id"] for data in finished), certified["finishers"]) == (sorted(shown), len(shown))
    assert_audited(site)
