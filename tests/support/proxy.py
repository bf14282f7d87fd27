"""nginx as a plain process, with the shipped configuration."""

import os
import re
import subprocess
from contextlib import contextmanager, suppress

import httpx
import yaml

from tests.support.api import Api
from tests.support.needs import program
from tests.support.paths import ROOT
from tests.support.postgres import free_port
from tests.support.servers import wait_until

COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
NGINX_CONF = re.sub(
    r"include /etc/nginx/snippets/(.+);",
    lambda include: (ROOT / "deploy/nginx" / include[1]).read_text(),
    (ROOT / "deploy/nginx.conf").read_text(),
)


@contextmanager
def proxy_to(ports, folder, changes=()):
    """A stranger at a proxy whose nodes are on these ports, by name. Its output is in `folder / "proxy.log"`."""
    port, config = free_port(), NGINX_CONF
    nodes = {f"{name}:8000": f"127.0.0.1:{node_port}" for name, node_port in ports.items()}
    here = {"listen 8080": f"listen 127.0.0.1:{port}", "/tmp/": f"{folder}/"}
    for old, new in {**nodes, **here, **dict(changes)}.items():
        assert old in config
        config = config.replace(old, new)
    (folder / "nginx.conf").write_text(config)
    as_root = " user root;" if os.geteuid() == 0 else ""  # Otherwise its workers could not enter the folder.
    command = [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf", "-g", f"daemon off;{as_root}"]
    with (
        (folder / "proxy.log").open("a") as log,
        subprocess.Popen(command, stderr=log) as nginx,
        Api.at(f"http://127.0.0.1:{port}") as api,
    ):
        try:
            wait_until(lambda: nginx.poll() is not None or _status(api, "/healthz"))
            assert nginx.poll() is None, (folder / "proxy.log").read_text()
            yield api
        finally:
            nginx.terminate()


def is_ready(api):
    return _status(api, "/readyz") == 200


def _status(api, path):
    with suppress(httpx.TransportError):
        return api.http.get(path).status_code
