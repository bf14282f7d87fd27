"""A tour of every operation. Its replies are the spec's examples, and its database a release's fixture."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from fairdeal.server.installation import prepare
from fairdeal.solver import SolverPool
from tests.support.contract import find_operation
from tests.support.site import Site
from tests.support.tours import advice, feed, games, matches, players, series


def tour(site):
    """Gives the first request and replies of each operation, by status, and the player Ada."""
    api, examples = site.node(), {}

    def keep(response):
        request = response.request
        kept = examples.setdefault(find_operation(request.method, request.url.path)["operationId"], {})
        if request.content and response.is_success:
            kept.setdefault("request", json.loads(request.content))
        if response.headers.get("Content-Type", "").endswith(("/json", "+json")):
            kept.setdefault(str(response.status_code), json.loads(response.read()))

    api.http.event_hooks["response"].append(keep)
    site.set_clock("2026-01-31T09:30:00Z")
    ada, bob = api.sign_up("Ada"), api.sign_up("Bob")
    for feature in (players, games, advice, series, feed, matches):
        feature.visit(site, api, ada, bob)
    for suffix in ("", "/games", "/challenges", "/matches"):
        api.get(f"/v1/players/{ada.id}{suffix}", limit=1)
    bob.call("DELETE", "/v1/me")
    return examples, ada


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(SolverPool()) as solver,
        Site(Path(folder), f"sqlite:///{folder}/fairdeal.db", solver) as new_site,
    ):
        prepare(new_site.settings)
        captured = sorted(tour(new_site)[0].items())
    print("{\n" + ",\n".join(f"{json.dumps(name)}: {json.dumps(kept)}" for name, kept in captured) + "\n}")
