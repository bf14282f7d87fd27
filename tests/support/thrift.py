"""Spares the tests work that checks nothing."""

import gc
import os
import shutil
import sys
import tempfile

from httpx import Cookies
from sqlalchemy import Engine
from werkzeug.routing import Rule

_MEMORY = "/dev/shm"
_PARSED_PARTS = ("_converters", "_trace", "_parts", "_build", "_build_unknown", "arguments")


def spare_needless_work():
    gc.set_threshold(20_000)
    # The tests start hundreds of processes, and each would compile the project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False

    build_urls_cheaply()
    _look_only_for_cookies_that_were_set()
    _share_compiled_sql()


def build_urls_cheaply():
    # Compiling `url_for` for every route is nine tenths of making an app, and each test makes its own.
    compile_now = Rule._compile_builder

    def compile_when_used(_, append_unknown=True):
        return lambda rule, *values, **named: compile_now(rule, append_unknown)(rule, *values, **named)

    # Half of the rest is parsing the same routes again.
    parse_now, parsed = Rule.compile, {}

    def parse_once(rule):
        key = (rule.rule, rule.merge_slashes, rule.subdomain)
        if key not in parsed:
            parse_now(rule)
            parsed[key] = {name: getattr(rule, name) for name in _PARSED_PARTS}
        vars(rule).update(parsed[key])

    Rule._compile_builder, Rule.compile = compile_when_used, parse_once


def _look_only_for_cookies_that_were_set():
    extract = Cookies.extract_cookies
    Cookies.extract_cookies = lambda jar, reply: extract(jar, reply) if "Set-Cookie" in reply.headers else None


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
