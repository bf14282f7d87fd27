"""The last release, taken from git, to run beside this checkout."""

import compileall
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

from tests.support.paths import ROOT

RELEASE, RELEASE_COMMIT = "1.2.0", "a9425f1"


@contextmanager
def released_source():
    with tempfile.TemporaryDirectory(prefix="fairdeal-release-") as folder:
        archive = f"{folder}/source.tar"
        subprocess.run(["git", "archive", "-o", archive, RELEASE_COMMIT, "service", "clients"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        compileall.compile_dir(folder, quiet=1)
        yield folder


def running(source, env):
    """An environment in which `python -m fairdeal` is the one in a source folder."""
    return {**env, "PYTHONPATH": f"{source}/service:{source}/clients/python"}
