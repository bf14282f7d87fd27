"""Against real gunicorn, since some of this never reaches Flask."""

import base64
import socket
import urllib.error
import urllib.request

import pytest

from tests.support.api import Api

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def player(server):
    with Api.at(server.url) as api:
        yield api.sign_up()


def problem_with_cors(player, method, path, headers=(), **options):
    response = player.call(method, path, headers={"Origin": "https://example.com", **dict(headers)}, **options)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert {"ETag", "Location", "Retry-After"} <= set(response.headers["Access-Control-Expose-Headers"].split(", "))
    return response.json()


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        (b'{"version": 0,', "malformed_request", "line 1"),
        (b"[" * 100_000, "malformed_request", "JSON"),
        (b'{"version": 0, "moves": ' + b"[" * 900 + b"]" * 900 + b"}", "invalid_request", "moves.0"),
        (b'{"version": 0, "moves": ["\x00"]}', "malformed_request", "control character"),
        (b'{"version": 0, "moves": ["\\u0000"]}', "unreadable_move", "\\x00"),
        (b'{"version": 0, "moves": ["\\ud800"]}', "malformed_request", "surrogate"),
        (b'{"version": 0, "moves": ["\xff"]}', "malformed_request", "UTF-8"),
        (b'{"version": 1.9, "moves": ["draw"]}', "invalid_request", "version"),
        (b'{"version": "0", "moves": ["draw"]}', "invalid_request", "version"),
        (b'{"version": false, "moves": ["draw"]}', "invalid_request", "version"),
        (b'{"version": NaN, "moves": ["draw"]}', "malformed_request", "JSON"),
        (b'{"version": 9223372036854775807, "moves": ["draw"]}', "invalid_request", "version"),
        (b'{"version": ' + b"9" * 30 + b', "moves": ["draw"]}', "invalid_request", "version"),
        (b'{"version": ' + b"9" * 5000 + b', "moves": ["draw"]}', "malformed_request", "number"),
        (b'{"version": 0, "moves": []}', "invalid_request", "moves"),
        (b'{"version": 0, "moves": [' + b"1," * 400_000 + b"1]}", "invalid_request", "500"),
        (b'{"version": 0, "moves": "draw"}', "invalid_request", "moves"),
        (b'{"version": 0, "moves": ["draw"], "cheat": 1}', "invalid_request", "cheat"),
        (b'{"version": 0, "moves": ["draw"], "_schema": 1}', "invalid_request", "_schema"),
        (b"null", "invalid_request", "object"),
        (b"", "invalid_request", "version"),
        (b" " * 2_000_000, "too_large", "1 MiB"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_bad_body_is_named_and_changes_nothing(player, body, code, named):
    game = player.deal()
    problem = problem_with_cors(player, "POST", f"/v1/games/{game['id']}/moves", JSON, content=body)
    assert problem["code"] == code
    assert named in problem["detail"]
    assert player.reread(game) == game


@pytest.mark.parametrize("media_type", ["text/plain", "application/x-www-form-urlencoded", ""])
def test_a_wrong_content_type(player, media_type):
    problem = problem_with_cors(player, "POST", "/v1/players", {"Content-Type": media_type}, content=b'{"name": "A"}')
    assert problem["code"] == "unsupported_media_type"


@pytest.mark.parametrize("path", ["/v1/games", "/v1/matches"])
def test_deep_nesting_under_an_idempotency_key(player, path):
    body = b'{"variant": "golf", "options": ' + b"[" * 900 + b"]" * 900 + b"}"
    problem = problem_with_cors(player, "POST", path, {**JSON, "Idempotency-Key": "deep"}, content=body)
    assert problem["detail"] == "body: Is nested too deeply."


def test_a_route_that_takes_no_fields_refuses_one_by_name(player):
    game = player.deal()
    assert player.problem("POST", f"/v1/games/{game['id']}/resign", {"version": 0})["errors"][0]["field"] == "version"
    assert player.post(f"/v1/games/{game['id']}/resign", {})["status"] == "resigned"


def test_a_large_body_is_refused_however_it_is_sent(server, player):
    chunks = (b" " * 100_000 for _ in range(20))
    assert problem_with_cors(player, "POST", "/v1/players", JSON, content=chunks)["code"] == "too_large"
    closing = urllib.request.Request(f"{server.url}/v1/audits", b" " * 8_000_000, JSON)
    with pytest.raises(urllib.error.HTTPError) as caught:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(closing)
    with caught.value as reply:
        assert reply.status == 413


def cursor(json):
    return "cursor=" + base64.urlsafe_b64encode(json).decode()


@pytest.mark.parametrize(
    "query",
    [
        *(f"limit={value}" for value in ("undefined", "", "0", "201", "1.5", "9" * 2000)),
        *(f"cursor={value}" for value in ("null", "%00", "é", "a")),
        *map(cursor, [b'[1, "\\u0000"]', b'[99999999999999999999, "a"]', b'[true, "a"]', b"[1]", b"{}"]),
        "status=%00",
        "variant=%ff",
    ],
    ids=lambda query: ascii(query)[:40],
)
def test_a_bad_query_names_its_parameter(player, query):
    problem = problem_with_cors(player, "GET", f"/v1/players/{player.id}/games?{query}")
    assert [error["field"] for error in problem["errors"]] == [query.partition("=")[0]]


@pytest.mark.parametrize(
    "path", ["/v1/nothing", "/v1/games/%00", "/v1/games/%ff", "/v1//games", "/js/..%2f..%2fREADME.md", "/js/%00"]
)
def test_an_unknown_address(player, path):
    assert problem_with_cors(player, "GET", path)["code"] == "not_found"


def test_a_token_that_is_not_ascii(player):
    assert problem_with_cors(player, "GET", "/v1/me", {"Authorization": b"Bearer \xff"})["code"] == "unauthorized"


def test_a_wrong_method(player):
    assert problem_with_cors(player, "PUT", "/v1/me")["code"] == "method_not_allowed"
    assert player.call("PUT", "/v1/me").headers["Allow"] == "DELETE, GET, HEAD, OPTIONS, PATCH"


@pytest.mark.parametrize(
    "raw",
    [
        b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET /v1/me HTTP/1.1\r\nHost: a\r\nAuthorization Bearer fd_secret\r\n\r\n",
        b"POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n",
        b"POST /v1/players HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
    ],
    ids=["long-line", "bad-header", "bad-length", "bad-chunk"],
)
def test_what_is_not_http_gets_a_problem_too(server, raw):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(raw)
        reply = b""
        while not reply.endswith(b"}"):
            reply += connection.recv(4096) or b"}"
    assert reply.startswith(b"HTTP/1.1 400")
    assert b"Access-Control-Allow-Origin: *" in reply
    assert b'"malformed_request"' in reply
    assert "fd_secret" not in server.log


def test_a_preflight_allows_what_a_frontend_sends(player):
    asked = {
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization, idempotency-key",
    }
    allowed = player.http.options("/v1/me", headers={"Origin": "https://example.com", **asked}).headers
    assert "PATCH" in allowed["Access-Control-Allow-Methods"]
    assert allowed["Access-Control-Allow-Headers"] == asked["Access-Control-Request-Headers"]


@pytest.mark.parametrize("database", ["sqlite"])
def test_cors_can_be_narrowed_to_some_origins(site):
    api = site.node(cors_origins="https://a.example, http://[::1]:3000")

    def allowed(origin):
        return api.call("GET", "/v1/variants", headers={"Origin": origin}).headers.get("Access-Control-Allow-Origin")

    assert [allowed(origin) for origin in ("https://a.example", "http://[::1]:3000")] == [
        "https://a.example",
        "http://[::1]:3000",
    ]
    assert {allowed(origin) for origin in ("https://a.example.evil.test", "https://axexample", "http://1:3000")} == {
        None
    }
