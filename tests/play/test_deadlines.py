from concurrent.futures import ThreadPoolExecutor

import pytest

from fairdeal.competition.matches.store import lock_match
from fairdeal.play.games.game import Terms, deal_game, extend
from fairdeal.play.games.lookup import find_game
from fairdeal.play.games.store import insert_game, write_entries
from tests.support.matches import host, standing
from tests.support.servers import wait_until

DEADLINE = "2027-02-01T09:30:00.000Z"


@pytest.fixture
def game(site, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    return ada.deal(mode="ranked")


def wait_for_a_lock_to_be_awaited(site):
    wait_until(lambda: site.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))


def test_the_last_millisecond_is_in_time_and_the_next_is_not(site, ada, game):
    assert game["deadline"] == DEADLINE
    site.set_clock("2027-02-01T09:29:59.999Z")
    moved = ada.move(game, "draw")
    site.set_clock(DEADLINE)
    assert ada.refused_move(moved, "draw")["code"] == "game_over"
    assert ada.move(game, "draw")["status"] == "expired"  # A retry is still a retry.


@pytest.mark.parametrize(
    "is_expired",
    [
        lambda api, game: api.reread(game)["status"] == "expired",
        lambda api, game: api.get(f"/v1/players/{game['player']['id']}/games", status="expired")["items"],
        lambda api, game: not api.get(f"/v1/players/{game['player']['id']}/games", status="playing")["items"],
        lambda api, game: api.get(f"/v1/players/{game['player']['id']}")["stats"][0]["played"] == 1,
    ],
    ids=["game", "expired-list", "playing-list", "statistics"],
)
def test_whoever_looks_first_finds_it_expired_and_dated_at_its_deadline(site, api, game, is_expired):
    site.set_clock("2027-03-01T00:00:00Z")
    assert is_expired(api, game)
    assert site.sql("SELECT action FROM entries") == [("expire",)]
    assert api.reread(game)["finished_at"] == api.get(f"/v1/games/{game['id']}/moves")["items"][0]["at"] == DEADLINE


@pytest.mark.parametrize("database", ["postgresql"])
def test_the_clock_is_read_after_the_lock(site, ada, game):
    with ThreadPoolExecutor() as pool, site.db.write() as holder:
        holder.exec_driver_sql("SELECT 1 FROM games FOR UPDATE")
        site.sql("CREATE TABLE clock AS SELECT fairdeal_now() AS now")
        site.sql(
            "CREATE OR REPLACE FUNCTION fairdeal_now() RETURNS bigint LANGUAGE plpgsql "
            "AS 'BEGIN RETURN (SELECT now FROM clock); END'"
        )
        late_move = pool.submit(ada.refused_move, game, "draw")
        wait_for_a_lock_to_be_awaited(site)
        site.sql("UPDATE clock SET now = now + 24 * 3600 * 1000")
    assert late_move.result()["code"] == "game_over"


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_deal_is_not_shown_while_a_move_can_still_commit(site, api, ada):
    site.set_clock("2027-01-31T09:30:00Z")
    found = find_game(api.node, ada.post("/v1/challenges/golf/today/games")["id"])
    after, entries = extend(api.node.keyring, found.game, [found.game.state().move("draw")], found.now)

    with ThreadPoolExecutor() as pool, site.db.write() as slow_move:
        write_entries(slow_move, after, entries)
        site.set_clock("2027-02-01T12:00:00Z")
        challenge = pool.submit(api.get, "/v1/challenges/golf/2027-01-31")
        wait_for_a_lock_to_be_awaited(site)
        assert not challenge.done()
    assert challenge.result()["deal"] is not None


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_round_dealt_in_the_last_millisecond_is_expired_in_the_final_state(site, api, ada, bob):
    site.set_clock("2027-01-31T09:30:00Z")
    path = host(ada, bob, time_limit_s=60)
    with ThreadPoolExecutor() as pool, site.db.write() as slow_deal:
        _, match = lock_match(slow_deal, path.split("/")[-1])
        terms = Terms("ranked", False, match.deadline, match_id=match.id, round=1)
        game = deal_game(api.node.keyring, ada.id, match.rules, match.read_deals()[0], terms, match.seal.now)
        insert_game(slow_deal, game)
        site.set_clock("2027-01-31T09:31:00Z")
        final = pool.submit(api.get, path)
        wait_for_a_lock_to_be_awaited(site)
    assert standing(final.result(), ada)["games"][0]["status"] == "expired"
    assert final.result() == api.get(path)
