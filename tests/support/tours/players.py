def visit(site, api, ada, bob):
    api.problem("GET", "/v1/me")
    ada.get("/v1/me")
    ada.call("PATCH", "/v1/me", {"name": "Ada"})
    ada.get("/v1/me/tokens")
    ada.call("DELETE", f"/v1/me/tokens/{ada.post('/v1/me/tokens', {'expires_in_s': 3600})['id']}")
    code = ada.post("/v1/me/pairings")["code"]
    api.post("/v1/pairings", {"code": code})
    api.problem("POST", "/v1/pairings", {"code": code})
