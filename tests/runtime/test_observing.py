import json
import logging
import sys
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from fairdeal.runtime.timings import BOUNDS, Timings
from fairdeal.runtime.web.downloads import download
from tests.support.api import Api
from tests.support.servers import wait_until


@pytest.mark.parametrize("database", ["sqlite"])
def test_metrics_add_up_across_workers_dead_ones_included(site):
    server = site.serve(workers=1, forked=False, metrics_key="gauges")
    for _ in range(2):
        for _ in range(3):
            httpx.get(f"{server.url}/v1/variants", verify=False, trust_env=False).raise_for_status()
        (worker,) = server.workers()
        worker.kill()
        wait_until(lambda: server.workers() not in ([], [worker]))  # noqa: B023

    family, *_ = text_string_to_metric_families(Api(server.api.http, "gauges").call("GET", "/metrics").text)
    counts = {sample.labels["route"]: sample.value for sample in family.samples if sample.name.endswith("_count")}
    assert counts["/v1/variants"] == 6
    # Nothing is kept where a cleaner could remove it, or a full disk refuse it.
    assert [path.name for path in Path(server.env["TMPDIR"]).iterdir()] == ["log"]


def test_timings_are_summed_over_their_parts_and_stop_growing_when_full():
    timings = Timings(parts=2)
    for part, seconds in ((0, 0.001), (1, 0.002), (0, 99), (None, 5)):
        timings.write_to(part)
        timings.observe(("GET", "/v1/me", "200"), seconds)
    assert timings.totals() == {("GET", "/v1/me", "200"): [1, 1, *[0] * (len(BOUNDS) - 3), 1, pytest.approx(99.003)]}
    timings.write_to(0)
    for number in range(3000):
        timings.observe(("GET", str(number), "200"), 1)
    assert len(timings.totals()) == 2048
    assert timings.totals()["GET", "/v1/me", "200"][1] == 1


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_request_outlives_broken_metrics_and_a_closed_log(api, ada, monkeypatch, caplog, tmp_path):
    caplog.set_level("INFO", "fairdeal")
    with (tmp_path / "log").open("w") as closed:
        monkeypatch.setattr(sys, "stderr", closed)
        monkeypatch.setattr(logging.getLogger("fairdeal"), "handlers", [logging.StreamHandler(closed)])
    assert ada.deal()["version"] == 0
    monkeypatch.setattr(Timings, "observe", lambda *_: 1 / 0)
    assert ada.deal()["version"] == 0


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_failure_after_the_view_is_the_servers_and_logs_no_path(api, caplog):
    api.http._transport.app.after_request(lambda response: 1 / 0 if response.status_code == 404 else response)
    assert api.refusal("GET", "/v1/matches/invitation") == "internal_error"
    assert [record.getMessage().split()[0] for record in caplog.records if record.levelname == "ERROR"] == [
        "ZeroDivisionError"
    ]


def test_a_download_that_fails_is_cut_off_and_logs_no_secret(caplog):
    def documents():
        yield {"first": 1}
        raise ValueError("a sealed " + "seed")

    lines = download(documents(), "all.ndjson").response
    assert next(lines) == b'{"first":1}\n'
    with pytest.raises(BrokenPipeError):
        next(lines)
    assert ("ValueError" in caplog.text, "sealed seed" in caplog.text) == (True, False)


def test_logs_carry_a_request_id_and_no_secret(site):
    server = site.serve(workers=1)
    ada = server.api.sign_up()
    game = ada.deal(mode="ranked")
    [(deal,)] = site.sql("SELECT deal FROM games")
    ada.call("GET", f"/v1/games/{ada.token}?token={ada.token}", headers={"X-Request-Id": 'x" forged'})
    given = ada.call("GET", "/v1/me", headers={"X-Request-Id": "from-the-proxy"}).headers["X-Request-Id"]

    # The database quotes the refused row, seed and all, in an error like this one.
    if site.db.file:
        site.sql("CREATE TRIGGER refuse BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'refused'); END")
    else:
        site.sql("ALTER TABLE games ADD CONSTRAINT refused CHECK (version = 0)")
    failed = ada.call("POST", f"/v1/games/{game['id']}/moves", {"version": 0, "moves": ["draw"]})

    lines = [json.loads(line) for line in server.log.splitlines()[1:]]
    about_failure = [line for line in lines if line["request_id"] == failed.headers["X-Request-Id"]]
    assert [(line["level"], line.get("status")) for line in about_failure] == [("error", None), ("info", 500)]
    assert "refused" in about_failure[0]["message"]
    assert [(line["route"], line["player"]) for line in lines if line["request_id"] == given] == [("/v1/me", ada.id)]
    for secret in (ada.token, json.loads(deal)["seed"], "forged"):
        assert secret not in server.log + failed.text
