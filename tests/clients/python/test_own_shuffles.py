"""The library and the terminal send a nonce, and hold the server to it after the close."""

import json

import pytest

from fairdeal_client import Client, Problem
from tests.support.gateway import gateway


@pytest.fixture
def prize(site, own_url, sign_up, any_face_up_cards):
    site.advance_to("2027-01-31T12:00:00Z")
    host = sign_up("Host", url=own_url)
    return host, host.create_series("Prize", "golf", own_shuffle=True, best=2, place_expired=True)["id"]


def test_the_terminal_checks_its_own_shuffle_and_the_host_gets_the_month(site, own_url, new_terminal, prize):
    (host, series_id), terminal = prize, new_terminal(own_url)
    terminal.run("signup")
    assert "yours alone" in terminal.run("daily", series_id, typed=["d", "quit"])
    site.advance_to("2027-02-01T00:00:00Z")
    assert "the server's committed seed and your own nonce" in terminal.run("bundle", series_id)
    host.get_series_challenge(series_id)
    assert "35 + 1 to play" in terminal.run("table", series_id)

    table = host.get_table(series_id, "2027-01")
    player_id = table["items"][0]["player"]["id"]
    assert (table["closed"], list(host.get_table_proof(series_id, "2027-01"))[-2]["row"]["player_id"]) == (
        True,
        player_id,
    )
    assert list(host.get_place_proof(series_id, player_id, "2027-01"))[-2]["leaf"]["rank"] == 1
    assert player_id in host.get_standings_csv(series_id, "2027-01")
    host.exclude_member(series_id, player_id, "2027-01", "Two accounts")
    assert [one["period"] for one in host.list_member_exclusions(series_id)] == ["2027-01"]
    host.restore_member(series_id, player_id, "2027-01")
    assert [event["type"] for event in host.get_feed(series_id)][-2:] == ["attempt.excluded", "attempt.restored"]
    assert host.get_activity(series_id)["players"] == 1


def test_a_server_that_shuffles_with_another_nonce_is_caught(site, own_url, sign_up, prize):
    def steer(path, body):
        return json.dumps({"nonce": "kinder"}).encode() if path.endswith("/games") else body

    with gateway(own_url, on_request=steer) as url:
        ada = sign_up("Ada", url=url)
        game = ada.attempt_challenge(ada.get_series_challenge(prize[1]))
        site.advance_to("2027-02-01T00:00:00Z")
        with pytest.raises(Problem, match="nonce"):
            ada.verify_record(ada.get_record(game["id"]))


def test_a_server_that_shuffles_with_another_seed_is_caught(site, own_url, sign_up, prize):
    ada = sign_up("Ada", url=own_url)
    challenge = ada.get_series_challenge(prize[1])
    [(committed,)] = site.sql("SELECT deal FROM challenges")
    site.sql("UPDATE challenges SET deal = :deal", deal=json.dumps({"seed": "x"}))
    game = ada.attempt_challenge(challenge)
    site.sql("UPDATE challenges SET deal = :deal", deal=committed)
    site.advance_to("2027-02-01T00:00:00Z")
    with pytest.raises(Problem, match="seed"):
        ada.verify_record(ada.get_record(game["id"]))


def test_an_attempt_begun_on_another_device_raises_no_alarm(site, own_url, sign_up, prize):
    ada = sign_up("Ada", url=own_url)
    challenge = ada.get_series_challenge(prize[1])
    game = ada.attempt_challenge(challenge)
    with Client(own_url, ada.token) as phone:
        assert phone.attempt_challenge(challenge) == ada.attempt_challenge(challenge) == game
        assert (phone.nonces, ada.nonces) == ({}, {game["id"]: f"{challenge['commitment']} {game['nonce']}"})
    assert len(game["nonce"]) == 32
