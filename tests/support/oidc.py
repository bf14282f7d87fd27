"""OpenID providers on loopback: a real one, and a stand-in that needs no Node.js."""

import json
import secrets
import subprocess
import threading
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.needs import program

AUDIENCE = "the-gazette"
_SECRET, _CALLBACK = "for-tests", "http://127.0.0.1/never-visited"


class _Signer(ExitStack):
    def make_key(self):
        self.key, self.key_id = rsa.generate_private_key(65537, 2048), secrets.token_hex(4)

    def jwk(self, key):
        return {**jwt.algorithms.RSAAlgorithm.to_jwk(key, as_dict=True), "kid": self.key_id}

    @property
    def settings(self):
        """For `site.node`, `site.serve` or `environment`."""
        return {"oidc_issuer": self.url, "oidc_audience": AUDIENCE}

    def sign(self, key=None, algorithm="RS256", header=(), **changes):
        """An ID token made by hand. A claim that is changed to None is left out."""
        now = int(time.time())
        claims = {"iss": self.url, "aud": AUDIENCE, "sub": "reader", "iat": now, "exp": now + 600, **changes}
        payload = json.dumps({name: value for name, value in claims.items() if value is not None}).encode()
        key = None if algorithm == "none" else key or self.key
        return jwt.api_jws.encode(payload, key, algorithm, {"kid": self.key_id, **dict(header)})


class Provider(_Signer):
    """npm's `oidc-provider`. The `provider` fixture is one that a module's tests share."""

    def __init__(self):
        super().__init__()
        command = [program("node"), Path(__file__).with_name("oidc-provider.js")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.url = f"http://127.0.0.1:{int(self.enter_context(subprocess.Popen(command, **pipes)).stdout.readline())}"
        self._http = self.enter_context(httpx.Client(base_url=self.url, timeout=60, verify=False, trust_env=False))
        self.rotate_key()

    def rotate_key(self):
        """Sign with a new key, and withdraw the old one."""
        self.make_key()
        clients = [
            {"client_id": name, "client_secret": _SECRET, "redirect_uris": [_CALLBACK]} for name in (AUDIENCE, "other")
        ]
        self.control(configuration={"keys": [self.jwk(self.key)], "clients": clients})

    def control(self, **changes):
        """Set `hangs`, or `fetches`, the count of times that its keys were asked for. Gives both."""
        return self._http.post("/control", json=changes).json()

    def log_in(self, subject, client=AUDIENCE):
        """The ID token that a site gets at the end of the authorization code flow."""
        self._http.cookies.clear()
        asked = {"client_id": client, "response_type": "code", "scope": "openid", "redirect_uri": _CALLBACK}
        address = httpx.URL("/auth", params={**asked, "login_hint": subject})
        while not str(address).startswith(_CALLBACK):
            address = self._http.get(address).next_request.url
        form = {"grant_type": "authorization_code", "code": address.params["code"], "redirect_uri": _CALLBACK}
        return self._http.post("/token", data=form, auth=(client, _SECRET)).json()["id_token"]


class StandIn(_Signer):
    """Publishes a key, and nothing else."""

    def __init__(self):
        super().__init__()
        self.make_key()

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + json.dumps(published).encode())

        server = self.enter_context(HTTPServer(("127.0.0.1", 0), Handler))
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.published = published = {
            "issuer": self.url,
            "jwks_uri": self.url,
            "keys": [self.jwk(self.key.public_key())],
        }
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        self.callback(server.shutdown)
