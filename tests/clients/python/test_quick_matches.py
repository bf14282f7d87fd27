"""Each test has a server of its own, since everyone at a server shares its queue."""

import json
import re
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.gateway import gateway
from tests.support.matches import Clock, ask, make_a_move, path_of
from tests.support.servers import wait_until


@pytest.fixture(autouse=True)
def clock(site):
    return Clock(site)


@pytest.fixture
def terminal(new_terminal, own_url):
    terminal = new_terminal(own_url)
    terminal.run("signup", "Ada")
    return terminal


@pytest.fixture
def client(sign_up, own_url):
    return sign_up("Ada", own_url)


@pytest.fixture
def rival(bob):
    """The path of the match in which Bob is waiting."""
    return path_of(ask(bob))


@pytest.fixture
def keen_rival(bob, rival):
    """The same, and he asks for his round as soon as he is paired."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(wait_until, lambda: bob.call("POST", f"{rival}/games").is_success)
        yield rival


def queue(site):
    return site.sql("SELECT player_id FROM tickets WHERE asked_at IS NOT NULL")


def test_a_wait_lasts_until_an_opponent_comes(client, bob, monkeypatch):
    pauses = []

    def sleep(seconds):
        pauses.append(seconds)
        if len(pauses) == 3:
            ask(bob)

    monkeypatch.setattr("fairdeal_client._calls.matches.sleep", sleep)
    assert (client.find_opponent("golf"), pauses) == (ask(bob), [2, 2, 2])


def test_a_wait_that_times_out_gives_up_its_seat_and_no_other(site, client):
    lobby = client.create_match("golf")
    with pytest.raises(TimeoutError):
        client.find_opponent("golf", timeout=0.01)
    assert (queue(site), client.get_match(lobby["id"])) == ([], lobby)


def test_ctrl_c_during_the_request_that_pairs_frees_the_opponent(site, own_url, sign_up, bob, rival):
    def interrupt(path, body):
        if path == "/v1/matches/quick" and json.loads(body)["status"] == "playing":
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return body

    # A background job ignores SIGINT.
    site.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
    with gateway(own_url, on_reply=interrupt) as url, pytest.raises(KeyboardInterrupt):
        sign_up("Ada", url).find_opponent("golf")
    assert (bob.get(rival)["unrated_reason"], ask(bob)["status"]) == ("void", "waiting")


def test_ctrl_c_gives_up_the_wait_in_the_terminal(site, terminal):
    running = terminal.start("quick", "golf")
    wait_until(lambda: queue(site))
    running.process.send_signal(signal.SIGINT)
    running.expect("Stopped looking")
    assert (running.end(), queue(site)) == (0, [])


def test_the_result_and_the_profile_show_the_rating(terminal, bob, keen_rival):
    assert re.search("finish by .*, in 4:59", terminal.run("quick", "golf"))
    make_a_move(bob, keen_rival)
    bob.post(f"{keen_rival}/leave")
    playing, result = terminal.run(typed=["draw", "leave"]).split("> leave")
    assert re.search("so you win. It is rated once you have made a move.*Play on, or leave", playing, re.DOTALL)
    assert re.search(r"1 +\*Ada .* \+79\s+2 +Bob .* -79", result)
    for printed in (result, terminal.run("stats"), terminal.run("ratings")):
        assert "Your Golf rating is 1579, give or take 242, from 1 match." in printed


def test_an_opponent_who_never_comes_is_called_off_and_the_wait_goes_on(site, terminal, bob, rival, clock):
    running = terminal.start("quick", "golf")
    wait_until(lambda: site.sql("SELECT id FROM games"))
    clock.advance(15)
    running.expect("did not come in time, so that match is off and not rated")
    wait_until(lambda: queue(site))
    assert bob.refusal("POST", f"{rival}/games") == "match_over"


def test_a_match_that_nobody_played_says_so(terminal, keen_rival, clock):
    assert "or quick for" in terminal.run("quick", "golf", typed=["resign", "next", "resign"])
    clock.advance(300)
    result = terminal.run("next")
    assert re.search("Bob +70 +out of time", result)
    assert "not rated: a player made no move" in result


@pytest.mark.parametrize(
    ("later", "verdict"), [(0, "Bob and Ada tied."), (1, "Ada took the match, having finished sooner.")]
)
def test_equal_totals_are_explained_and_a_rematch_is_told_of(terminal, bob, keen_rival, clock, later, verdict):
    rival = keen_rival
    terminal.run("quick", "golf", typed=["resign", "next", "resign"])
    clock.advance(later)
    for _ in range(2):
        bob.resign(bob.post(f"{rival}/games"))
    assert verdict in terminal.run("next")
    offer = path_of(bob.post(f"{rival}/rematch"))
    assert "Bob has asked for a rematch" in terminal.run("standings")
    bob.post(f"{offer}/leave")
    assert "asked for a rematch" not in terminal.run("standings")


def test_leaving_first_warns_of_the_loss(terminal, bob, keen_rival):
    running = terminal.start("quick", "golf", at_a_terminal=True)
    running.type("leave", "n")
    running.expect("You lose it.")
    make_a_move(bob, keen_rival)
    running.type("draw", "leave", "n")
    running.expect("You lose it, and your rating falls")
    running.expect("still in the match")


def test_the_table_is_shown_around_the_player(site, terminal, api, bob, clock):
    cy = api.sign_up("Cy")
    site.sql(  # Everyone needs one more opponent to be listed.
        "INSERT INTO ratings (player_id, variant, mu, sigma, rating, matches, opponents, listed) "
        "SELECT id, 'golf', 1500, 250, 1500, 0, 4, false FROM players WHERE name <> 'Ada'"
    )
    assert "Nobody has yet" in terminal.run("ratings", "golf")
    terminal.run("login", typed=[bob.token])
    clock.beat(cy, bob)
    assert re.search(r"1 +Cy +1579 +242 +1\n *2 +\*Bob +1421 +242 +1\n", terminal.run("ratings", "golf"))
    assert "*Bob" not in terminal.run("ratings", "golf", "--top", "1")
    for command in ("quick", "ratings"):
        assert "golf" in terminal.run(command, "chess", exit_code=2)


def test_a_lobby_is_listed_by_variant_and_can_start_without_its_host(terminal, client):
    golf = client.create_match("golf", public=True)["id"]
    host = terminal.start("host", "yukon", "--public", "--auto-start")
    host.expect("Waiting")
    host.process.kill()
    (yukon,) = (match["id"] for match in client.list_matches(variant="yukon"))
    assert re.findall(r"[a-z2-7]{24}", terminal.run("join", "Golf")) == [golf]
    assert client.join_match(yukon)["status"] == "playing"
