from tests.support.matches import ask, concede, host, pair, path_of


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

    for minute, name in enumerate(("Cy", "Di", "Ed", "Flo", "Gus"), start=34):
        rival = api.sign_up(name)
        for second in ("00", "15"):  # Long enough a wait for any ratings to meet.
            site.set_clock(f"2026-01-31T09:{minute}:{second}Z")
            ask(rival)
        concede(path_of(ask(ada)), rival, ada)
    api.get("/v1/ratings/golf")

    path = pair(bob, api.sign_up("Hal"))
    bob.post(f"{path}/games")
    site.set_clock("2026-01-31T09:38:30Z")
    bob.post(f"{path}/call-off")
