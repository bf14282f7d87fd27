"""Schemathesis makes up requests from the spec. That is the slow part, so both databases get the same ones."""

import base64
import json
import subprocess
import sys

import pytest

from tests.support.contract import SPEC_FILE, check_reply
from tests.support.matches import host

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)
SCHEMATHESIS = "import gc; gc.set_threshold(200_000); from schemathesis.cli import schemathesis; schemathesis()"


def furnished(site):
    """A server with real ids, which take the requests past 404."""
    server = site.serve(workers=1)
    ada = server.api.sign_up()
    server.token = ada.token
    server.known = {
        "game_id": [ada.deal(variant)["id"] for variant in ("golf", "yukon")] + [ada.deal(mode="ranked")["id"]],
        "match_id": [host(ada, server.api.sign_up(), start=start).split("/")[-1] for start in (True, False)],
        "series_id": [ada.post("/v1/series", {"name": "Club", "variant": "golf"})["id"], "golf"],
        "player_id": [ada.id],
        "date": ["today"],
    }
    return server


def fuzz(server, folder):
    """Run Schemathesis, and give the requests that it sent."""
    (folder / "schemathesis.toml").write_text(
        "".join(f"[dictionaries.{name}]\nvalues = {json.dumps(values)}\n" for name, values in server.known.items())
        + "[parameters]\n"
        + "".join(f'"path.{name}" = {{ dictionary = "{name}", probability = 0.8 }}\n' for name in server.known)
    )
    command = [sys.executable, "-c", SCHEMATHESIS, "run", SPEC_FILE, "--url", server.url]
    command += ["--header", f"Authorization: Bearer {server.token}", "--checks", CHECKS]
    # Streams never end, and the rest would lose the token.
    command += ["--exclude-operation-id-regex", "^(watch.*|eraseMe|deleteToken)$"]
    command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "12", "--seed", "1"]
    command += ["--no-color", "--request-timeout", "60"]
    command += ["--report-har-path", "sent.har", "--report-preserve-bytes", "--output-sanitize", "false"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return [entry["request"] for entry in json.loads((folder / "sent.har").read_bytes())["log"]["entries"]]


def repeat(requests, first, second):
    """Send a second server what the first was sent, with its own ids and token."""
    swaps = [(first.url, second.url), (first.token, second.token)]
    swaps += [pair for name in first.known for pair in zip(first.known[name], second.known[name], strict=True)]

    def swapped(text):
        for theirs, ours in swaps:
            text = text.replace(theirs, ours)
        return text

    for request in requests:
        headers = [(header["name"], swapped(header["value"]).encode("latin-1")) for header in request["headers"]]
        body = base64.b64decode(request.get("postData", {}).get("text", ""))
        reply = second.api.http.request(request["method"], swapped(request["url"]), headers=headers, content=body)
        assert not reply.is_server_error, (request, reply.text)
        check_reply(reply)


def assert_played_and_sound(site, server):
    assert '"route":"/v1/games/<id:game_id>/moves","status":200' in server.log
    assert site.command("audit").exit_code == 0


@pytest.mark.slow
def test_schemathesis_finds_no_500_and_no_reply_outside_the_spec(new_site, tmp_path):
    first = furnished(site := new_site("sqlite"))
    requests = fuzz(first, tmp_path)
    assert_played_and_sound(site, first)

    second = furnished(site := new_site("postgresql"))
    repeat(requests, first, second)
    assert_played_and_sound(site, second)
