"""The manual's examples run as written, and its links and tables keep up with the code."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fairdeal.oversight.exports.personal_data import HOLDINGS
from fairdeal.runtime.web import limits
from tests.support.needs import program
from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, containing, server):
    blocks = re.findall(r"```\w+\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    return next(block for block in blocks if containing in block).replace("http://127.0.0.1:8000", server.url)


def output_of(*command):
    env = {**os.environ, "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    return subprocess.check_output(command, env=env, text=True)


def test_the_readme_plays_and_verifies_a_game(server):
    program("curl")
    verifying = next(line for line in example("README.md", "verify", server).splitlines() if "verify" in line)
    printed = output_of("sh", "-ec", example("README.md", "TOKEN=", server) + verifying)
    assert '"version":2,"move_count":2,"score":34' in printed
    assert "valid, signed" in printed


def test_the_frontend_example_plays_a_whole_game(server):
    script = example("docs/frontends.md", "async function post", server)
    assert re.fullmatch(r"(lost|won) \d+\n", output_of(program("node"), "--input-type=module", "--eval", script))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_kind_of_line_in_an_export_is_in_the_manual():
    table = re.search(r"(?s)\| Kind \| Holds \|.*?\n\n", (ROOT / "docs/players.md").read_text(encoding="utf-8"))[0]
    listed = {kind for cell in re.findall(r"(?m)^\| (`.*?) \|", table) for kind in re.findall(r"`(\w+)`", cell)}
    written = re.findall(
        r'(?:yield |\[|, ){\s*"(\w+)": ', (ROOT / "service/fairdeal/oversight/exports/lines.py").read_text()
    )
    assert listed == {*written, *(holding.kind for holding in HOLDINGS)}


def test_every_setting_and_rate_limit_is_in_the_manual():
    manual = (ROOT / "docs/operating.md").read_text(encoding="utf-8")
    read = re.findall(r'given(?:\.get\(|, )"([A-Z_]+)"', (ROOT / "service/fairdeal/settings.py").read_text())
    assert set(re.findall(r"(?m)^\| `FAIRDEAL_(\w+)`", manual)) == set(read)
    counts = sorted(limit.most for limit in vars(limits).values() if isinstance(limit, limits.Limit))
    assert sorted(int(count.replace(",", "")) for count in re.findall(r"\| ([\d,]+) (?:an?|in) ", manual)) == counts
