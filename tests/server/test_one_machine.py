"""The operator's two pages, followed command by command: from a bare machine to HTTPS, and back from each accident."""

import re
import ssl
import subprocess
from contextlib import closing

import httpx
import pytest

from tests.server.one_machine import DOMAIN, Machine
from tests.support.api import Api
from tests.support.manual import blocks
from tests.support.needs import program
from tests.support.servers import wait_until

INSTALL, START, HTTPS, INVITE, BACK_UP, UPGRADE = blocks("sh", "docs/operator/one-machine.md")
PRELUDE, FIND, SIGN_OUT, SIGNUP_KEY, ADMIN_KEY, KEY_FILE, RESTORE, REPEAT = blocks("sh", "docs/operator/recovering.md")


@pytest.fixture
def machine(tmp_path):
    with closing(Machine(tmp_path)) as pretend:
        yield pretend


def test_from_a_bare_machine_to_https_and_through_every_accident(machine):
    printed = machine.run(INSTALL + START + HTTPS + INVITE + BACK_UP)
    assert '{"status":"ready"}' in printed
    units = (machine.root / "etc/systemd/system").iterdir()
    verdict = subprocess.run([program("systemd-analyze"), "verify", *units], capture_output=True, text=True)
    assert (verdict.returncode, verdict.stderr) == (0, "")
    moved = httpx.get(f"http://127.0.0.1:{machine.ports[80]}/a?b", headers={"Host": DOMAIN}, trust_env=False)
    assert moved.headers["Location"] == f"https://{DOMAIN}/a?b"

    settings, trusted = machine.root / "etc/fairdeal.env", ssl.create_default_context(cafile=machine.certificate)
    assert settings.stat().st_mode & 0o777 == 0o600
    with httpx.Client(
        base_url=f"https://127.0.0.1:{machine.ports[443]}", verify=trusted, trust_env=False, timeout=60
    ) as http:
        api = Api(http)

        def follow(script, **variables):
            printed = machine.run(PRELUDE + script, **variables)
            wait_until(lambda: http.get("/readyz").is_success)
            return printed

        def invited(printed):
            player = api.post("/v1/pairings", {"code": re.search(rf"https://{DOMAIN}/#/pair/(\S+)", printed)[1]})
            return Api(http, player["token"], player["id"])

        def holder_of(key):
            return Api(http, re.search(f"{key}=(.*)", settings.read_text())[1])

        def works(player):
            return player.call("GET", "/v1/me").is_success

        editor, banned, erased, robbed = invited(printed), api.sign_up(), api.sign_up("Erased"), api.sign_up()
        banned_by_command, forgiven = api.sign_up(), api.sign_up()
        game = editor.move(editor.deal(), "draw")
        assert holder_of("METRICS_KEY").call("GET", "/metrics").is_success
        settings.write_text(settings.read_text() + "FAIRDEAL_SIGNUP_KEY=leaked\n")
        follow(UPGRADE)

        assert editor.id in follow(FIND)
        lost, editor = editor, invited(follow(SIGN_OUT, PLAYER=editor.id))
        assert (works(lost), editor.id) == (False, lost.id)

        for key, script in (("SIGNUP_KEY", SIGNUP_KEY), ("ADMIN_KEY", ADMIN_KEY)):
            thief = holder_of(key)
            stolen = Api(http, thief.post("/v1/players", {"external_id": "reader"})["token"])
            assert works(stolen)
            follow(script)
            assert (works(stolen), thief.refusal("POST", "/v1/players"), works(editor)) == (False, "unauthorized", True)

        [leaked] = api.get("/v1/keys")["keys"]
        follow(KEY_FILE)
        wait_until(lambda: leaked not in api.get("/v1/keys")["keys"])
        game = editor.move(editor.reread(game), "draw")

        holder_of("ADMIN_KEY").call("PATCH", f"/v1/admin/players/{banned.id}", {"banned": True})
        holder_of("ADMIN_KEY").call("DELETE", f"/v1/admin/players/{robbed.id}/tokens")
        erased.call("DELETE", "/v1/me")
        follow(f"fairdeal ban {banned_by_command.id}")
        holder_of("ADMIN_KEY").call("PATCH", f"/v1/admin/players/{forgiven.id}", {"banned": True})
        follow(f"fairdeal ban {forgiven.id} --lift")
        assert follow("fairdeal ban nobody 2>&1 || echo $?") == "Error: There is no player with that id.\n1\n"
        shut_out = (banned, banned_by_command, erased, robbed)
        assert "Everything holds" in follow(RESTORE)
        assert (editor.reread(game)["version"], [*map(works, shut_out)]) == (1, [True] * 4)
        follow(REPEAT)
        assert ([*map(works, shut_out)], works(forgiven)) == ([False] * 4, True)
        assert api.get(f"/v1/players/{erased.id}")["name"] is None
        assert api.get("/v1/keys")["revoked"] == [leaked["kid"]]
    assert "X-Forwarded-For" not in (machine.root / "journal").read_text()
