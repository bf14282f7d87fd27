"""Spares the tests work that checks nothing."""

import gc
import os
import shutil
import sys
import tempfile

from sqlalchemy import Engine
from werkzeug.routing import Rule

_MEMORY = "/dev/shm"


def spare_needless_work():
    gc.set_threshold(20_000)
    # The tests start hundreds of processes, and each would compile the project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False

    _compile_urls_when_used()
    _share_compiled_sql()


def _compile_urls_when_used():
    # Compiling `url_for` for every route is nine tenths of making an app, and each test makes its own.
    compile_now = Rule._compile_builder

    def compile_when_used(_, append_unknown=True):
        return lambda rule, *values, **named: compile_now(rule, append_unknown)(rule, *values, **named)

    Rule._compile_builder = compile_when_used


class _CompiledSql(dict):
    """SQLAlchemy keys what it compiles by the engine's own dialect object. Here the dialect's name stands for that."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def _share_compiled_sql():
    # Each test has engines of its own, which would compile the same statements again.
    Engine._execution_options = Engine._execution_options.union({"compiled_cache": _CompiledSql()})


def quick_folder():
    """A temporary folder, in memory if there is room, so that no commit waits for a disk. No test cuts the power."""
    has_room = os.access(_MEMORY, os.W_OK) and shutil.disk_usage(_MEMORY).free > 2**29
    return tempfile.TemporaryDirectory(prefix="fairdeal-", dir=_MEMORY if has_room else None)
