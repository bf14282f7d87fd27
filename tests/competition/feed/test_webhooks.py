"""Webhooks, delivered to receivers on loopback."""

import logging
import os
import socket
import subprocess
import sys
import time
from functools import partial

import pytest
import standardwebhooks

from fairdeal.common.problems import Problem
from fairdeal.competition.feed import sending
from fairdeal.competition.feed.delivery import deliver, due_webhooks
from fairdeal.competition.feed.webhooks import read_url, require_allowed
from fairdeal.oversight.jobs import clear_outlived
from fairdeal.settings import Settings, SetupError
from tests.support.manual import blocks
from tests.support.receiver import Receiver
from tests.support.series import change, exclude, host_series, play, put_deal
from tests.support.servers import wait_until
from tests.support.site import at_once

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


@pytest.fixture
def api(site):
    return site.node(webhook_hosts="127.0.0.1")


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


def add(host, club, url, **more):
    return host.post(f"{club}/webhooks", {"url": url, **more})


def due(db):
    with db.read() as connection:
        return list(due_webhooks(connection))


def deliver_all(api):
    for webhook_id in due(api.node.db):
        deliver(api.node, webhook_id)


def state(host, club):
    [webhook] = host.all_items(f"{club}/webhooks")
    delivered = sum(event["seq"] <= webhook["delivered_seq"] for event in host.all_items(f"{club}/feed"))
    return webhook["status"], delivered, webhook["last_error"]


def test_events_come_signed_and_in_order_from_whichever_node(site, api, club, ada, admin, receiver):
    put_deal(ada, club)
    play(api.sign_up(), club)
    webhook = add(ada, club, f"{receiver.url}/200/all")
    add(admin, club, f"{receiver.url}/202/some", types=["attempt.excluded"])
    games = [play(api.sign_up(), club) for _ in range(3)]
    exclude(ada, games[0])
    at_once(*(partial(deliver_all, node) for node in (api, site.node(webhook_hosts="127.0.0.1"))))

    assert receiver.events("/200") == ada.all_items(f"{club}/feed")[1:]
    assert receiver.events("/202") == admin.all_items(f"{club}/feed")[4:]
    for delivery in (one for one in receiver.deliveries if one.path == "/200/all"):
        event = standardwebhooks.Webhook(webhook["secret"]).verify(delivery.body, delivery.headers)
        assert event["id"] == delivery.headers["webhook-id"]
    assert (state(ada, club), due(site.db)) == (("active", 5, None), [])
    assert ada.post(f"{club}/webhooks/{webhook['id']}/test") == {"status": 200, "error": None}
    assert receiver.events()[-1]["type"] == "webhook.test"


def test_retries_slow_down_and_after_three_days_it_waits_to_be_resumed(site, api, club, ada, bob, admin, receiver):
    put_deal(ada, club)
    webhook = add(ada, club, f"{receiver.url}/500")
    exclude(ada, play(bob, club))

    def tries_by(moment):
        site.set_clock(moment)
        deliver_all(api)
        return len(receiver.deliveries)

    assert [tries_by(f"2027-01-29T09:30:{second:02}Z") for second in (0, 4, 5, 14, 15)] == [1, 1, 2, 2, 3]
    assert state(ada, club) == ("active", 0, "The receiver answered 500.")
    metrics = admin.call("GET", "/metrics").text
    assert 'fairdeal_webhook_backlog{status="active"} 2.0' in metrics
    assert 'fairdeal_webhook_failures{status="active"} 3.0' in metrics
    assert [tries_by(moment) for moment in ("2027-02-01T09:30:00Z", "2027-02-02T00:00:00Z")] == [4, 4]
    assert state(ada, club)[0] == "paused"
    assert {event["type"] for event in receiver.events()} == {"attempt.finished"}

    receiver.behave = lambda _: 200
    resumed = ada.post(f"{club}/webhooks/{webhook['id']}/resume")
    assert (resumed["status"], resumed["last_error"]) == ("active", None)
    deliver_all(api)
    assert state(ada, club) == ("active", 2, None)


@on_sqlite
@pytest.mark.parametrize(
    ("retry_after", "too_soon", "on_time"),
    [
        ("120", "29T09:31:59", "29T09:32:00"),
        ("Fri, 29 Jan 2027 11:00:00 GMT", "29T10:59:59", "29T11:00:00"),
        ("9" * 5000, "29T09:30:04", "30T09:30:00"),
        ("soon", "29T09:30:04", "29T09:30:05"),
    ],
    ids=["seconds", "date", "for ever", "nonsense"],
)
def test_a_receiver_that_asks_for_time_gets_up_to_a_day(site, api, club, ada, receiver, retry_after, too_soon, on_time):
    put_deal(ada, club)
    add(ada, club, receiver.url)
    play(api.sign_up(), club)
    receiver.behave = lambda _: f"after {retry_after}"
    for moment, tries in (("29T09:30:00", 1), (too_soon, 1), (on_time, 2)):
        site.set_clock(f"2027-01-{moment}Z")
        deliver_all(api)
        assert len(receiver.deliveries) == tries


@pytest.mark.parametrize("status", [200, 500])
def test_deliveries_go_on_when_the_clock_steps_back(site, api, club, ada, receiver, status):
    put_deal(ada, club)
    add(ada, club, f"{receiver.url}/{status}")
    for tries, moment in enumerate(("09:30", "08:40"), 1):
        site.set_clock(f"2027-01-29T{moment}:00Z")
        play(api.sign_up(), club)
        deliver_all(api)
        assert len(receiver.deliveries) == tries


@on_sqlite
def test_deliveries_take_the_proxy_that_the_environment_names(club, ada, receiver, monkeypatch):
    plain, secure = (add(ada, club, f"{receiver.url}/200".replace("http", scheme)) for scheme in ("http", "https"))
    with Receiver(lambda _: 202) as proxy:
        for name, value in {"HTTP_PROXY": proxy.url, "HTTPS_PROXY": proxy.url.removeprefix("http://")}.items():
            monkeypatch.setenv(name, value)
        assert ada.post(f"{club}/webhooks/{plain['id']}/test")["status"] == 202
        assert "proxy" in ada.post(f"{club}/webhooks/{secure['id']}/test")["error"]
        assert [one.path for one in proxy.deliveries] == [plain["url"], receiver.url.removeprefix("http://")]
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        assert ada.post(f"{club}/webhooks/{plain['id']}/test")["status"] == 200


def test_the_admin_key_makes_one_webhook_for_one_idempotency_key(club, admin, receiver):
    create = partial(admin.call, "POST", f"{club}/webhooks", headers={"Idempotency-Key": "k"})
    assert create({"url": receiver.url}).json() == create({"url": receiver.url}).json()
    assert create({"url": f"{receiver.url}/other"}).json()["code"] == "idempotency_key_reused"


def test_a_killed_workers_events_are_sent_again_once_its_lease_is_over(site, api, club, ada, bob, receiver):
    put_deal(ada, club)
    add(ada, club, f"{receiver.url}/200")
    play(bob, club)
    receiver.behave = lambda _: site.sql("UPDATE webhooks SET lease = 'of a process that was then killed'") or 200
    deliver_all(api)
    receiver.behave = lambda _: 200
    for moment, sent in (("09:30:14", 1), ("09:30:15", 2)):
        site.set_clock(f"2027-01-29T{moment}Z")
        deliver_all(api)
        assert receiver.events() == sent * ada.all_items(f"{club}/feed")


def test_a_failure_that_outlasts_its_lease_is_still_noted(site, api, club, ada, bob, receiver):
    put_deal(ada, club)
    add(ada, club, receiver.url)
    play(bob, club)
    receiver.behave = lambda _: site.sql("UPDATE webhooks SET lease = 'another'") or 500
    deliver_all(api)
    assert state(ada, club) == ("active", 0, "The receiver answered 500.")


@on_sqlite
@pytest.mark.parametrize(
    ("behaviour", "status", "error"),
    [
        ("410", "paused", "answered 410"),
        ("307", "active", "Redirects are not followed"),
        ("odd-redirect", "active", "Redirects are not followed"),
        ("hang", "active", "did not finish"),
        ("drip", "active", "did not finish"),
        ("flood", "active", "did not answer in HTTP"),
        ("endless", "active", "answered 500"),
    ],
)
def test_a_bad_receiver_is_named_and_holds_nothing_up(
    api, club, ada, bob, receiver, monkeypatch, caplog, behaviour, status, error
):
    monkeypatch.setattr(sending, "ANSWER_SECONDS", 0.3 if "finish" in error else 10)
    caplog.set_level(logging.INFO)
    put_deal(ada, club)
    add(ada, club, f"{receiver.url}/{behaviour}/secret-path")
    play(bob, club)
    deliver_all(api)
    assert (state(ada, club)[:2], len(receiver.deliveries)) == ((status, 0), 1)
    assert error in state(ada, club)[2]
    assert "private" not in state(ada, club)[2]
    assert "secret-path" not in caplog.text


@pytest.mark.parametrize(
    ("url", "code"),
    [
        *((url, None) for url in ("https://hooks.test/a", "HTTP://HOOKS.Test:8080/", "https://user:word@hooks.test")),
        *(
            (url, "webhook_not_allowed")
            for url in (
                "https://hooks.test@other.test/",
                "https://hooks.test:443@other.test/",
                "https://hooks.test./",
                "https://hooks.test.other.test/",
                "https://otherhooks.test/",
                "https://other.test#@hooks.test/",
                "https://other.test/?hooks.test",
                "https://höoks.test/",
            )
        ),
        *(
            (url, "invalid_request")
            for url in (
                "hooks.test",
                "ftp://hooks.test",
                "https:///a",
                "https://hooks.test:99999",
                "https://[::z]",
                "http://xn--a",
            )
        ),
    ],
)
def test_a_url_is_judged_by_its_parsed_host_name(url, code):
    try:
        require_allowed(read_url(url), ["hooks.test"])
        refusal = None
    except Problem as problem:
        refusal = problem.code
    assert refusal == code


@on_sqlite
def test_the_operators_list_is_checked_at_each_delivery_and_binds_only_hosts(
    site, api, club, ada, bob, admin, receiver
):
    with pytest.raises(SetupError, match="host names"):
        Settings.from_environment(site.env(webhook_hosts="https://hooks.test"))
    put_deal(ada, club)
    by_name = receiver.url.replace("127.0.0.1", "127.0.0.1@localhost")
    assert ada.refusal("POST", f"{club}/webhooks", {"url": by_name}) == "webhook_not_allowed"
    add(ada, club, f"{receiver.url}/200/host")
    add(admin, club, f"{receiver.url}/200/admin")
    play(bob, club)
    strict = site.node()
    deliver_all(strict)
    assert [delivery.path for delivery in receiver.deliveries] == ["/200/admin"]
    assert "allows no address" in state(ada, club)[2]
    assert ada.via(strict).get(f"{club}/webhooks")["allowed_hosts"] == []


def test_a_hosts_webhooks_are_theirs_alone_and_end_with_a_hand_over(site, api, club, ada, bob, admin, receiver):
    put_deal(ada, club)
    body, key = {"url": f"{receiver.url}/200/adas"}, {"Idempotency-Key": "k"}
    adas = ada.post(f"{club}/webhooks", body, headers=key)
    assert ada.post(f"{club}/webhooks", body, headers=key) == adas
    admins = [add(admin, club, f"{receiver.url}/200/admins", types=["table.closed"]) for _ in range(4)]
    assert ada.refusal("POST", f"{club}/webhooks", body) == "too_many_webhooks"
    assert [webhook["id"] for webhook in ada.all_items(f"{club}/webhooks")] == [adas["id"]]
    assert ada.refusal("POST", f"{club}/webhooks/{admins[0]['id']}/test") == "not_found"
    change(ada, "DELETE", f"{club}/webhooks/{admins[0]['id']}")
    assert len(admin.all_items(f"{club}/webhooks")) == 5
    said = ada.call("GET", "/v1/me/export").text + str(site.sql("SELECT * FROM idempotency_keys"))
    assert (adas["id"] in said, "/200/" in said, adas["secret"] in said + str(site.sql("SELECT * FROM webhooks"))) == (
        True,
        False,
        False,
    )

    for banned in (True, False):
        change(admin, "PATCH", f"/v1/admin/players/{ada.id}", {"banned": banned})
        clear_outlived(site.db)
    assert state(ada, club)[0] == "active"
    play(bob, club)
    change(ada, "PATCH", club, {"host_id": bob.id})
    assert bob.all_items(f"{club}/webhooks") == []
    change(bob, "PATCH", club, {"host_id": ada.id})
    deliver_all(api)
    clear_outlived(site.db)
    assert (receiver.deliveries, site.sql("SELECT count(*) FROM webhooks")) == ([], [(4,)])


@on_sqlite
def test_a_close_reaches_the_manuals_receiver_though_nobody_asks(site, receiver):
    server = site.serve(workers=1, webhook_hosts="127.0.0.1")
    ada = server.api.sign_up("Ada")
    club = host_series(ada)
    put_deal(ada, club)
    game = play(server.api.sign_up("Zoë"), club, moves=2)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    secret = add(ada, club, f"http://127.0.0.1:{port}/", types=["challenge.certified"])["secret"]
    [program] = blocks("python", "docs/host/webhooks.md")
    env = {
        **os.environ,
        "WEBHOOK_SECRET": secret,
        "PORT": str(port),
        "CHAT_URL": f"{receiver.url}/200",
        "no_proxy": "*",
    }
    with subprocess.Popen([sys.executable, "-c", program], env=env, stderr=subprocess.DEVNULL) as running:
        try:
            site.sql("UPDATE seals SET ends_at = :now", now=int(time.time() * 1000))
            [post] = wait_until(receiver.events)
        finally:
            running.terminate()
    assert post == {"text": f"The winners of {game['series_date']}:\n1. Zoë, {game['score']} left"}
    assert str(port) not in server.log
