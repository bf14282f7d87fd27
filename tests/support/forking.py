"""Servers that start much sooner, because they are forked from a process that has done the importing.

They are real gunicorn, and their workers run what `fairdeal serve`'s do. Their master differs in being patched by
gevent, so whatever tests starting, signals or exit codes needs a plain `Server`.
"""

import atexit
import json
import subprocess
import sys
from functools import cache

import psutil

from tests.support.paths import ROOT
from tests.support.servers import Server, is_running


class ForkedServer(Server):
    def launch(self):
        self._log.touch()
        order = {"env": self.env, "port": self.port, "workers": self._workers, "log": str(self._log)}
        print(json.dumps(order), file=_parent().stdin, flush=True)
        self.process = _Orphan(int(_parent().stdout.readline()))


class _Orphan(psutil.Process):
    """As much of `Popen` as can be had for a process that is not our child."""

    def poll(self):
        return None if is_running(self) else "ended"


@cache
def _parent():
    command = [sys.executable, "-m", "tests.support.fork_parent"]
    parent = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(parent.communicate)
    return parent
