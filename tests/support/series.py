"""Series whose host puts a known deal, so that attempts end just as a test wants with no solver."""

import json

from tests.support import vectors
from tests.support.api import Api

ADMIN_KEY, SIGNUP_KEY = "root", "sesame"
DEAL, LINE = vectors.won_game("golf")


def admin_of(site):
    return Api(site.node(admin_key=ADMIN_KEY).http, ADMIN_KEY)


def host_series(player, **terms):
    """A series of Golf, as its path. Unless `terms` differ it has one deal for all, and expired attempts miss out."""
    terms = {"own_shuffle": False, "place_expired": False, **terms}
    return f"/v1/series/{player.post('/v1/series', {'name': 'Club', 'variant': 'golf', **terms})['id']}"


def change(player, method, path, body=None):
    response = player.call(method, path, body)
    assert response.is_success, response.text
    return response.json() if response.content else None


def picked(deal=DEAL):
    return {"deal": deal, "allow_guessable": True}


def put_deal(host, path, day="today", deal=DEAL):
    return change(host, "PUT", f"{path}/challenges/{day}", picked(deal))


def start(player, path, day="today"):
    return player.post(f"{path}/challenges/{day}/games")


def follow_line(player, game, moves):
    """Play so many moves of the winning line, in batches that end at each draw."""
    batch = []
    for number, move in enumerate(LINE[:moves], start=1):
        batch.append(move)
        if move == "draw" or number == min(moves, len(LINE)):
            game, batch = player.move(game, *batch), []
    return game


def play(player, path, day="today", *, moves=0):
    return player.resign(follow_line(player, start(player, path, day), moves))


def exclude(host, game, reason="Had help"):
    change(host, "PUT", f"/v1/games/{game['id']}/exclusion", {"reason": reason})


def table(viewer, path, **query):
    """The standings, as rank, name, total, played, won and streak."""
    rows = viewer.all_items(f"{path}/standings", **query)
    return [
        (row["rank"], row["player"]["name"], row["total"], row["played"], row["won"], row["streak"]) for row in rows
    ]


def assert_audited(site):
    audit = site.command("audit")
    assert audit.exit_code == 0, audit.output


def download(viewer, path, **query):
    """The lines of a bundle or of a table's proof."""
    response = viewer.call("GET", path, params=query)
    assert response.is_success, response.text
    return [json.loads(line) for line in response.content.splitlines()]


def verified(site, viewer, *files, arguments=()):
    """What `fairdeal verify --json` says of each file, given as its lines."""
    keys = site.folder / "trusted.json"
    keys.write_text(json.dumps(viewer.get("/v1/keys")))
    paths = [site.folder / f"{number}.ndjson" for number in range(len(files))]
    for path, lines in zip(paths, files, strict=True):
        path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    result = site.command("verify", "--json", "--keys", keys, *arguments, *paths)
    audits = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.exit_code == 0) == all(audit["valid"] for audit in audits)
    return audits
