"""The JavaScript client, as Node.js and TypeScript users get it."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest
import yaml

from tests.support.contract import SPEC_FILE
from tests.support.needs import program, require
from tests.support.vectors import won_game

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
TSC = ROOT / "node_modules/.bin/tsc"
READERS = {"text/event-stream": "watch", "application/x-ndjson": "lines"}

WALK = """import { Fairdeal } from "fairdeal-client";
type Known<T> = 0 extends 1 & T ? never : [T] extends [never] ? never : unknown;
const known = <T,>(reply: T, _: Known<T>) => reply;
const api = new Fairdeal("http://fairdeal.test", {
  fetch: async (url, init) => (console.log(init?.method, url), new Response(null, { status: 204 })),
});
"""


def run(folder, *command, **env):
    done = subprocess.run(command, cwd=folder, env={**os.environ, **env}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def operations():
    """Each operation as the request that it is, and a line of TypeScript that should make it."""
    for path, item in yaml.load(SPEC_FILE.read_text("utf-8"), yaml.CSafeLoader)["paths"].items():
        for method in item.keys() - {"parameters"}:
            operation = item[method]
            params = {
                each["name"]: each["schema"].get("enum", ["x"])[0]
                for each in item.get("parameters", []) + operation.get("parameters", [])
                if each.get("required")
            }
            query = urlencode({name: value for name, value in params.items() if f"{{{name}}}" not in path})
            request = f"{method.upper()} http://fairdeal.test{path.format(**params)}?{query}".rstrip("?")
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                params["body"] = body.get("example", {})  # tsc refuses that if the route needs a field.
            media = operation["responses"].get("200", {}).get("content", {})
            reader = next((name for kind, name in READERS.items() if kind in media), None)
            call = f"api.{reader or method}({json.dumps(path)}, {json.dumps(params)}){'.next()' if reader else ''}"
            yield request, f"known(await {call}, true);\n"


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """A project that has installed the packed client and nothing else, and has passed `tsc --strict`."""
    npm, folder = program("npm"), tmp_path_factory.mktemp("project")
    require(TSC.exists(), "the npm packages are not installed (run npm ci)")
    packed = run(folder, npm, "pack", "--silent", "--offline", ROOT / "clients/js").strip()
    (folder / "package.json").write_text('{"type": "module"}')
    run(folder, npm, "install", "--offline", "--no-audit", "--no-fund", f"./{packed}")
    shutil.copy(HERE / "win.mts", folder)
    (folder / "walk.mts").write_text(WALK + "".join(line for _, line in operations()))
    options = ["--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2022"]
    run(folder, TSC, *options, "win.mts", "walk.mts")
    return folder


def test_the_packed_client_wins_through_dropped_hanging_and_repeated_requests(elsewhere, server):
    deal, moves = won_game("golf")
    node = program("node")
    with subprocess.Popen([node, HERE / "bad-network.js", server.url], stdout=subprocess.PIPE, text=True) as proxy:
        try:
            printed = run(elsewhere, node, "win.mjs", proxy.stdout.readline().strip(), deal["pysol"], *moves)
        finally:
            proxy.terminate()
        faults = set(proxy.stdout.read().splitlines())
    assert json.loads(printed) == ["unreadable_move", "won", moves, 1, True]
    assert faults == {"drop the request", "drop the reply", "cut the reply", "hang", "repeat", "502"}


def test_every_operation_of_the_spec_can_be_called_with_its_types(elsewhere):
    made = run(elsewhere, program("node"), "walk.mjs").splitlines()
    assert sorted(made) == sorted(request for request, _ in operations())


def test_it_has_no_dependency(elsewhere):
    assert [path.name for path in (elsewhere / "node_modules").glob("[!.]*")] == ["fairdeal-client"]


def test_sessions_streams_and_retries(server):
    printed = run(HERE, program("node"), "--test-reporter=tap", "library.test.js", FAIRDEAL_URL=server.url)
    assert re.search(r"# pass [1-9]\d*\n# fail 0\n# cancelled 0\n# skipped 0", printed)
