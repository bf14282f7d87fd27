def visit(site, api, ada, bob):
    path = "/v1/challenges/golf/today"
    game = ada.post(f"{path}/games")
    api.problem("GET", f"/v1/games/{game['id']}/record")
    site.set_clock("2026-01-31T09:32:10Z")
    ada.play_out(game)
    for address in (path, f"{path}/leaderboard", "/v1/challenges/golf"):
        ada.get(address)
