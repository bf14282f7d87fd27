"""Long work, crowds, and callers who stall, at a real worker."""

import json
import socket
import sys
from contextlib import ExitStack, contextmanager
from select import select

import pytest

from fairdeal.runtime.web.parsing import MAX_BODY_BYTES
from tests.support.api import Api
from tests.support.servers import Server, environment, wait_until


@contextmanager
def serving_after(folder, *statements):
    program = "; ".join(
        ["import resource", "from fairdeal import cli", "from fairdeal.common import pacing", *statements, "cli.main()"]
    )
    env = environment(data_dir=folder, trusted_proxies=1)
    with Server(env, workers=1, command=(sys.executable, "-c", program, "serve")) as server, Api.at(server.url) as api:
        server.api = api
        yield server


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    """Whatever gives way here stays away for an hour, so a test can see what goes on meanwhile."""
    with serving_after(
        tmp_path_factory.mktemp("patient"),
        "from fairdeal.server import worker",
        "pacing._SLICE_SECONDS = 0",
        "pacing._REST_SECONDS = worker._SECONDS_BETWEEN_STREAMS = worker.BODY_SECONDS = 3600",
    ) as server:
        yield server


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    with serving_after(
        tmp_path_factory.mktemp("hasty"),
        "from fairdeal.server import worker",
        "worker.BODY_SECONDS, worker.SEND_SECONDS = 0.5, 1",
        "resource.setrlimit(resource.RLIMIT_NOFILE, (256, 2100))",
    ) as server:
        yield server


def begin(server, request, length=0, body=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = f"{request} HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 203.0.113.7\r\nContent-Length: {length}\r\n\r\n"
    connection.sendall(head.encode() + body)
    return connection


def problem_from(connection):
    reply = b""
    while not reply.endswith(b"}"):
        reply += connection.recv(4096) or b"}"
    return json.loads(reply.partition(b"\r\n\r\n")[2])


@pytest.mark.parametrize("read", ["?at=0", "/moves", "/record", "/events"])
def test_replays_and_crowds_give_way_to_other_requests(patient, read):
    ada = patient.api.sign_up()
    game = ada.resign(ada.deal())
    with ExitStack() as stack:
        crowd = [stack.enter_context(begin(patient, f"GET /v1/games/{game['id']}{read}")) for _ in range(5)]
        for _ in range(15):
            assert ada.reread(game) == game
        assert select(crowd, [], [], 0)[0] == []


def test_one_address_may_have_only_so_many_bodies_arriving(patient):
    def sign_up_from(address):
        return patient.api.call("POST", "/v1/players", {}, headers={"X-Forwarded-For": address}).status_code

    with ExitStack() as uploads:
        for _ in range(40):  # A few may find the room taken by a sign-up.
            uploads.enter_context(begin(patient, "POST /v1/audits", MAX_BODY_BYTES))
        wait_until(lambda: sign_up_from("203.0.113.7") == 503)
        assert sign_up_from("203.0.113.8") == 201
    wait_until(lambda: sign_up_from("203.0.113.7") == 201)


def test_a_body_that_stalls_or_is_cut_short_is_refused(hasty):
    with begin(hasty, "POST /v1/audits", 100, b"{") as stalled:
        assert "took too long" in problem_from(stalled)["detail"]
        assert stalled.recv(1) == b""
    with begin(hasty, "POST /v1/players", 100) as cut:
        cut.shutdown(socket.SHUT_WR)
        assert problem_from(cut)["code"] == "malformed_request"


def test_a_reader_who_takes_nothing_is_dropped(hasty):
    (worker,) = hasty.workers()
    with socket.create_connection(("127.0.0.1", hasty.port)) as connection:
        connection.sendall(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: a\r\n\r\n" * 40)
        connection.recv(1)
        wait_until(lambda: connection.getsockname() not in [each.raddr for each in worker.net_connections()])
    assert "Traceback" not in hasty.log


def test_streams_are_cut_down_to_the_limit_on_open_files(hasty):
    assert "room for only 1000 streams" in hasty.log
