"""Other people's tools make working clients out of openapi.yaml alone."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import vectors
from tests.support.contract import SPEC_FILE
from tests.support.needs import program, require

HERE = Path(__file__).parent
NODE_MODULES = HERE.parents[2] / "node_modules"
DEAL, MOVES = vectors.won_game("golf")
WON = f"unreadable_move won {len(MOVES)}\n"


def run(folder, *command):
    """What a command printed. It must succeed, and warn of nothing."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = {**os.environ, "PATH": path, "NO_COLOR": "1", "FORCE_COLOR": "0"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    assert "warn" not in done.stdout.lower()
    return done.stdout


def test_openapi_python_client(server, tmp_path):
    (tmp_path / "config.yaml").write_text("content_type_overrides: {application/x-ndjson: text/plain}")
    options = ["--config", "config.yaml", "--meta", "none", "--output-path", "generated", "--fail-on-warning"]
    run(tmp_path, "openapi-python-client", "generate", "--path", SPEC_FILE, *options)
    script = shutil.copy(HERE / "play_golf.py", tmp_path)
    assert run(tmp_path, sys.executable, script, server.url, DEAL["pysol"], *MOVES) == WON


def test_openapi_typescript(server, tmp_path):
    node = program("node")
    require((NODE_MODULES / "openapi-typescript").is_dir(), "the npm packages are not installed (run npm ci)")
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    run(tmp_path, NODE_MODULES / ".bin/openapi-typescript", SPEC_FILE, "--output", "generated.ts")
    script = shutil.copy(HERE / "play_golf.mts", tmp_path)
    options = ["--strict", "--module", "nodenext", "--target", "es2022", "--skipLibCheck"]  # Ours is not a .d.ts.
    run(tmp_path, NODE_MODULES / ".bin/tsc", *options, script)
    assert run(tmp_path, node, "play_golf.mjs", server.url, DEAL["pysol"], *MOVES) == WON
