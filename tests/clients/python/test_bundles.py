"""A player checks that the certificate of a challenge covers their attempt."""

import copy
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fairdeal_client import Client, Problem
from tests.clients.python.terminal import ADMIN_KEY

DAY = ("golf", "--date", "2027-01-31")
AFTER_THE_CLOSE = "2027-02-02T00:00:00Z"


@pytest.fixture
def terminal(site, own_url, new_terminal, sign_up):
    """A newcomer at a daily that two others have finished."""
    site.advance_to("2027-01-31T12:00:00Z")
    for name in ("Bob", "Cy"):
        rival = sign_up(name, url=own_url)
        rival.resign_game(rival.attempt_challenge(rival.get_challenge("golf"))["id"])
    terminal = new_terminal(own_url)
    terminal.run("signup")
    return terminal


def test_the_terminal_saves_a_bundle_and_finds_its_receipt_in_it(site, terminal):
    terminal.run("daily", *DAY, typed=["d", "resign"])
    with Client(terminal.url, ADMIN_KEY) as operator:
        operator.exclude_attempt(terminal.games()[0]["id"], "Too quick.")
    site.advance_to(AFTER_THE_CLOSE)
    for name in ("fairdeal-golf-2027-01-31.ndjson", "fairdeal-golf-2027-01-31-1.ndjson"):
        output = terminal.run("bundle")
        assert "Certified: 3 attempts" in output
        assert "Resigned with 35 cards left. It extends your receipt." in output
        assert "Yours is off the board. Excluded by the operator: Too quick." in output
        assert len(Path(name).read_text().splitlines()) == 5


@pytest.mark.parametrize(("kept_until", "complaint"), [(0, "leaves out the attempt"), (1, "rolled back")])
def test_an_attempt_lost_or_rolled_back_before_the_signing_is_caught(site, terminal, kept_until, complaint):
    with closing(sqlite3.connect(site.db.file)) as live, closing(sqlite3.connect(":memory:")) as backup:
        for step, typed in enumerate((["d"], ["d", "resign"])):
            if step == kept_until:
                live.backup(backup)
            terminal.run("daily", *DAY, typed=typed)
        backup.backup(live)
    site.advance_to(AFTER_THE_CLOSE)
    assert complaint in terminal.run("bundle", *DAY, "--to", "evidence", exit_code=1)
    assert Path("evidence").exists()


TAMPERINGS = [
    (lambda lines: lines.pop(1), "missing_game"),
    (lambda lines: lines.insert(1, lines[1]), "missing_game"),
    (lambda lines: lines.insert(1, lines.pop(2)), "missing_game"),
    (lambda lines: lines[1]["record"]["log"].pop(), "missing_game"),
    (lambda lines: lines.pop(), "missing_game"),
    (lambda lines: lines[0].update(deal={"seed": "other"}), "deal_mismatch"),
    (lambda lines: lines[0].update(certificate=lines[-1]["board"]), "bad_signature"),
    (lambda lines: lines[-1].update(board=lines[0]["certificate"]), "bad_signature"),
    (lambda lines: lines[1].update(record=None), "broken_chain"),
    (lambda lines: lines.clear(), "broken_chain"),
]


def test_a_bundle_that_is_not_the_certified_one_is_refused(site, terminal):
    client = terminal.client()
    other = client.get_challenge("yukon")
    site.advance_to(AFTER_THE_CLOSE)
    lines = list(client.get_bundle(client.get_challenge("golf", "2027-01-31")))
    *_, other_board = client.get_bundle(other)
    assert client.verify_bundle(lines).certificate["games"] == 2
    for tamper, code in [*TAMPERINGS, (lambda lines: lines[-1].update(other_board), "standings_mismatch")]:
        tampered = copy.deepcopy(lines)
        tamper(tampered)
        with pytest.raises(Problem) as caught:
            client.verify_bundle(tampered)
        assert caught.value.code == code
