"""The first examples that a newcomer meets run as written. The others run beside the tests of their features."""

import re

from tests.support.manual import example, output_of
from tests.support.needs import program
from tests.support.paths import ROOT


def test_the_readme_plays_and_verifies_a_game(server):
    program("curl")
    verifying = next(line for line in example("README.md", "verify", server).splitlines() if "verify" in line)
    printed = output_of("sh", "-ec", example("README.md", "TOKEN=", server) + verifying)
    assert '"version":2,"move_count":2,"score":34' in printed
    assert "valid, signed" in printed


def test_the_frontend_example_plays_a_whole_game(server):
    script = example("docs/frontend/first-frontend.md", "async function post", server)
    assert re.fullmatch(r"(lost|won) \d+\n", output_of(program("node"), "--input-type=module", "--eval", script))


def test_the_javascript_librarys_example_deals_a_game(server):
    script = example("docs/frontend/javascript.md", "resumeOrSignUp", server)
    script = script.replace("fairdeal-client", (ROOT / "clients/js/src/index.js").as_uri())
    assert output_of(program("node"), "--input-type=module", "--eval", script) == "playing 35\n"


def test_the_frontend_guide_plays_a_daily_and_a_race(server):
    parts = (example("docs/frontend/first-frontend.md", call, server) for call in ("startAttempt", "auto_start"))
    script = "".join(parts).replace("fairdeal-client", (ROOT / "clients/js/src/index.js").as_uri())
    printed = output_of(program("node"), "--input-type=module", "--eval", script)
    assert re.search(r"(?m)^\d+\. Ada: \d+ left$", printed)
    assert re.search(r"\nfinished (Ada \d+, Bob 35|Bob 35, Ada 35)\n$", printed)
