"""The host's guides, run as they are written."""

import subprocess
import sys
from pathlib import Path

from tests.support.manual import blocks
from tests.support.needs import program
from tests.support.servers import environment


def test_the_four_ways_to_run_a_challenge(new_site, tmp_path):
    for name in ("curl", "jq", "openssl"):
        program(name)
    site = new_site("sqlite")
    server = site.serve(workers=1, signup_key="sesame")
    env = environment(signup_key="sesame", play_signup_key="sesame", play_server=server.url, play_home=tmp_path)
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    script = "".join(blocks("sh", "docs/host/series.md", "docs/host/own-site.md")).replace(
        "http://127.0.0.1:8000", server.url
    )
    printed = subprocess.check_output(["sh", "-ec", script], env=env, text=True)

    assert "?invite=" in printed
    assert printed.endswith('"playing"\n')
    [puzzle] = [one for one in server.api.all_items("/v1/series") if one["host_id"]]
    assert (puzzle["name"], puzzle["period_days"]) == ("Puzzle of the Week", 7)
    assert server.api.get(f"/v1/series/{puzzle['id']}/challenges/today")["dealt_by"] == "host"
    [(first, last)] = site.sql("SELECT starts_on, ends_on FROM series WHERE name = 'Nine Holes'")
    assert site.sql("SELECT julianday(:last) - julianday(:first) + 1", first=first, last=last) == [(9,)]
