"""Creates the application in a gunicorn worker, after gevent has monkey-patched it."""

import gc

from flask import Flask

from fairdeal.app import create_app, create_node
from fairdeal.common.pacing import share_this_process
from fairdeal.runtime.timings import Timings
from fairdeal.runtime.web.observing import log_as_json
from fairdeal.settings import Settings


def boot(settings: Settings, timings: Timings) -> Flask:
    log_as_json()
    share_this_process()
    node = create_node(settings)
    app = create_app(node)
    app.extensions["timings"] = timings
    # Exempt start-up objects from garbage collection, or each full collection would walk them all and delay moves.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 100)  # A full collection also walks every open stream, so make it rare.
    return app
