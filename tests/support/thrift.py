"""Spares the tests work that checks nothing."""

import os
import shutil
import sys
import tempfile

from werkzeug.routing import Rule

_MEMORY = "/dev/shm"


def spare_needless_work():
    # The tests start hundreds of processes, and each would compile the project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False

    # Compiling `url_for` for every route is nine tenths of making an app, and each test makes its own.
    compile_now = Rule._compile_builder

    def compile_when_used(_, append_unknown=True):
        return lambda rule, *values, **named: compile_now(rule, append_unknown)(rule, *values, **named)

    Rule._compile_builder = compile_when_used


def quick_folder():
    """A temporary folder, in memory if there is room, so that no commit waits for a disk. No test cuts the power."""
    has_room = os.access(_MEMORY, os.W_OK) and shutil.disk_usage(_MEMORY).free > 2**29
    return tempfile.TemporaryDirectory(prefix="fairdeal-", dir=_MEMORY if has_room else None)
