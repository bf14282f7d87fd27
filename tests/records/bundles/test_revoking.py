"""A key has leaked: the operator rotates and revokes it, and the thief goes on signing."""

import json
import shutil
from pathlib import Path

import pytest

from fairdeal.records.certificates import BOARD_TYPE, CERTIFICATE_TYPE, certificate_hash
from fairdeal.records.keys import Keyring
from fairdeal_client import Client, Problem
from tests.records.bundles.forgeries import signed_again
from tests.support.javascript import verified_in_javascript
from tests.support.series import assert_audited, download, play, put_deal, verified


@pytest.fixture
def leak(site, api, club, ada, bob):
    """Two days of a January that has closed under the stolen key. Gives the thief's keyring and Bob's last attempt."""
    for day in (29, 30):
        site.advance_to(f"2027-01-{day}T09:30:00Z")
        put_deal(ada, club)
        game = play(bob, club, moves=4)
    site.advance_to("2027-02-01T00:00:05Z")
    return Keyring(Path(shutil.copy(site.settings.key_file, "stolen.json"))), game


def revoke(site, api):
    [old] = api.get("/v1/keys")["keys"]
    assert "rotate` first" in site.command("keys", "revoke", old["kid"]).output
    site.command("keys", "rotate")
    assert "has no key '-x'" in site.command("keys", "revoke", "-x").output
    assert [site.command("keys", "revoke", old["kid"]).exit_code for _ in range(2)] == [0, 0]
    site.command("keys", "rotate")
    published = api.get("/v1/keys")
    assert (published["revoked"], old in published["keys"]) == ([old["kid"]], False)
    return [f"--accept-key={key['kid']}" for key in published["keys"]]


def files_of(api, club, game):
    proofs = ("challenges/2027-01-30/bundle", "standings/bundle", f"results/{game['player']['id']}/proof")
    return [download(api, f"{club}/{one}", **({} if "2027" in one else {"period": "2027-01"})) for one in proofs]


def codes(site, api, files, receipt):
    kept = {"game_id": files[0][1]["record"]["header"]["game_id"], "receipt": receipt}
    in_python = verified(site, api, *files, arguments=["--receipt", receipt])
    in_javascript = verified_in_javascript("verifyFile", api.get("/v1/keys"), *files, kept=kept)
    return {(audit.get("failure") or {}).get("code") for audit in (*in_python, *in_javascript)}


def test_what_the_server_serves_still_verifies_and_what_rests_on_the_key_alone_fails(site, api, club, bob, leak, url):
    (thief, game), casual = leak, bob.deal()
    saved, old_record = files_of(api, club, game), api.get(f"/v1/games/{game['id']}/record")
    revoke(site, api)

    served = files_of(api, club, game)
    assert codes(site, api, served, game["receipt"]) == {None}
    assert codes(site, api, saved, game["receipt"]) == {"revoked_key"}
    assert api.post("/v1/audits", old_record)["failure"]["code"] == "revoked_key"
    assert api.post("/v1/audits", api.get(f"/v1/games/{game['id']}/record"))["signed"]
    assert bob.move(casual, "draw")["version"] == 1
    assert_audited(site)

    first, *attempts, last = served[0]
    forged = {**first, "certificate": signed_again(thief, first["certificate"], CERTIFICATE_TYPE, dealt_by="host", x=1)}
    board = signed_again(thief, last["board"], BOARD_TYPE, certificate_hash=certificate_hash(forged["certificate"]))
    assert codes(site, api, [[forged, *attempts, {"board": board}]], game["receipt"]) == {"revoked_key"}
    assert codes(site, api, [[forged, *attempts, last]], game["receipt"]) == {"standings_mismatch"}
    with Client(url, receipts={game["id"]: game["receipt"]}) as client:
        assert client.verify_bundle(served[0], game_id=game["id"]).record
        with pytest.raises(Problem, match="revoked"):
            client.verify_bundle([forged, *attempts, {"board": board}])


def test_the_monitor_verifies_again_and_pins_nothing_that_rests_on_the_key_alone(site, api, club, leak, url):
    def monitor(*arguments, state="state.json"):
        result = site.command("monitor", url + club, "--state", state, *arguments)
        return result.exit_code, result.output

    assert monitor() == (0, "")
    exit_code, said = monitor(*revoke(site, api))
    assert (exit_code, "revoked: Key" in said) == (0, True)
    assert monitor() == monitor(state="new.json") == (0, "")
    assert len({json.loads(Path(name).read_text())["certificate"] for name in ("state.json", "new.json")}) == 1

    # Whoever answers in the server's place can list a forged certificate, but cannot sign its board.
    [(newest,)] = site.sql("SELECT certificate FROM challenges WHERE date = '2027-01-30'")
    forged = signed_again(leak[0], newest, CERTIFICATE_TYPE, games=0)
    site.sql("UPDATE challenges SET certificate = :forged WHERE date = '2027-01-30'", forged=forged)
    api.node.keyring.sign = leak[0].sign
    assert "broken_chain" in monitor()[1]
    assert "revoked_key" in monitor(state="third.json")[1]
    assert json.loads(Path("third.json").read_text())["certificate"] is None
