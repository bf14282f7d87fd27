def visit(site, api, ada, bob):
    game = ada.move(ada.deal(deal={"seed": "hello"}), "draw", "2H-waste")
    path = f"/v1/games/{game['id']}"
    ada.get(f"{path}/hint")
    ada.get(f"{path}/advice")
    ada.resign(ada.undo(game))
    api.get(f"{path}/analysis")
    api.get(f"{path}/review")
