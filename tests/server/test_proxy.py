"""The shipped nginx and Compose files, beside nodes and callers that misbehave."""

import json
import re
import socket
import threading
from contextlib import ExitStack
from http.client import HTTPResponse
from unittest.mock import ANY

import pytest
from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

from fairdeal.common.problems import Problem
from fairdeal.runtime.web.downloads import download
from fairdeal.site.routes import assets
from tests.support.postgres import free_port
from tests.support.proxy import COMPOSE, NGINX_CONF, proxy_to
from tests.support.series import host_series, play, put_deal
from tests.support.servers import wait_until


@pytest.fixture
def odd_node():
    """What no real node does on demand: headers of any length, and a download that waits for its reader."""
    first_line_read = threading.Event()

    def documents():
        yield {"line": 1}
        yield {"line": 2, "was_awaited": first_line_read.wait(30)}

    @Request.application
    def app(request):
        if request.path == "/bundle":
            return download(documents(), "bundle.ndjson")
        return Response("fine", headers={"Padding": "x" * int(request.args.get("padding", 1))})

    node = make_server("127.0.0.1", 0, app, threaded=True)
    node.first_line_read = first_line_read
    threading.Thread(target=node.serve_forever, args=[0.02], daemon=True).start()
    yield node
    node.shutdown()
    node.server_close()


def both(port):
    return {"api1": port, "api2": port}


def test_no_request_makes_a_replys_headers_long(server, tmp_path):
    preflight = {"Origin": "https://example.com", "Access-Control-Request-Method": "POST"}
    echoed = ("Access-Control-Request-Headers", "Origin", "X-Request-Id", "If-None-Match", "Range", "Host")
    with proxy_to(both(server.port), tmp_path) as api:
        for method, path in (("OPTIONS", "/v1/games"), ("GET", "/v1/variants"), ("GET", "/docs"), ("GET", "/")):
            for name in echoed:
                reply = api.http.request(method, f"{path}?{'q' * 3000}", headers={**preflight, name: "x," * 2250})
                assert reply.status_code < 500
                assert len(str(reply.headers.raw)) < 2000, (path, name)


def test_a_reply_that_nginx_cannot_read_shuts_nobody_out(odd_node, tmp_path):
    with proxy_to(both(odd_node.port), tmp_path, {"fail_timeout=2s": "fail_timeout=1h"}) as api:
        statuses = [api.http.get(f"/?padding={size}").status_code for size in (5000, 20_000, 20_000, 1)]
    assert statuses == [200, 503, 503, 200]


def test_a_download_passes_through_as_it_is_written(odd_node, tmp_path):
    with proxy_to(both(odd_node.port), tmp_path) as api, api.http.stream("GET", "/bundle") as reply:
        lines = map(json.loads, reply.iter_lines())
        assert next(lines) == {"line": 1}
        odd_node.first_line_read.set()
        assert list(lines) == [{"line": 2, "was_awaited": True}]


def test_an_absent_node_is_passed_over_and_logged_without_the_path(server, tmp_path):
    absent, log = free_port(), tmp_path / "proxy.log"
    with proxy_to({"api1": absent, "api2": server.port}, tmp_path) as api:
        assert {api.refusal("GET", "/v1/matches/invitation") for _ in range(3)} == {"not_found"}
        assert api.refusal("POST", "/v1/matches/invitation/join", content=b" " * 2_000_000) == "too_large"
        wait_until(lambda: f'"nodes": "127.0.0.1:{absent}, ' in log.read_text())
    assert "invitation" not in log.read_text()


def test_what_nginx_cannot_read_is_a_problem_too(server, tmp_path):
    requests = [
        b"nonsense",
        b"GET /v1/variants HTTP/1.1",  # with no Host
        b"POST /v1/games/%00/moves HTTP/1.1\r\nHost: a",
        b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\nHost: a",
        b"GET /v1/variants HTTP/1.1\r\nHost: a\r\nCookie: " + b"x" * 9000,
        b"POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: many",
    ]
    with proxy_to(both(server.port), tmp_path) as api:
        for request in requests:
            with socket.create_connection(("127.0.0.1", api.http.base_url.port)) as connection:
                connection.sendall(request + b"\r\n\r\n")
                with HTTPResponse(connection) as reply:
                    reply.begin()
                    assert (reply.status, reply.headers["Content-Type"]) == (400, "application/problem+json")
                    assert reply.headers["Access-Control-Allow-Origin"] == "*"
                    assert reply.headers["Cache-Control"] == "private, no-store"
                    assert json.load(reply) == Problem("malformed_request", ANY).as_json()


def test_stalled_uploads_are_limited_and_leave_reads_alone(server, tmp_path):
    with proxy_to(both(server.port), tmp_path, {"uploads 500": "uploads 3"}) as api:
        with ExitStack() as stalled:
            for _ in range(3):
                upload = stalled.enter_context(socket.create_connection(("127.0.0.1", api.http.base_url.port)))
                upload.sendall(
                    b"POST /v1/audits HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n"
                )
                assert upload.recv(100).startswith(b"HTTP/1.1 100")
            assert api.refusal("POST", "/v1/players") == "busy"
            assert api.get("/v1/variants")["items"]
        wait_until(lambda: api.call("POST", "/v1/players").is_success)


def test_the_proxy_can_start_and_stay_without_its_nodes():
    addresses = {name: each["networks"]["default"]["ipv4_address"] for name, each in COMPOSE.items() if "build" in each}
    assert set(re.findall(r"server (\w+):8000", NGINX_CONF)) == set(addresses)
    assert COMPOSE["proxy"]["extra_hosts"] == addresses
    assert "depends_on" not in COMPOSE["proxy"]


def test_compose_rotates_every_log_and_passes_the_keys_on():
    assert all({"max-size", "max-file"} <= service["logging"]["options"].keys() for service in COMPOSE.values())
    for name in ("FAIRDEAL_SIGNUP_KEY", "FAIRDEAL_ADMIN_KEY", "FAIRDEAL_METRICS_KEY"):
        assert COMPOSE["api1"]["environment"][name] == COMPOSE["api2"]["environment"][name] == f"${{{name}:-}}"


def test_the_cache_serves_strangers_and_never_a_player(server, tmp_path):
    with proxy_to(both(server.port), tmp_path) as api:
        ada, bob = api.sign_up("Ada"), api.sign_up("Bob")
        club = host_series(ada)
        put_deal(ada, club)
        board = f"{club}/challenges/today/leaderboard"
        assert api.get(club)["invite"] is None
        assert ada.get(club)["invite"]

        def request_id(path, **headers):
            """A node echoes the id that nginx gave the request, so a reply from the cache has an old one."""
            return api.http.get(path, headers=headers).headers["X-Request-Id"]

        for path in ("/embed.js", f"/assets/{assets().hash}/js/embed/index.js", club, board):
            assert request_id(path) == request_id(path) != request_id(path, Authorization=f"Bearer {bob.token}")
        assert request_id("/v1/series") != request_id("/v1/series")
        assert "Content-Encoding" not in api.http.get(club, headers={"Accept-Encoding": "identity"}).headers
        assert api.http.get("/docs/swagger-ui-bundle.js").headers["Content-Encoding"] == "gzip"
        play(bob, club)
        assert bob.get(board)["items"]
        wait_until(lambda: api.get(board)["items"])
