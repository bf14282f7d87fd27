from itertools import product


def visit(site, api, ada, bob):
    path = "/v1/challenges/golf/today"
    game = ada.post(f"{path}/games")
    api.problem("GET", f"/v1/games/{game['id']}/record")
    site.advance_to("2026-01-31T09:32:10Z")
    ada.play_out(game)
    for address in (path, f"{path}/leaderboard", "/v1/challenges/golf"):
        ada.get(address)
    ada.get("/v1/me/stats")
    _hosted(site, api, ada, bob)


def _hosted(site, api, ada, bob):
    terms = {"name": "Riverside Club", "variant": "golf", "tz": "Asia/Phnom_Penh", "invite_only": True}
    site.advance_to("2026-01-30T09:30:00Z")
    path = f"/v1/series/{ada.post('/v1/series', terms)['id']}"
    ada.call("PATCH", path, {"public": True})
    bob.problem("GET", f"{path}/challenges")
    bob.post(f"{path}/join", {"invite": ada.post(f"{path}/invite")["invite"]})
    ada.call("PUT", f"{path}/challenges/today", {"deal": {"seed": "hello"}, "allow_guessable": True})
    ada.call("DELETE", f"{path}/challenges/2026-02-01")
    game = bob.resign(bob.move(bob.move(bob.post(f"{path}/challenges/today/games"), "draw"), "2H-waste"))
    ada.call("PUT", f"/v1/games/{game['id']}/exclusion", {"reason": "Played on a friend's account."})
    ada.call("DELETE", f"/v1/games/{game['id']}/exclusion")
    site.advance_to("2026-01-31T09:32:10Z")
    day = "/challenges/2026-01-30"
    for suffix in ("", "/members", "/standings", day, "/challenges", f"{day}/leaderboard", f"{day}/games"):
        ada.get(path + suffix)
    ada.call("GET", f"{path}{day}/bundle")
    ada.get(f"{path}/members/{bob.id}/luck")
    _season(site, ada, bob, path)
    for method, suffix in product(("PUT", "DELETE"), (f"cohosts/{bob.id}", f"members/{bob.id}/hidden-name")):
        ada.call(method, f"{path}/{suffix}")
    for method in ("DELETE", "PUT"):
        ada.call(method, f"{path}/members/{bob.id}")
    bob.post(f"{path}/leave")
    api.get("/v1/series", limit=1)
    ada.get("/v1/me/series", limit=1)


def _season(site, ada, bob, path):
    exclusion = f"{path}/members/{bob.id}/exclusion"
    ada.call("PUT", exclusion, {"period": "2026-01", "reason": "Plays with two accounts."})
    ada.get(f"{path}/exclusions")
    bob.get("/v1/me/exclusions")
    ada.get(f"{path}/standings/exclusions", period="2026-01")
    ada.call("DELETE", f"{exclusion}?period=2026-01")
    ada.get(f"{path}/results/{bob.id}")
    ada.get(f"{path}/activity", period="2026-01")
    ada.get(f"{path}/feed", limit=2)

    site.advance_to("2026-01-30T09:30:00Z")
    terms = {
        "name": "Prize",
        "variant": "golf",
        "ends_on": "2026-01-30",
        "own_shuffle": True,
        "place_expired": True,
        "best": 20,
    }
    prize = f"/v1/series/{ada.post('/v1/series', terms)['id']}"
    bob.move(bob.post(f"{prize}/challenges/today/games", {"nonce": "5f1c9e0a7b3d4c68a2e4f6081b3d5f79"}), "draw")
    site.advance_to("2026-01-31T09:32:10Z")
    ada.call("GET", f"{prize}/standings/bundle")
    bob.call("GET", f"{prize}/results/me/proof?period=all")
