"""A pretend Debian machine in a folder, on which the operator's pages can be followed.

nginx, curl, the shipped files and the service are real. Every path and port is moved into the folder, and the programs
that would change this machine or call another are replaced. `systemctl` runs what the units say.
"""

import configparser
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import psutil

from tests.support.needs import program
from tests.support.paths import ROOT
from tests.support.postgres import free_port
from tests.support.servers import FAIRDEAL, environment, is_running, wait_until

DOMAIN = "cards.example.org"

_STAND_INS = {
    "apt-get": "",
    "useradd": "",
    "chown": "",
    "runuser": 'shift 3; exec "$@"',
    "install": 'exec /usr/bin/install $(echo "$@" | sed "s/-o fairdeal//")',
    "python3": 'mkdir -p "$3/bin"; ln -s "$MACHINE/stand-ins/pip" "$3/bin/pip"',
    "pip": f'test -f "$3"; ln -sf {FAIRDEAL} "$MACHINE/opt/fairdeal/bin/"',
    "certbot": """mkdir -p "$MACHINE/etc/letsencrypt/live/$6"; cd "$MACHINE/etc/letsencrypt/live/$6"
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj "/CN=$6" -addext \\
            "subjectAltName=DNS:$6,IP:127.0.0.1" -keyout privkey.pem -out fullchain.pem""",
    "nginx": 'exec /usr/sbin/nginx -e "$MACHINE/var/log/nginx/error.log" -c "$MACHINE/etc/nginx/nginx.conf" "$@"',
    # Whatever name curl is given, it reaches this machine's nginx.
    "curl": 'exec /usr/bin/curl --noproxy "*" --connect-to "::127.0.0.1:$HTTPS_PORT" --cacert "$CERTIFICATE" "$@"',
    "journalctl": 'cat "$MACHINE/journal"',
    "systemd-cat": 'cat >> "$MACHINE/journal"',
    "systemctl": f'cd {ROOT}; exec {sys.executable} -m tests.server.one_machine "$@"',
}


class Machine:
    def __init__(self, root):
        self.root, self.ports = root, {name: free_port() for name in (80, 443, 8000)}
        self.certificate = root / f"etc/letsencrypt/live/{DOMAIN}/fullchain.pem"
        for folder in ["etc/nginx/snippets", "etc/nginx/sites-enabled", "etc/systemd/system", "usr/local/bin", "run"]:
            (root / folder).mkdir(parents=True)
        for folder in ["var/log/nginx", "var/lib/nginx", "stand-ins"]:
            (root / folder).mkdir(parents=True)
        for name, script in _STAND_INS.items():
            (root / "stand-ins" / name).write_text(f"#!/bin/sh -e\n{script}\n")
            (root / "stand-ins" / name).chmod(0o755)
        program("nginx"), program("curl"), program("jq"), program("openssl")
        shutil.copy("/etc/nginx/mime.types", root / "etc/nginx")
        debians = (
            Path("/etc/nginx/nginx.conf")
            .read_text()
            .replace("user www-data;", "user root;" if os.geteuid() == 0 else "")
        )
        spools = "".join(
            f"{name}_temp_path /var/lib/nginx/{name};" for name in ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
        )
        (root / "etc/nginx/nginx.conf").write_text(self._moved(debians.replace("http {", "http {" + spools)))
        for name in ("deploy", "requirements"):
            shutil.copytree(ROOT / name, root / "clone" / name)
        for file in filter(Path.is_file, (root / "clone/deploy").rglob("*")):
            file.write_text(self._moved(file.read_text()))

    def run(self, script, **variables):
        path = os.pathsep.join([f"{self.root}/usr/local/bin", f"{self.root}/stand-ins", os.environ["PATH"]])
        env = {**environment(), "PATH": path, "MACHINE": str(self.root), **variables}
        env |= {"HTTPS_PORT": str(self.ports[443]), "CERTIFICATE": str(self.certificate)}
        done = subprocess.run(
            ["sh", "-ec", self._moved(script)], env=env, cwd=self.root / "clone", capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def close(self):
        self.run("systemctl stop fairdeal nginx")

    def _moved(self, text):
        text = re.sub(r"(?<![\w.}])/(etc|var|opt|run|usr/local)/", rf"{self.root}/\1/", text)
        text = re.sub(r" *listen \[::\].*\n", "", text)
        text = re.sub(r"listen (80|443)\b", lambda listen: f"listen 127.0.0.1:{self.ports[int(listen[1])]}", text)
        text = text.replace("127.0.0.1:8000", f"127.0.0.1:{self.ports[8000]}")
        text = text.replace("keepalive_timeout 4s", "keepalive_timeout 100ms")  # A node that stops waits for these.
        return text.replace("bin/fairdeal serve", f"bin/fairdeal serve --port {self.ports[8000]}")


def systemctl(root, verb, names):
    for name in (name for name in names if not name.startswith("-") and not name.endswith(".timer")):
        pid_file = root / f"run/{name}.pid"
        if verb in ("stop", "restart") and pid_file.exists():
            process = psutil.Process(int(pid_file.read_text()))
            family = [process, *process.children()]
            process.terminate()
            wait_until(lambda family=family: not any(map(is_running, family)))
            pid_file.unlink(missing_ok=True)
        if verb != "stop":
            _start(root, name, pid_file)


def _start(root, name, pid_file):
    with (root / "journal").open("a") as journal:
        output = {"stdout": journal, "stderr": journal, "stdin": subprocess.DEVNULL}
        if name == "nginx":
            subprocess.run(["nginx"], check=True, **output)
            return
        unit = configparser.ConfigParser()  # which reads %% as systemd does
        unit.read(root / f"etc/systemd/system/{name}.service")
        service = unit["Service"]
        env = os.environ | dict(
            line.split("=", 1) for line in Path(service["EnvironmentFile"]).read_text().splitlines()
        )
        commands = [
            shlex.split(service[key].replace("$$", "$")) for key in ("ExecStart", "ExecStartPost") if key in service
        ]
        if service.get("Type") == "oneshot":
            for command in commands:
                subprocess.run(command, env=env, check=True, **output)
        else:
            pid_file.write_text(str(subprocess.Popen(commands[0], env=env, cwd="/", **output).pid))


if __name__ == "__main__":
    systemctl(Path(os.environ["MACHINE"]), sys.argv[1], sys.argv[2:])
