"""What a worker does once it has been patched."""

import gc
import logging
import threading

from flask import Flask

from fairdeal.app import create_app, create_node
from fairdeal.common.pacing import share_this_process
from fairdeal.runtime.web.observing import JsonFormatter
from fairdeal.runtime.web.timings import Timings
from fairdeal.server.housekeeping import keep_dealing, keep_delivering, keep_house
from fairdeal.settings import Settings


def boot(settings: Settings, timings: Timings) -> Flask:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("fairdeal").setLevel(logging.INFO)

    share_this_process()
    node = create_node(settings)
    for chore in (keep_house, keep_delivering, keep_dealing):
        threading.Thread(target=chore, args=[node], name=chore.__name__, daemon=True).start()
    app = create_app(node)
    app.extensions["timings"] = timings
    gc.freeze()  # A full collection would otherwise walk every imported module, and show in the slowest moves.
    gc.set_threshold(*gc.get_threshold()[:2], 100)  # It also walks every open stream, so make it ten times rarer.
    return app
