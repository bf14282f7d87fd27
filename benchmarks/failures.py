"""32 players, a series and its webhook on two nodes, through 20 rounds of SIGKILL and a crash of PostgreSQL.

The kills are of whole nodes, workers and job processes. Workers are also killed between a finish and its counting.
"""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from random import Random

import httpx
from sqlalchemy import select
from standardwebhooks import Webhook, WebhookVerificationError

from benchmarks.rig import databases, installation, report
from fairdeal.play.games.tables import uncounted_attempts
from fairdeal.runtime.storage.database import Database
from fairdeal.settings import Settings
from fairdeal_client import Client, Problem
from tests.support.chaos import run_chaos
from tests.support.receiver import Receiver
from tests.support.servers import is_running, wait_until


class MoodyReceiver(Receiver):
    """Fails, hangs and answers slowly, each now and then."""

    def __init__(self):
        super().__init__(self._behave)
        self.secret, self.taken, self.forged, self._random = None, set(), 0, Random(0)

    def _behave(self, delivery):
        try:
            Webhook(self.secret).verify(delivery.body, delivery.headers)
        except WebhookVerificationError:
            self.forged += 1
        mood = self._random.choices([200, "slow", 500, "hang"], [90, 6, 3, 1])[0]
        if mood in (500, "hang"):
            return mood
        time.sleep(1 if mood == "slow" else 0)
        self.taken.add(delivery.event["id"])
        return 200


def signed_up(urls):
    client = Client(urls, patience=120)
    while not client.token:
        with suppress(Problem):  # The library does not repeat a sign-up whose reply was lost.
            client.token = client.create_player()["token"]
    return client


def finish_attempts(urls, challenge, stop):
    """The ids of those that were acknowledged."""
    finished = []
    while not stop.wait(0.2):
        with signed_up(urls) as player:
            finished.append(player.resign_game(player.attempt_challenge(challenge)["id"])["id"])
    return finished


def kill_before_counting(nodes, wanted):
    """Kill every worker the moment that an attempt awaits counting, until it has outlived them so many times."""
    caught = 0
    with closing(Database(Settings.from_environment(nodes[0].env).database_url)) as db, db.read() as connection:
        while caught < wanted:
            wait_until(lambda: all(len(node.workers()) == 2 and httpx.get(f"{node.url}/healthz") for node in nodes))
            workers = [worker for node in nodes for worker in node.workers()]
            while not connection.scalar(select(uncounted_attempts)):
                time.sleep(0.0005)
            for worker in workers:
                worker.kill()
            wait_until(lambda: not any(map(is_running, workers)))  # noqa: B023
            caught += connection.scalar(select(uncounted_attempts)) is not None


@contextmanager
def series_beside(nodes):
    urls = [node.url for node in nodes]
    with signed_up(urls) as host, MoodyReceiver() as receiver, ThreadPoolExecutor() as pool:
        series_id = host.create_series("Club", "golf", period_days=2)["id"]
        receiver.secret = host.create_webhook(series_id, receiver.url)["secret"]
        playing = pool.submit(finish_attempts, urls, host.get_series_challenge(series_id), stop := threading.Event())
        try:
            kill_before_counting(nodes, wanted=5)
            yield
        finally:
            stop.set()
        finished, feed = Counter(playing.result()), list(host.get_feed(series_id))
        ids, counted = [event["id"] for event in feed], Counter(event["data"]["game_id"] for event in feed)
        placed = Counter(row["game_id"] for row in host.get_leaderboard(host.get_series_challenge(series_id)))
        with suppress(AssertionError):
            wait_until(lambda: receiver.taken >= set(ids), 300)
    first_deliveries = list(dict.fromkeys(event["id"] for event in receiver.events()))
    print(f"{len(ids):,} events in {len(receiver.deliveries):,} deliveries")
    report("finished attempts missing from the feed or the leaderboard", len(finished - (counted & placed)), at_most=0)
    report("attempts counted twice", ((counted | placed) - finished).total(), at_most=0)
    report("never delivered", len(set(ids) - receiver.taken), at_most=0)
    report("first sent out of order", sum(a != b for a, b in zip(ids, first_deliveries, strict=False)), at_most=0)
    report("signatures refused", receiver.forged, at_most=0)


if __name__ == "__main__":
    for name in databases():
        with installation(name) as (env, cluster):
            env = {**env, "FAIRDEAL_WEBHOOK_HOSTS": "127.0.0.1"}
            outcome = run_chaos(env, kills=20, cluster=cluster, beside=series_beside)
        print(f"{outcome.acknowledged:,} acknowledged moves and {outcome.retries:,} repeated requests, {name}")
        report("lost", outcome.lost, at_most=0)
        report("applied twice", outcome.surplus, at_most=0)
        report("exit code of fairdeal audit", outcome.audit_exit_code, at_most=0)
