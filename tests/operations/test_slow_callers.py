"""Long work, and callers who stall, at a real worker."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from fairdeal.web.parsing import MAX_BODY_BYTES
from tests.support.api import Api
from tests.support.servers import Server, wait_until

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def serve_after(site, statements, **settings):
    """One worker whose master has first run some statements."""
    program = f"{statements}; from fairdeal.cli import main; main()"
    server = site.enter_context(
        Server(site.env(**settings), workers=1, command=(sys.executable, "-c", program, "serve"))
    )
    server.api = site.enter_context(Api.at(server.url))
    return server


def begin_upload(server, length, address="203.0.113.7"):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = f"POST /v1/audits HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: {address}\r\nContent-Length: {length}\r\n\r\n"
    connection.sendall(head.encode())
    return connection


def problem_from(connection):
    reply = b""
    while not reply.endswith(b"}"):
        reply += connection.recv(4096) or b"}"
    return json.loads(reply.partition(b"\r\n\r\n")[2])


def test_a_replay_gives_way_to_other_requests(site):
    # With rests this long, the replay can only end once the test has seen the worker do something else.
    server = serve_after(site, "import fairdeal.pacing as p; p._SLICE_SECONDS, p._REST_SECONDS = 0, 60")
    ada = server.api.sign_up()
    game = ada.move(ada.deal(), "draw")
    with ThreadPoolExecutor() as pool:
        reads = ("?at=0", "/moves", "/record")
        replays = [pool.submit(server.api.call, "GET", f"/v1/games/{game['id']}{read}") for read in reads]
        for _ in range(20):
            assert ada.reread(game) == game
        assert not any(replay.done() for replay in replays)
        server.kill()


def test_a_body_that_stalls_or_is_cut_short_is_refused(site):
    server = serve_after(site, "import fairdeal.server.worker as w; w.BODY_SECONDS = 0.5")
    with begin_upload(server, 100) as stalled, begin_upload(server, 100) as cut:
        stalled.sendall(b"{")
        cut.shutdown(socket.SHUT_WR)
        assert "took too long" in problem_from(stalled)["detail"]
        assert stalled.recv(1) == b""
        assert "ended before" in problem_from(cut)["detail"]


def test_a_reader_who_takes_nothing_is_dropped(site):
    server = serve_after(site, "import fairdeal.server.worker as w; w.SEND_SECONDS = 0.5")
    (worker,) = server.workers()
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: a\r\n\r\n" * 40)
        connection.recv(1)
        wait_until(lambda: connection.getsockname() not in [each.raddr for each in worker.net_connections()])
    assert "Traceback" not in server.log


def test_one_address_may_have_only_so_many_bodies_arriving(site):
    server = site.serve(workers=1, trusted_proxies=1)

    def audit_from(address):
        history = {"variant": "golf", "deal": {"seed": "hello"}, "moves": []}
        return server.api.call("POST", "/v1/audits", history, headers={"X-Forwarded-For": address}).status_code

    with ExitStack() as uploads:
        for _ in range(32):
            uploads.enter_context(begin_upload(server, MAX_BODY_BYTES))
        wait_until(lambda: audit_from("203.0.113.7") == 503)
        assert audit_from("203.0.113.8") == 200
    wait_until(lambda: audit_from("203.0.113.7") == 200)


def test_streams_are_cut_down_to_the_limit_on_open_files(site):
    server = serve_after(site, "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, 2100))")
    assert "room for only 1000 streams" in server.log
