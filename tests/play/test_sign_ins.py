"""Signing in with an ID token, from a real OpenID provider."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from fairdeal.play.players import id_tokens
from fairdeal.runtime.web import limits
from fairdeal.settings import Settings, SetupError
from fairdeal_client import Client
from tests.support.api import Api
from tests.support.oidc import AUDIENCE, StandIn
from tests.support.postgres import free_port
from tests.support.servers import environment, wait_until
from tests.support.site import at_once

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


@pytest.fixture
def api(site, provider):
    provider.control(hangs=False, fetches=0)
    return site.node(**provider.settings, admin_key="admin")


def sign_in(api, id_token, **fields):
    return api.call("POST", "/v1/sign-ins", {"id_token": id_token, **fields})


def as_player(api, reply):
    return Api(api.http, reply.json()["token"], reply.json()["id"])


def test_a_reader_is_the_same_player_on_a_second_device_and_no_claim_names_them(site, api, provider):
    first = sign_in(api, provider.log_in("user-1042"))
    second = sign_in(site.node(**provider.settings), provider.log_in("user-1042"), name="x" * 41)
    assert (first.status_code, second.status_code, first.headers["Cache-Control"]) == (201, 200, "private, no-store")
    me = as_player(api, second).get("/v1/me")
    assert (me["id"], me["name"]) == (first.json()["id"], first.json()["name"])
    assert me["name"] not in ("A Real Name", "user-1042")
    assert site.sql("SELECT external_id FROM players") == [("user-1042",)]
    assert sign_in(api, provider.log_in("user-7"), name="x" * 41).status_code == 422
    assert sign_in(api, provider.log_in("user-7"), name="Ada").json()["name"] == "Ada"

    site.command("ban", me["id"])
    assert sign_in(api, provider.log_in("user-1042")).status_code == 403


def test_a_token_lasts_a_day_and_its_expiry_in_mid_game_loses_no_move(site):
    stand_in = site.enter_context(StandIn())
    api = site.node(**stand_in.settings)
    site.set_clock("2027-01-31T09:30:00Z")
    first = sign_in(api, stand_in.sign())
    assert first.json()["expires_at"] == "2027-02-01T09:30:00.000Z"
    reader = as_player(api, first)
    game = reader.move(reader.deal(), "draw")
    site.set_clock("2027-02-01T09:30:00Z")
    assert reader.refused_move(game, "draw")["code"] == "unauthorized"
    assert as_player(api, sign_in(api, stand_in.sign())).move(game, "draw")["move_count"] == 2


@on_sqlite
def test_a_bad_id_token_is_refused_with_its_cause(site, api, provider):
    now = int(time.time())
    refused = [
        ("issuer", provider.sign(iss=provider.url[:-1])),
        ("iss", provider.sign(iss=None)),
        ("Audience", provider.log_in("reader", client="other")),
        ("aud", provider.sign(aud=None)),
        ("expired", provider.sign(exp=now - 60)),
        ("exp", provider.sign(exp=None)),
        ("not yet valid", provider.sign(iat=now + 600)),
        ("not yet valid", provider.sign(nbf=now + 600)),
        ("signed with RSA", provider.sign(algorithm="none")),
        ("signed with RSA", provider.sign("x" * 32, "HS256")),
        ("alg", provider.sign(ec.generate_private_key(ec.SECP256R1()), "ES256")),
        ("alg", provider.sign(algorithm="RS512")),
        ("Signature", provider.sign(rsa.generate_private_key(65537, 2048))),
        ("must be an ID token", provider.sign(header={"typ": "at+jwt"})),
        ("logout", provider.sign(events={"http://schemas.openid.net/event/backchannel-logout": {}})),
        ("another client", provider.sign(azp="other")),
        ("another client", provider.sign(client_id="other")),
        ("another client", provider.sign(azp=[AUDIENCE])),
        *(("sub", provider.sign(sub=subject)) for subject in (None, 7, "", "a\0b", "\ud800", "x" * 256)),
        *(("refused", text) for text in ("", "a.b.c", "W10.e30.", "é")),
    ]
    for cause, id_token in refused:
        reply = sign_in(api, id_token)
        assert (reply.status_code, cause.lower() in reply.json()["detail"].lower()) == (401, True), (cause, reply.text)
    assert site.sql("SELECT * FROM players") == []
    assert sign_in(api, provider.sign(aud=["other", AUDIENCE], azp=AUDIENCE, iat=now + 10)).status_code == 201
    both = site.node(oidc_issuer=provider.url, oidc_audience=f"other, {AUDIENCE}")
    for id_token in (provider.log_in("reader", client="other"), provider.sign(azp="other")):
        assert sign_in(both, id_token).status_code == 200


@on_sqlite
def test_an_issuer_with_one_key_need_not_name_it(site):
    stand_in = site.enter_context(StandIn())
    id_token = jwt.encode(jwt.decode(stand_in.sign(), options={"verify_signature": False}), stand_in.key, "RS256")
    assert sign_in(site.node(**stand_in.settings), id_token).status_code == 201
    [key] = keys = stand_in.published["keys"]
    del key["kid"]
    assert sign_in(site.node(**stand_in.settings), id_token).status_code == 200
    keys.append({**key, "kid": "second"})
    assert sign_in(site.node(**stand_in.settings), id_token).status_code == 401


@on_sqlite
def test_discovery_may_be_elsewhere_and_google_has_two_spellings(site):
    stand_in = site.enter_context(StandIn())
    for host, statuses in (("accounts.google.com", [201, 200]), ("login.example", [200, 401])):
        stand_in.published["issuer"] = issuer = f"https://{host}"
        api = site.node(oidc_issuer=issuer, oidc_audience=AUDIENCE, oidc_discovery_url=f"{stand_in.url}/?p=policy")
        assert [sign_in(api, stand_in.sign(iss=iss)).status_code for iss in (issuer, host)] == statuses


@on_sqlite
def test_a_new_key_is_followed_at_once_and_a_withdrawn_one_within_minutes(api, provider, monkeypatch):
    assert sign_in(api, provider.log_in("reader")).status_code == 201
    provider.rotate_key()
    assert sign_in(api, id_token := provider.log_in("reader")).status_code == 200
    provider.rotate_key()
    assert sign_in(api, id_token).status_code == 200
    monkeypatch.setattr(id_tokens, "REFRESH_SECONDS", 0)
    assert sign_in(api, id_token).status_code == 401


@on_sqlite
def test_unknown_keys_cost_the_issuer_one_fetch(api, provider):
    attempts = [partial(sign_in, api, provider.sign(header={"kid": str(number)})) for number in range(10)]
    assert {reply.status_code for reply in [*at_once(*attempts), *(attempt() for attempt in attempts)]} == {401}
    assert sign_in(api, provider.sign()).status_code == 201
    assert provider.control()["fetches"] == 1


@on_sqlite
def test_an_issuer_that_hangs_stalls_nobody_else(site, api, provider):
    server, id_token = site.serve(workers=1, **provider.settings), provider.log_in("reader")
    with Client(server.url) as client:
        reader = Api(server.api.http, client.sign_in(id_token)["token"])
    game = reader.deal()
    provider.control(hangs=True, fetches=0)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(sign_in, server.api, provider.sign(header={"kid": "new"}))
        wait_until(lambda: provider.control()["fetches"])
        assert sign_in(server.api, id_token).status_code == 200
        assert reader.move(game, "draw")["version"] == 1
        assert not waiting.done()
        assert (waiting.result().status_code, "Retry-After" in waiting.result().headers) == (503, True)


@on_sqlite
def test_known_keys_outlast_an_outage_but_not_for_ever(api, provider, monkeypatch):
    sign_in(api, provider.sign())
    provider.control(hangs=True)
    monkeypatch.setattr(id_tokens, "WAIT_SECONDS", 0)
    monkeypatch.setattr(id_tokens, "REFRESH_SECONDS", 0)
    assert sign_in(api, provider.sign()).status_code == 200
    monkeypatch.setattr(id_tokens, "TRUST_SECONDS", 0)
    assert sign_in(api, provider.sign()).status_code == 503


@on_sqlite
def test_an_absent_or_misspelt_issuer_is_503_and_the_log_says_why(site, api, provider, caplog):
    for url, cause in [(f"http://127.0.0.1:{free_port()}", "refused"), (f"{provider.url}/", "calls itself")]:
        assert sign_in(site.node(oidc_issuer=url, oidc_audience=AUDIENCE), provider.sign()).status_code == 503
        assert cause in caplog.text


@on_sqlite
def test_an_issuer_closes_anonymous_sign_up_and_without_one_nobody_signs_in(site, api, provider):
    assert api.refusal("POST", "/v1/players") == "unauthorized"
    assert as_player(api, sign_in(api, provider.sign())).refusal("POST", "/v1/players") == "unauthorized"
    assert Api(api.http, "admin").call("POST", "/v1/players", {"external_id": "reader"}).status_code == 200
    both = site.node(**provider.settings, signup_key="sesame")
    assert Api(both.http, "sesame").post("/v1/players", {"external_id": "reader"})
    assert sign_in(both, provider.sign()).status_code == 200
    assert sign_in(site.node(), provider.sign()).status_code == 403


@on_sqlite
def test_sign_ins_are_limited_for_each_reader(site, api, provider):
    api = site.node(**provider.settings, rate_limits="on")
    sign_in(api, provider.sign())
    site.sql("UPDATE rate_counters SET used = :most", most=limits.CREATIONS.most)
    assert [sign_in(api, provider.sign(sub=subject)).status_code for subject in ("reader", "another")] == [429, 201]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"oidc_issuer": "https://login.example"}, "together"),
        ({"oidc_audience": "a"}, "together"),
        ({"oidc_issuer": "http://login.example", "oidc_audience": "a"}, "https"),
        ({"oidc_issuer": "https://login.example", "oidc_audience": ","}, "together"),
        ({"oidc_issuer": "https://a.example", "oidc_audience": "a", "oidc_discovery_url": "http://a.example"}, "https"),
        ({"oidc_issuer": "login.example", "oidc_audience": "a"}, "https"),
    ],
)
def test_a_half_made_setting_stops_the_start(settings, cause):
    with pytest.raises(SetupError, match=cause):
        Settings.from_environment(environment(**settings))
