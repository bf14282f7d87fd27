"""Each race is run with real threads at two nodes, several times. Any 5xx, a deadlock included, fails it."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial

import pytest

from fairdeal.competition.series.challenges import dealing
from fairdeal.competition.series.hosting.account_changes import apply_account_change
from fairdeal.competition.series.series import lock_series
from fairdeal.records.chain import digest
from fairdeal.runtime.node import MOST_WAITING, STARTS_PER_WORKER
from tests.support.series import DEAL, assert_audited, host_series, picked, put_deal, start, table
from tests.support.servers import wait_until
from tests.support.site import at_once

TRIES = range(5)


@pytest.fixture
def there(site):
    yield site.node()
    assert_audited(site)


def race(*calls):
    replies = at_once(*(partial(player.call, *request) for player, *request in calls))
    assert all(reply.status_code < 500 for reply in replies), [reply.text for reply in replies]
    return replies


def resigning(player, game):
    return player, "POST", f"/v1/games/{game['id']}/resign"


def test_a_put_deal_against_the_first_request(club, ada, bob, there):
    for _ in TRIES:
        today = f"{host_series(ada, options={'wrap': True})}/challenges/today"
        put, game, read = race(
            (ada, "PUT", today, picked()), (bob.via(there), "POST", f"{today}/games"), (bob, "GET", today)
        )
        assert game.json()["commitment"] == read.json()["commitment"]
        assert (put.status_code, read.json()["commitment"] == digest(DEAL)) in ((200, True), (409, False))


def test_a_put_deal_against_the_end_of_its_series(club, ada, there):
    for number in TRIES:
        path = host_series(ada)
        if number % 2:
            put_deal(ada, path, "2027-02-03", {"seed": "earlier"})
        _, ending = race(
            (ada, "PUT", f"{path}/challenges/2027-02-03", picked()),
            (ada.via(there), "PATCH", path, {"ends_on": "2027-02-01"}),
        )
        assert (ending.status_code, ada.get(f"{path}/challenges")["items"]) == (200, [])


def test_a_series_that_ends_between_a_put_deal_and_its_reply(club, ada, there, monkeypatch):
    find_challenges = dealing.find_challenges

    def end_series_and_find(*arguments):
        race((ada.via(there), "PATCH", club, {"ends_on": "2027-02-01"}))
        return find_challenges(*arguments)

    monkeypatch.setattr(dealing, "find_challenges", end_series_and_find)
    put = ada.call("PUT", f"{club}/challenges/2027-02-03", picked())
    assert (put.status_code, put.json()["detail"]) == (404, "This series has no challenge after 2027-02-01.")
    assert ada.get(f"{club}/challenges")["items"] == []


def test_a_series_that_ends_as_its_next_challenge_is_attempted(site, api, club, ada, bob, there):
    put_deal(ada, club, "2027-02-03", DEAL)
    site.set_clock("2027-02-03T00:00:00Z")
    with ThreadPoolExecutor(MOST_WAITING + 1) as pool, ExitStack() as stall:
        for _ in range(STARTS_PER_WORKER):
            stall.enter_context(api.node.starts)
        address = f"{club}/challenges/2027-02-03/games"
        starts = as_completed([pool.submit(bob.call, "POST", address) for _ in range(MOST_WAITING + 1)])
        assert next(starts).result().status_code == 503  # So the rest have found the challenge, and stand in line.
        site.set_clock("2027-02-02T23:59:59Z")  # The host's request read the clock a moment before theirs.
        race((ada.via(there), "PATCH", club, {"ends_on": "2027-02-02"}))
    replies = {(start.result().status_code, start.result().json()["detail"]) for start in starts}
    assert replies == {(404, "The host has just ended this series.")}


def test_finishers_of_two_open_challenges(api, club, there):
    days = ("2027-01-28", "2027-01-29")
    players = [api.sign_up("Player") for _ in range(2 * len(TRIES))]
    for pair in zip(players[::2], players[1::2], strict=True):
        games = [
            (player, player.move(start(player, "/v1/series/golf", day), "draw")) for player in pair for day in days
        ]
        race(
            *(
                resigning(player.via(node), game)
                for (player, game), node in zip(games, (api, there, there, api), strict=True)
            )
        )
    assert table(api, "/v1/series/golf") == [(1, "Player", 70, 2, 0, 2)] * len(players)


def test_an_exclusion_or_a_ban_against_a_start_and_a_finish(api, club, ada, admin, there):
    put_deal(ada, club)
    for _ in TRIES:
        excluded, banned, late, honest = (api.sign_up(name).via(there) for name in ("X", "Y", "Z", "Honest"))
        games = {player: start(player, club) for player in (excluded, banned, honest)}
        race(
            *(resigning(player, game) for player, game in games.items()),
            (late, "POST", f"{club}/challenges/today/games"),
            (ada, "PUT", f"/v1/games/{games[excluded]['id']}/exclusion", {"reason": "Had help"}),
            *((admin, "PATCH", f"/v1/admin/players/{player.id}", {"banned": True}) for player in (banned, late)),
        )
    assert table(api, club) == [(1, "Honest", 35, 1, 0, 0)] * len(TRIES)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_hosts_edit_and_a_change_to_their_account_do_not_deadlock(site, api, club, ada):
    series_id = club.split("/")[-1]
    with ThreadPoolExecutor() as pool:
        with site.db.write() as connection:
            lock_series(connection, series_id)
            following = pool.submit(apply_account_change, api.node, ada.id)
            wait_until(lambda: connection.exec_driver_sql("SELECT bool_or(NOT granted) FROM pg_locks").scalar())
            lock_series(connection, series_id)
        following.result()
    assert api.get(club)["host"]["id"] == ada.id


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_certificate_locks_the_series_before_its_challenge_as_a_new_cohost_does(site, club, ada):
    put_deal(ada, club)
    site.set_clock("2027-01-30T00:00:00Z")
    with ThreadPoolExecutor() as pool, site.db.write() as connection:
        lock_series(connection, club.split("/")[-1])
        pool.submit(site.run_jobs, "settle")
        wait_until(lambda: site.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        connection.exec_driver_sql("SELECT 1 FROM challenges FOR NO KEY UPDATE NOWAIT")
    assert ada.get(f"{club}/challenges/2027-01-29")["certificate"]
