from tests.support.matches import host


def visit(site, api, ada, bob):
    path = host(ada, public=True, time_limit_s=600)
    api.get("/v1/matches")
    bob.post(f"{path}/join")
    ada.post(f"{path}/start")
    game = ada.post(f"{path}/games")
    site.set_clock("2026-01-31T09:33:45Z")
    ada.play_out(game)
    api.get(path)
    bob.post(f"{path}/leave")
    api.call("GET", f"{path}/events")
    ada.post(f"{path}/rematch")
