"""The process that `forking` forks servers from. It reads an order a line, and prints each master's id."""

# ruff: noqa: E402

from gevent import monkey

monkey.patch_all()  # Before the imports, as in a worker.

import gc
import json
import os
import sys

import fairdeal.runtime.storage.postgresql
import fairdeal.server.boot
import fairdeal.server.job_process  # noqa: F401
from fairdeal.server.installation import prepare
from fairdeal.server.master import Server, listen
from fairdeal.settings import Settings
from fairdeal.site.routes import assets
from tests.support.thrift import build_urls_cheaply


def serve(env, port, workers, log):
    os.setsid()
    print(os.getpid(), flush=True)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    os.environ.clear()
    os.environ.update(env)
    settings = Settings.from_environment(env)
    prepare(settings)
    Server(settings, listen("127.0.0.1", port), workers).run()


if __name__ == "__main__":
    build_urls_cheaply()
    assets()
    gc.freeze()
    fork, waitpid = monkey.get_original("os", ["fork", "waitpid"])
    for line in sys.stdin:
        if child := fork():
            waitpid(child, 0)
        elif fork():  # Twice, so that this process has no master to wait for.
            os._exit(0)
        else:
            serve(**json.loads(line))
