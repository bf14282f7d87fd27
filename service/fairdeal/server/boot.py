"""What a worker does once it has been patched."""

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
    gc.freeze()  # A full collection would otherwise walk every imported module, and show in the slowest moves.
    gc.set_threshold(*gc.get_threshold()[:2], 100)  # A full collection also walks every open stream, so make it rare.
    return app
