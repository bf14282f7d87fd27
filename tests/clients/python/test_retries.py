import logging
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from fairdeal.runtime.web.limits import CREATIONS
from fairdeal_client import Client, Problem


@pytest.fixture
def unlucky(sign_up, proxy):
    return sign_up(url=proxy.url)


@pytest.fixture
def pauses(caplog):
    """Counts the times that a client has paused to try again."""
    caplog.set_level(logging.DEBUG, "fairdeal_client")
    return lambda: sum(record.name == "fairdeal_client" for record in caplog.records)


def test_a_lost_reply_does_not_draw_or_undo_twice(unlucky, proxy):
    game = unlucky.play_moves(unlucky.create_game("golf"), "draw")
    proxy.lose_reply_to("POST")
    game = unlucky.play_moves(game, "d")
    proxy.lose_reply_to("POST")
    game = unlucky.undo_move(game)
    assert proxy.lost == 2
    assert [entry["action"] for entry in unlucky.list_moves(game["id"])] == ["draw", "draw", "undo"]
    assert unlucky.receipts == {game["id"]: game["receipt"]}


@pytest.mark.parametrize(
    ("create", "listing"),
    [(Client.create_game, Client.list_player_games), (Client.create_match, Client.list_player_matches)],
)
def test_a_lost_reply_does_not_create_twice(unlucky, proxy, create, listing):
    proxy.lose_reply_to("POST")
    first, second = create(unlucky, "golf"), create(unlucky, "golf")
    assert proxy.lost == 1
    assert sorted(made["id"] for made in listing(unlucky, unlucky.get_me()["id"])) == sorted(
        [first["id"], second["id"]]
    )


@pytest.mark.parametrize(
    ("call", "line"),
    [
        (Client.create_player, "POST /v1/players"),
        (Client.create_token, "POST /v1/me/tokens"),
        (Client.erase_me, "DELETE /v1/me"),
        (lambda client: client.delete_token(next(client.list_tokens())["id"]), "DELETE /v1/me/tokens"),
    ],
)
def test_what_is_unsafe_to_repeat_is_sent_once(unlucky, proxy, call, line):
    before = proxy.count(line)
    proxy.lose_reply_to(line)
    with pytest.raises(Problem) as caught:
        call(unlucky)
    assert (caught.value.code, proxy.count(line) - before) == ("no_reply", 1)


def test_a_round_that_ends_while_its_reply_is_lost_is_not_skipped(unlucky, proxy, client, server):
    match_id = client.create_match("golf", rounds=3)["id"]
    unlucky.join_match(match_id)
    client.start_match(match_id)
    with Client(server.url, unlucky.token) as other_device:
        proxy.lose_reply_to("POST", meanwhile=lambda: other_device.resign_game(other_device.play_round(match_id)["id"]))
        game = unlucky.play_round(match_id)
    assert (game["round"], game["status"]) == (1, "resigned")
    assert [unlucky.play_round(match_id)["round"] for _ in range(2)] == [2, 2]


def test_a_refusal_is_not_retried(unlucky, proxy):
    with pytest.raises(Problem, match="no game"):
        unlucky.get_game("absent")
    assert proxy.count("GET /v1/games/absent") == 1


def test_an_address_that_never_answered_fails_without_waiting(vacant_url, pauses):
    with Client(vacant_url) as client, pytest.raises(Problem) as caught:
        client.get_keys()
    assert (caught.value.code, pauses()) == ("unreachable", 0)


def test_a_node_that_is_down_is_passed_over(sign_up, server, vacant_url):
    assert sign_up("Ada", url=[vacant_url, server.url]).get_me()["name"] == "Ada"


def test_retry_after_is_honoured_within_patience_and_patience_ends(site, sign_up, pauses):
    server = site.serve(workers=1, rate_limits="on")
    client = sign_up(url=server.url, patience=5)
    client.create_game("golf")

    def exhaust_limit(milliseconds):
        end = int(time.time() * 1000) + milliseconds
        site.sql("UPDATE rate_counters SET used = :most, expires_at = :end", most=CREATIONS.most, end=end)

    exhaust_limit(600_000)
    with pytest.raises(Problem) as caught:
        client.create_game("golf")
    assert (caught.value.code, pauses()) == ("rate_limited", 0)
    assert caught.value.retry_after > 5

    exhaust_limit(2000)
    assert client.create_token()["token"]
    assert pauses() == 1

    hasty = sign_up(url=server.url, patience=0.3)
    server.kill()
    with pytest.raises(Problem) as caught:
        hasty.get_me()
    assert caught.value.code == "unreachable"
    assert pauses() > 1


def test_a_server_of_another_kind_is_named_as_such(tmp_path, pauses):
    (tmp_path / "v1").mkdir()
    (tmp_path / "v1/keys").write_text("<html>")
    files = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    with files, ThreadPoolExecutor() as pool, Client(f"http://127.0.0.1:{files.server_port}") as client:
        for call in (client.get_keys, client.get_me, client.create_player):
            pool.submit(files.handle_request)
            with pytest.raises(Problem, match="not Fairdeal's"):
                call()
    assert pauses() == 0
