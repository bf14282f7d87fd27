"""Settings, all from the environment."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


class SetupError(Exception):
    """A configuration problem that the operator must fix. The message is one line that says what is wrong."""


@dataclass(frozen=True)
class Settings:
    database_url: str = field(repr=False)
    key_file: Path
    cors_origins: tuple[str, ...] = ("*",)
    rate_limits: bool = True
    trusted_proxies: int = 0
    signup_key: str | None = field(default=None, repr=False)
    admin_key: str | None = field(default=None, repr=False)
    metrics_key: str | None = field(default=None, repr=False)
    database_pooler: str = "none"
    max_streams: int = 10_000
    solvers: int = 1
    oidc_issuer: str | None = None
    oidc_audience: str | None = None
    """The accepted OpenID client ids, separated by commas."""
    oidc_discovery_url: str | None = None
    webhook_hosts: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> Self:
        # Treat an empty variable as unset, since Docker Compose passes unset variables as empty ones.
        given = {
            name.removeprefix("FAIRDEAL_"): value.strip()
            for name, value in environment.items()
            if name.startswith("FAIRDEAL_") and value.strip()
        }
        data_dir = _path(given.get("DATA_DIR", user_data_path("fairdeal")))
        keys = [given[name] for name in ("SIGNUP_KEY", "ADMIN_KEY", "METRICS_KEY") if name in given]
        if len(set(keys)) < len(keys):
            raise SetupError("FAIRDEAL_ADMIN_KEY, FAIRDEAL_SIGNUP_KEY and FAIRDEAL_METRICS_KEY must differ.")
        if ("OIDC_ISSUER" in given) != bool(split_list(given.get("OIDC_AUDIENCE", ""))):
            raise SetupError("FAIRDEAL_OIDC_ISSUER and FAIRDEAL_OIDC_AUDIENCE must be set together.")
        return cls(
            database_url=read_database_url(given.get("DATABASE_URL", f"sqlite:///{data_dir / 'fairdeal.db'}")),
            key_file=_path(given.get("KEY_FILE", data_dir / "keys.json")),
            cors_origins=_origins(given.get("CORS_ORIGINS", "*")),
            rate_limits=_choice(given, "RATE_LIMITS", "on", "off") == "on",
            trusted_proxies=_number(given, "TRUSTED_PROXIES", cls.trusted_proxies, range(11)),
            signup_key=_bearer_key(given, "SIGNUP_KEY"),
            admin_key=_bearer_key(given, "ADMIN_KEY"),
            metrics_key=_bearer_key(given, "METRICS_KEY"),
            database_pooler=_choice(given, "DATABASE_POOLER", "none", "transaction"),
            max_streams=_number(given, "MAX_STREAMS", cls.max_streams, range(100_001)),
            solvers=_number(given, "SOLVERS", cls.solvers, range(1, 65)),
            oidc_issuer=_secure_url(given, "OIDC_ISSUER"),
            oidc_audience=given.get("OIDC_AUDIENCE"),
            oidc_discovery_url=_secure_url(given, "OIDC_DISCOVERY_URL"),
            webhook_hosts=_host_names(given.get("WEBHOOK_HOSTS", "")),
        )


def split_list(value: str) -> list[str]:
    return value.replace(",", " ").split()


def _path(value: str | Path) -> Path:
    return Path(value).expanduser().absolute()


def read_database_url(url: str) -> str:
    scheme, _, rest = url.partition("://")
    if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
        # Otherwise the end of the password would be parsed as the host, and logged.
        if rest.partition(":")[2].count("@") > 1:
            raise SetupError("The database's URL has more than one @. In a password, write each as %40.")
        return f"postgresql+psycopg://{rest}"
    if scheme == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
        return f"sqlite:///{_path(rest[1:])}"
    # The value is left out of the message, since it may hold a password.
    raise SetupError("FAIRDEAL_DATABASE_URL must be postgresql://user:password@host/name or sqlite:////full/path.")


def _origins(value: str) -> tuple[str, ...]:
    """Parse the allowed CORS origins into the form that browsers send: lower case, with no default port."""
    origins = tuple(origin.rstrip("/") for origin in split_list(value.lower()))
    for origin in origins or (value,):
        if origins != ("*",) and not re.fullmatch(r"(?a)[a-z][a-z0-9+.-]*://([\w.-]+|\[[\da-f:]+\])(:\d+)?", origin):
            raise SetupError(
                f"FAIRDEAL_CORS_ORIGINS must be * or origins in ASCII, like https://example.com, not {origin!r}."
            )
    return tuple(origin.removesuffix(_DEFAULT_PORTS.get(origin.partition(":")[0], "")) for origin in origins)


def _host_names(value: str) -> tuple[str, ...]:
    names = tuple(split_list(value.lower()))
    for name in names:
        if not re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*", name):
            raise SetupError(f"FAIRDEAL_WEBHOOK_HOSTS lists host names in ASCII, like hooks.example.org, not {name!r}.")
    return names


def _choice(given: Mapping[str, str], name: str, default: str, other: str) -> str:
    value = given.get(name, default)
    if value.lower() not in (default, other):
        raise SetupError(f"FAIRDEAL_{name} must be {default} or {other}, not {value!r}.")
    return value.lower()


def _number(given: Mapping[str, str], name: str, default: int, allowed: range) -> int:
    value = given.get(name, str(default))
    if not re.fullmatch("[0-9]{1,9}", value) or int(value) not in allowed:
        raise SetupError(f"FAIRDEAL_{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {value!r}.")
    return int(value)


def _bearer_key(given: Mapping[str, str], name: str) -> str | None:
    key = given.get(name)
    if key is not None and not re.fullmatch("[!-~]+", key):
        raise SetupError(f"FAIRDEAL_{name} is sent as a bearer token, so it must be ASCII without spaces.")
    return key


def _secure_url(given: Mapping[str, str], name: str) -> str | None:
    """Return a URL setting, or raise SetupError unless it is https or loopback.

    Over plain HTTP, anyone on the network path could swap the OpenID issuer's keys.
    """
    url = given.get(name)
    if url and not re.fullmatch(r"(https://[^\s/?#]+|http://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)(/[^\s#]*)?", url):
        raise SetupError(f"FAIRDEAL_{name} must be an https address, or http on loopback, not {url!r}.")
    return url
