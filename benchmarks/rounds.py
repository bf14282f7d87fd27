"""What benchmarks/growth.py times: a round of the API, the whole downloads, the Python library and the commands."""

from datetime import UTC, datetime, timedelta

from fairdeal.engine import State, rules_for
from fairdeal.runtime.storage.database import new_id
from fairdeal_client import Client
from tests.support.matches import ask, concede, host, pair, path_of
from tests.support.series import change, host_series, put_deal
from tests.support.servers import wait_until

PAGE = {"limit": 10}


def api_round(stage):
    """Every operation but the whole downloads. Each round has new players, so it can be repeated."""
    ada, bob = stage.api.sign_up("Ada"), stage.api.sign_up("Bob")
    for visit in (_games, _playing_a_series, _reading_a_series, _hosting, _matches, _profiles, _accounts):
        visit(stage, ada, bob)


def _games(stage, ada, _):
    game = ada.move(ada.deal(deal={"seed": stage.seed}), "draw")
    path = f"/v1/games/{game['id']}"
    for suffix in ("", "/moves", "/hint", "/advice"):
        ada.get(path + suffix)
    ada.get(path, at=0)
    ada.resign(ada.undo(game))
    for suffix in ("/analysis", "/review", "/events"):
        ada.call("GET", path + suffix)
    ada.post("/v1/audits", ada.get(f"{path}/record"))
    ada.get("/v1/variants")
    ada.get("/v1/keys")


def long_game(stage, version):
    """Gives what makes one more move in a game of Yukon that has reached an even version."""
    player, (deal, to_and_fro) = stage.api.sign_up(), _endless_game()
    game = player.deal("yukon", deal=deal)
    while left := version - game["version"]:
        game = player.move(game, *to_and_fro * (min(left, 500) // 2))
    return lambda: game.update(player.move(game, to_and_fro[game["version"] % 2]))


def _endless_game():
    """A deal, and two moves that can be played by turns for ever."""
    for number in range(1, 100):
        start = State.deal(rules_for("yukon"), deal := {"pysol": str(number)})
        for there in (start.move(str(move)) for move in start.legal_moves()):
            for back in (there.move(str(move)) for move in there.legal_moves()):
                if back.position == start.position:
                    return deal, [there.action, back.action]
    raise LookupError("none of these deals has such a pair")


def _playing_a_series(stage, ada, bob):
    bob.post(f"{stage.paper}/join")
    bob.post(f"{stage.paper}/leave")
    for today in ("/v1/challenges/golf/today", f"{stage.paper}/challenges/today"):
        ada.get(today)
        stage.attempt = ada.resign(ada.move(ada.post(f"{today}/games", {"nonce": "5f" * 16}), "draw"))
        ada.get(today.removesuffix("/today"), **PAGE)
        _pages(ada, f"{today}/leaderboard", around=ada.id)


def _pages(viewer, path, around, **query):
    """The top page, the page around a player near the bottom, and the page after the top."""
    top = viewer.get(path, **query, **PAGE)
    viewer.get(path, **query, around=around, **PAGE)
    viewer.get(path, **query, cursor=top["next"], **PAGE)


def _reading_a_series(stage, ada, _):
    """With a token, since a worker would give a stranger the reply that it has kept."""
    paper, reader = stage.paper, stage.reader
    ada.get(paper)
    ada.get("/v1/series", **PAGE)
    ada.get("/v1/me/series", **PAGE)
    ada.get("/v1/me/exclusions")
    _pages(ada, f"{paper}/standings", around=ada.id)
    _pages(ada, f"{paper}/standings", around=reader.id, period=stage.month)
    reader.get(f"{paper}/standings/exclusions", period=stage.month, **PAGE)
    reader.get(f"{paper}/results/me", period=stage.month)
    reader.call("GET", f"{paper}/results/me/proof", params={"period": stage.month})


def _hosting(stage, ada, bob):
    paper, editor, today = stage.paper, stage.host, datetime.now(UTC).date()
    for suffix in ("/members", "/exclusions", "/feed"):
        editor.get(paper + suffix, **PAGE)
    for query in ({}, {"excluded": "true"}, {"excluded": "false"}):
        editor.get(f"{paper}/challenges/{stage.day}/games", **query, **PAGE)
    editor.get(f"{paper}/activity")
    editor.get(f"{paper}/activity", period=stage.month)
    luck = f"{paper}/members/{stage.reader.id}/luck?period={stage.month}"
    wait_until(lambda: editor.call("GET", luck).is_success)  # It is busy until each game has its review.
    change(editor, "PATCH", paper, {"name": f"Paper {new_id()}"})
    member, period = f"{paper}/members/{ada.id}", f"{today:%Y-%m}"
    for path, body, query in (
        (f"/v1/games/{stage.attempt['id']}/exclusion", {"reason": "Had help"}, ""),
        (f"{member}/exclusion", {"period": period, "reason": "Had help"}, f"?period={period}"),
        (f"{member}/hidden-name", None, ""),
        (f"{paper}/cohosts/{ada.id}", None, ""),
        (f"{paper}/members/{bob.id}", None, ""),
    ):
        change(editor, "PUT", path, body)
        change(editor, "DELETE", path + query)

    webhook = f"{paper}/webhooks/{editor.post(f'{paper}/webhooks', {'url': stage.receiver.url})['id']}"
    editor.post(f"{webhook}/test")
    editor.post(f"{webhook}/resume")
    editor.get(f"{paper}/webhooks")
    change(editor, "DELETE", webhook)

    club, later = host_series(bob, invite_only=True), today + timedelta(2)
    bob.post(f"{club}/invite")
    put_deal(bob, club, later)
    change(bob, "DELETE", f"{club}/challenges/{later}")


def _matches(stage, ada, bob):
    path = host(ada, public=True)
    bob.get("/v1/matches")
    bob.post(f"{path}/join")
    ada.post(f"{path}/start")
    ada.get(path)
    concede(path, bob, ada)
    ada.call("GET", f"{path}/events")
    ada.post(f"{path_of(ada.post(f'{path}/rematch'))}/leave")
    concede(pair(ada, bob), bob, ada)
    _pages(ada, "/v1/ratings/golf", around=stage.low_rated_id)


def calling_off(stage):
    """Gives what to call once the opponent's time to come has passed."""
    keen, absent = stage.api.sign_up(), stage.api.sign_up()
    ask(absent, "yukon")
    path = path_of(ask(keen, "yukon"))
    keen.post(f"{path}/games")
    return lambda: keen.call("POST", f"{path}/call-off").is_success


def _profiles(_, ada, __):
    for suffix in ("", "/games", "/challenges", "/matches"):
        ada.get(f"/v1/players/{ada.id}{suffix}", **PAGE if suffix else {})
    ada.get("/v1/me/stats")


def _accounts(stage, ada, bob):
    admin, player = stage.admin, f"/v1/admin/players/{ada.id}"
    ada.get("/v1/me")
    change(ada, "PATCH", "/v1/me", {"name": "Ada L."})
    change(ada, "DELETE", f"/v1/me/tokens/{ada.post('/v1/me/tokens', {})['id']}")
    ada.get("/v1/me/tokens")
    stage.api.post("/v1/pairings", {"code": ada.post("/v1/me/pairings")["code"]})
    stage.sign_in_api.post("/v1/sign-ins", {"id_token": stage.issuer.sign(sub=new_id())})
    ada.call("GET", "/v1/me/export")
    change(bob, "DELETE", "/v1/me")
    admin.get("/v1/admin/players", name="Reader")
    admin.call("GET", f"{player}/export")
    change(admin, "PATCH", player, {"banned": True})
    change(admin, "DELETE", f"{player}/tokens")
    change(admin, "DELETE", player)
    for path in ("/metrics", "/healthz"):
        admin.call("GET", path)


def whole_reads(stage):
    """These go through everybody's rows by their nature."""
    paper, editor = stage.paper, stage.host
    day = f"{paper}/challenges/{stage.day}"
    for path in (f"{day}/leaderboard?", f"{day}/games?", f"{paper}/standings?period={stage.month}&"):
        editor.call("GET", f"{path}format=csv")
    for path in (f"{day}/bundle", f"{paper}/standings/bundle?period={stage.month}"):
        editor.call("GET", path)
    stage.admin.get("/v1/admin/players", search="read")


def python_round(stage):
    series_id, timed = stage.paper.split("/")[-1], stage.timed
    with Client(stage.server.url) as client:
        client.token = timed(client.create_player, "Ada")["token"]
        challenge = timed(client.get_series_challenge, series_id)
        game = timed(client.play_moves, timed(client.attempt_challenge, challenge), "draw")
        timed(client.resign_game, game["id"])
        timed(client.get_table, series_id, stage.month)
        timed(client.get_results, series_id)
        timed(client.get_place_proof, series_id, stage.reader.id, stage.month)
        game = timed(client.resign_game, timed(client.create_game, "golf")["id"])
        timed(client.verify_record, timed(client.get_record, game["id"]))


def quick_commands(stage):
    """The arguments of each command whose work is the same in any installation."""
    url = stage.server.url
    yield "verify", "--keys", url, f"{url}{stage.paper}/results/{stage.reader.id}/proof?period={stage.month}"
    yield "solve", "golf", "--seed", stage.seed
    yield ("openapi",)
    yield ("migrate",)
    yield "ban", stage.host.id
    yield ("invite",)
    old_key_id = stage.api.get("/v1/keys")["keys"][0]["kid"]
    yield "keys", "rotate"
    yield "keys", "revoke", "--", old_key_id
