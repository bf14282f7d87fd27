"""`fairdeal serve` keeps one job process running, and `fairdeal work` runs one alone."""

import signal
import subprocess
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import psutil
import pytest

from tests.support.series import assert_audited, host_series, play, put_deal, start
from tests.support.servers import FAIRDEAL, is_running, wait_until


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
    challenge, last = ended_challenge(site, api, ada), server.job_process()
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
