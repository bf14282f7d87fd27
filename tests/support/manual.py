"""Reading the manual's examples and tables. A page is named by its path from the repository's root."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(language, *pages):
    found = [block for page in pages for block in re.findall(f"(?s)```(?:{language})\n(.*?)```", text_of(page))]
    assert found, f"No {language} example is in {pages}"
    return found


def example(page, containing, server):
    block = next(block for block in blocks(r"\w+", page) if containing in block)
    return block.replace("http://127.0.0.1:8000", server.url)


def table(page, first_heading):
    """The cells of each row, in the table whose first column has this heading."""
    rows = re.search(rf"(?m)^\| {re.escape(first_heading)} \|.*\n.*\n((?:\|.*\n)+)", text_of(page))[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows.splitlines()]


def output_of(*command):
    env = {**os.environ, "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    return subprocess.check_output(command, env=env, text=True)
