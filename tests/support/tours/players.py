from tests.support.api import Api
from tests.support.oidc import StandIn


def visit(site, api, ada, bob):
    api.problem("GET", "/v1/me")
    ada.get("/v1/me")
    ada.call("PATCH", "/v1/me", {"name": "Ada"})
    ada.get("/v1/me/tokens")
    ada.call("DELETE", f"/v1/me/tokens/{ada.post('/v1/me/tokens', {'expires_in_s': 3600, 'label': 'Tablet'})['id']}")
    code = ada.post("/v1/me/pairings")["code"]
    api.post("/v1/pairings", {"code": code})
    api.problem("POST", "/v1/pairings", {"code": code})
    api.problem("GET", "/v1/me/export")

    operator = Api(site.node(admin_key="admin").http, "admin")
    operator.http.event_hooks = api.http.event_hooks
    path = f"/v1/admin/players/{operator.post('/v1/players', {'name': 'Cy', 'external_id': 'user-1042'})['id']}"
    operator.get("/v1/admin/players", external_id="user-1042")
    operator.call("PATCH", path, {"name": "Player 1042"})
    operator.problem("GET", "/v1/admin/players/nobody/export")
    operator.call("DELETE", f"{path}/tokens")
    operator.call("DELETE", path)

    with StandIn() as issuer:
        reader = site.node(**issuer.settings)
        reader.http.event_hooks = api.http.event_hooks
        reader.post("/v1/sign-ins", {"id_token": issuer.sign(sub="user-2077"), "name": "Dee"})
        reader.problem("POST", "/v1/sign-ins", {"id_token": issuer.sign(aud="another-site")})
