"""Programs that follow the last release's manual still work, once they have taken the changelog's steps."""

import re
import subprocess
import sys
from functools import partial

from tests.support.manual import blocks, output_of, text_of
from tests.support.needs import program, require
from tests.support.paths import ROOT

LAST_RELEASE = "62e2cbe"  # 1.2.0

# What CHANGELOG.md tells those programs to add, and where.
STEPS = {"--one-deal": "Puzzle of the Week --days 7"}


def test_the_last_releases_examples_run(new_site, tmp_path, monkeypatch):
    archive = subprocess.run(
        [program("git"), "archive", LAST_RELEASE, "README.md", "docs"], cwd=ROOT, capture_output=True
    )
    require(archive.returncode == 0, "this checkout lacks the last release (run git fetch --unshallow)")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=tmp_path, check=True)
    program("curl"), program("jq")
    server = new_site("sqlite").serve(workers=1, admin_key="root")
    variables = {"ADMIN_KEY": "root", "SIGNUP_KEY": "root", "PLAY_SERVER": server.url, "PLAY_HOME": tmp_path / "home"}
    for name, value in variables.items():
        monkeypatch.setenv(f"FAIRDEAL_{name}", str(value))
    monkeypatch.chdir(tmp_path)

    def examples(language, *pages):
        found = [
            block.replace("http://127.0.0.1:8000", server.url)
            for page in pages
            for block in blocks(language, tmp_path / page)
        ]
        for flag, place in STEPS.items():
            assert f"`{flag}`" in text_of("CHANGELOG.md")
            found = [block.replace(place, f"{place} {flag}") for block in found]
        return found

    shell, node = partial(output_of, "sh", "-ec"), partial(output_of, program("node"), "--input-type=module", "--eval")
    _, game, checking = examples("sh", "README.md")
    assert "valid, signed" in shell(game + checking.splitlines()[1])
    assert "valid, signed" in shell(examples("sh", "docs/auditor/verifying.md")[1])
    assert "?invite=" in shell("".join(examples("sh", "docs/host/series.md", "docs/host/prizes.md")))
    printed = shell(
        "".join(examples("sh", "docs/reference/players.md", "docs/host/own-site.md", "docs/operator/moderating.md"))
    )
    assert ('"status":4' in printed, '"name":"Player 1042","external_id":"user-1042"' in printed) == (False, True)

    assert output_of(sys.executable, "-c", examples("python", "docs/frontend/python.md")[0]) == "won 0\n"
    assert re.fullmatch(r"(lost|won) \d+\n", node(examples("js", "docs/frontend/first-frontend.md")[0]))
    library = (ROOT / "clients/js/src/index.js").as_uri()
    assert node(examples("js", "docs/frontend/javascript.md")[0].replace("fairdeal-client", library)) == "playing 35\n"
