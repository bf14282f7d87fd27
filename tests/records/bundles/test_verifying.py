"""`fairdeal verify` on a real bundle, and on every way of falsifying one."""

import gzip
import io
import json
import subprocess
import tracemalloc
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeal.cli import main
from fairdeal.records.certificates import BOARD_TYPE, CERTIFICATE_TYPE, GamesHash, certificate_hash
from fairdeal.records.histories import UnreadableHistory
from fairdeal.records.proofs.bundles import BundleCheck
from fairdeal.records.proofs.checking import Trusted, with_record_verified
from fairdeal.transcripts.json_lines import parse_line, read_lines
from tests.records.bundles import forgeries
from tests.records.bundles.forgeries import FORGERIES, as_text, bundle_text, forged, game_id, signed_again
from tests.records.samples import claims_of, rechained
from tests.support.javascript import verified_in_javascript
from tests.support.needs import program
from tests.support.paths import ROOT
from tests.support.series import LINE, host_series, play, put_deal


@pytest.fixture
def day(site, api, club, ada):
    return forgeries.play_a_day(site, api, club, ada)


def verify(data, *arguments, **options):
    data = as_text(data) if isinstance(data, list) else data
    command = ["verify", "-", "--keys", "keys.json", *arguments]
    return CliRunner().invoke(main, command, input=data, catch_exceptions=False, **options)


def audit_of(file, keys):
    lines = (with_record_verified(parse_line(*line), Trusted(keys)) for line in read_lines(io.BufferedReader(file)))
    return BundleCheck(Trusted(keys)).run(lines)


def failure(data, *arguments):
    result = verify(data, "--json", *arguments)
    assert result.exit_code == 1, result.output
    return json.loads(result.stdout)["failure"]


def test_it_prints_the_winners_and_the_exclusions(day, club):
    def row(name):
        return f"Player {day.games[name]['player']['id']}, game {day.games[name]['id']}"

    seconds = [f"  2. {row(name)}: resigned, score {day.games[name]['score']} after 4 moves." for name in day.games]
    result = verify(day.lines)
    assert result.exit_code == 0
    summary, as_of, first, *tied, excluded = result.output.splitlines()
    assert as_of == "  The board as of 2027-01-31T00:00:05.000Z:"
    series_id = club.rpartition("/")[2]
    assert (
        summary
        == f"-: valid, signed. The challenge of 2027-01-29 in Club (series {series_id}), dealt by the host: 6 attempts."
    )
    assert (first, set(tied)) == (f"  1. {row('winner')}: won, score 0 after {len(LINE)} moves.", set(seconds[1:3]))
    assert excluded == (
        f"  excluded: Game {day.games['excluded']['id']}, by the host at 2027-01-29T09:30:00.000Z: "
        "Had help, said Zoë [red]"
    )
    audit = json.loads(verify(day.lines, "--json").stdout)
    assert (audit["signed"], audit["checked"], [one["rank"] for one in audit["winners"]]) == (True, 6, [1, 2, 2])
    assert "6/6" in verify(day.lines, env={"TTY_COMPATIBLE": "1", "TERM": "xterm"}).stderr

    unchecked = CliRunner().invoke(main, ["verify", "-"], input=as_text(day.lines))
    assert (unchecked.exit_code, "signature_unchecked" in unchecked.output) == (1, True)


def test_every_forgery_is_caught(api, day):
    keys, whole = api.node.keyring.public_keys(), as_text(day.lines).encode()

    def code_for(data):
        return audit_of(io.BytesIO(data), keys).failure.code

    @settings(max_examples=200)
    @given(st.sampled_from(list(FORGERIES)), st.data())
    def falsified(forgery, data):
        lines = forged(day, forgery, lambda some: some[data.draw(st.integers(0, len(some) - 1))])
        assert code_for(as_text(lines).encode()) in FORGERIES[forgery]

    @settings(max_examples=60)
    @given(st.integers(1, len(whole) - 2) | st.sampled_from([at for at, byte in enumerate(whole[:-1]) if byte == 10]))
    def cut_short(length):
        try:
            assert code_for(whole[:length]) == "missing_game"
        except UnreadableHistory:
            assert length < whole.index(b"\n") or whole[length - 1] > 127

    @settings(max_examples=150)
    @given(st.integers(0, len(day.lines) - 1), st.data())
    def any_value_changed(number, data):
        lines = json.loads(json.dumps(day.lines))
        holder, name = lines, number
        while isinstance(value := holder[name], dict | list) and value and data.draw(st.integers(0, 4)):
            holder, name = (
                value,
                data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))),
            )
        others = [None, True, 1.0, 2**70, "", "\ud800", [], {}, [[]], {"board": 1}]
        holder[name] = data.draw(st.sampled_from([one for one in others if repr(one) != repr(value)]))
        assert verify("\n".join(map(json.dumps, lines))).exit_code in (1, 2)

    falsified()
    cut_short()
    any_value_changed()


def test_even_the_key_holder_cannot_certify_what_breaks_the_terms(api, day):
    keyring = api.node.keyring

    def certified(attempts=day.lines[1:-1], typ=CERTIFICATE_TYPE, **claims):
        heads = GamesHash()
        heads.update((game_id(line), claims_of(line["record"])["head"]) for line in attempts)
        claims = {"games": heads.games, "games_hash": heads.hexdigest(), **claims}
        certificate = signed_again(keyring, day.lines[0]["certificate"], typ, **claims)
        board = signed_again(
            keyring, day.lines[-1]["board"], BOARD_TYPE, certificate_hash=certificate_hash(certificate)
        )
        return [{**day.lines[0], "certificate": certificate}, *attempts, {"board": board}]

    def with_another(**header):
        line = next(line for line in day.lines[1:-1] if game_id(line) == day.games["expired"]["id"])
        record = rechained({**line["record"], "header": {**line["record"]["header"], "game_id": "~", **header}})
        return certified([*day.lines[1:-1], {**line, "record": {**record, "receipt": keyring.sign(claims_of(record))}}])

    assert verify(certified(a_later_claim=1)).exit_code == 0
    assert "series \\x1b[2J)," in verify(certified(series_id="\x1b[2J")).output
    assert verify(with_another(player_id="another")).exit_code == 0
    assert "second attempt" in failure(with_another())["detail"]
    assert failure(with_another(player_id="early", created_at="2027-01-28T23:59:59.999Z"))["code"] == "bad_time"
    assert failure(certified(closes_at="2027-01-30T00:00:01.000Z"))["code"] == "deal_mismatch"
    assert failure(certified(options={"queens_on_kings": True, "wrap": True}))["code"] == "deal_mismatch"
    assert failure(certified(issued_at="2027-01-29T12:00:00.000Z"))["code"] == "bad_time"
    assert failure(certified(typ=BOARD_TYPE))["code"] == "bad_signature"
    assert failure([*certified(a_later_claim=1)[:-1], day.lines[-1]])["code"] == "standings_mismatch"
    assert failure([{**day.lines[0], "deal": {"seed": "easier"}}, *day.lines[1:]])["code"] == "deal_mismatch"
    assert failure([day.lines[0], *day.lines[-2:0:-1], day.lines[-1]])["code"] == "broken_chain"


def test_a_kept_receipt_shows_an_attempt_dropped_before_the_signing(site, api, club, ada, bob):
    put_deal(ada, club)
    kept, dropped = play(bob, club, moves=4), play(api.sign_up(), club)
    site.sql("DELETE FROM tallies WHERE score = 35")
    for table, column in (("placings", "game_id"), ("entries", "game_id"), ("games", "id")):
        site.sql(f"DELETE FROM {table} WHERE {column} = :id", id=dropped["id"])
    site.advance_to("2027-01-30T00:00:05Z")
    bundle = bundle_text(api, club, "2027-01-29")
    assert verify(bundle, "--receipt", kept["receipt"]).exit_code == 0
    assert failure(bundle, "--receipt", dropped["receipt"])["code"] == "missing_game"
    longer = api.node.keyring.sign({**claims_of(api.get(f"/v1/games/{kept['id']}/record")), "version": 9})
    assert failure(bundle, "--receipt", longer)["code"] == "broken_chain"


def test_a_bundle_as_people_save_it_gives_the_same_result_or_names_the_cause(api, day):
    text, clean = as_text(day.lines), verify(day.lines).output
    resorted = "\r\r".join(json.dumps(line, sort_keys=True) for line in day.lines)
    for saved in (
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n").encode("utf-16"),
        resorted.encode(),
        gzip.compress(text.encode()),
    ):
        assert verify(saved).output == clean

    assert verify(f"```json\n{text}```").output == clean
    for indent in (None, 2):
        assert "JSON array" in verify(json.dumps(day.lines, indent=indent)).output
    assert "Line 1: Each line of this file" in verify(f"Here it is:\n```\n{text}```\n").output
    indented = "\n".join(json.dumps(line, indent=2) for line in day.lines)
    assert "jq -c" in verify(indented).output
    assert "not UTF-8" in verify(text.encode("cp1252", "replace")).output
    assert "its own file" in verify(text + text).output
    assert "Line 2: At over 16 MiB" in verify(as_text(day.lines[:1]) + "[" * (2**24 + 1)).output
    assert 'format is "fairdeal-bundle/1" or' in verify(text.replace("bundle/1", "bundle/3")).output
    refused = api.problem("POST", "/v1/audits", content=text, headers={"Content-Type": "application/octet-stream"})
    assert "`fairdeal verify`" in refused["detail"]


def test_a_bundle_large_enough_for_every_core_gets_the_same_verdicts(day):
    def padded(lines):
        return "".join(json.dumps(line) + " " * 2**19 + "\n" for line in lines)

    changed = json.loads(json.dumps(day.lines))
    changed[5]["record"]["result"]["score"] -= 1
    assert verify(padded(day.lines)).output == verify(day.lines).output
    assert failure(padded(changed)) == failure(changed)
    assert failure(changed)["line"] == 6


def test_a_bundle_is_read_from_its_url(site, day, club, ada, url):
    address = f"{url}{club}/challenges/2027-01-29/bundle"
    assert site.command("verify", address, "--keys", url).output == verify(day.lines).output.replace(
        "-:", f"{address}:", 1
    )
    assert f"--keys {url}/v1/keys" in site.command("verify", address).output
    private = f"{url}{host_series(ada, invite_only=True)}/standings/bundle"
    assert "for its members" in site.command("verify", private).output
    refused = site.command("verify", private, "--token", ada.token)
    assert (refused.exit_code, "until the series has ended" in refused.output) == (2, True)


def test_a_bundle_is_never_held_whole(day):
    first, *rest = as_text(day.lines).encode().splitlines(keepends=True)
    file = io.BytesIO(b"".join([first, *[b" " * 2**16 + b"\n"] * 320, *rest]))
    tracemalloc.start()
    audit = audit_of(file, None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert audit.valid
    assert peak < 2**21


def test_the_javascript_example_checks_signatures_hash_and_ranks(day, url):
    node = program("node")

    def run(lines, keys="keys.json"):
        Path("day.ndjson").write_text(as_text(lines), encoding="utf-8")
        command = [node, ROOT / "docs/examples/verify-bundle.mjs", "day.ndjson", keys]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
        return done.returncode, (done.stdout or done.stderr).strip()

    assert run(day.lines, f"{url}/v1/keys") == (0, f"verified: 6 attempts, first {day.games['winner']['id']}")
    unsigned = [*day.lines[:-1], {"board": day.lines[-1]["board"][:-12] + "A" * 12}]
    assert run(unsigned) == (1, "not verified: line 8: The board's signature does not match its contents.")
    complaints = {
        forgeries.roll_back: "has not ended",
        forgeries.change_a_rank: "wrong rank",
        forgeries.hide_an_exclusion: "not those signed",
    }
    for forgery, complaint in complaints.items():
        exit_code, said = run(forged(day, forgery, lambda some: some[-1]))
        assert (exit_code, complaint in said) == (1, True), said


def test_the_javascript_library_catches_every_forgery_and_any_changed_value(api, day):
    random = Random(0)
    forgeries = [forged(day, forgery, random.choice) for forgery in FORGERIES for _ in range(6)]
    for _ in range(150):
        holder = lines = json.loads(json.dumps(day.lines))
        name = random.randrange(len(lines))
        while isinstance(value := holder[name], dict | list) and value and random.random() < 0.8:
            holder, name = value, random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        holder[name] = random.choice(
            [one for one in (None, True, 2**70, "", [], {}, {"board": 1}) if repr(one) != repr(value)]
        )
        forgeries.append(lines)
    text = as_text(day.lines)
    saved = [text, "\ufeff" + text.replace("\n", "\r\n\r\n"), f"```json\n{text}```"]
    cut = [text[:-40], as_text(day.lines[:-1]), text + text]
    found = verified_in_javascript("verifyBundle", api.get("/v1/keys"), *saved, *cut, *forgeries)
    assert [number for number, one in enumerate(found) if "failure" not in one] == [0, 1, 2]
    assert found[0] == found[1] == found[2]
    assert [one["rank"] for one in found[0]["ranked"]] == [1, 2, 2, 4]
