"""Spares the tests work that checks nothing."""

import gc
import os
import sys

from werkzeug.routing import Rule

# The tests start hundreds of processes, and each would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

_compile_builder = Rule._compile_builder


def _compile_builder_when_used(_, append_unknown=True):
    """Compiling `url_for` for every route is nine tenths of making an app, and each test makes its own."""
    return lambda rule, *values, **named: _compile_builder(rule, append_unknown)(rule, *values, **named)


Rule._compile_builder = _compile_builder_when_used


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would walk every module and test.
