"""Settings, all from the environment."""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import Any, Self

from platformdirs import user_data_path

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


class SetupError(Exception):
    """A configuration problem that the operator must fix. The message is one line that says what is wrong."""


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
            raise ValueError(f"must be * or origins in ASCII, like https://example.com, not {origin!r}")
    return tuple(origin.removesuffix(_DEFAULT_PORTS.get(origin.partition(":")[0], "")) for origin in origins)


def _host_names(value: str) -> tuple[str, ...]:
    names = tuple(split_list(value.lower()))
    for name in names:
        if not re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*", name):
            raise ValueError(f"lists host names in ASCII, like hooks.example.org, not {name!r}")
    return names


def _choice(choices: Mapping[str, object], value: str) -> object:
    if value.lower() not in choices:
        raise ValueError(f"must be {' or '.join(choices)}, not {value!r}")
    return choices[value.lower()]


def _number(low: int, high: int, value: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", value) or not low <= int(value) <= high:
        raise ValueError(f"must be a whole number from {low} to {high}, not {value!r}")
    return int(value)


def _bearer_key(key: str) -> str:
    if not re.fullmatch("[!-~]+", key):
        raise ValueError("is sent as a bearer token, so it must be ASCII without spaces")
    return key


def _secure_url(url: str) -> str:
    """Accept only https or loopback. Over plain HTTP, anyone on the network path could swap the issuer's keys."""
    if not re.fullmatch(r"(https://[^\s/?#]+|http://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)(/[^\s#]*)?", url):
        raise ValueError(f"must be an https address, or http on loopback, not {url!r}")
    return url


def _setting(default: Any, read: Callable[..., object], *arguments: object) -> Any:
    """Declare a setting. `read` takes the `arguments` and then the variable's text, and may raise ValueError."""
    return field(default=default, metadata={"read": partial(read, *arguments)})


@dataclass(frozen=True, repr=False)  # A repr would show the keys and the database's password.
class Settings:
    """Each setting comes from the variable of the same name, in capitals, after `FAIRDEAL_`."""

    database_url: str = _setting(MISSING, read_database_url)
    key_file: Path = _setting(MISSING, _path)
    cors_origins: tuple[str, ...] = _setting(("*",), _origins)
    rate_limits: bool = _setting(True, _choice, {"on": True, "off": False})
    trusted_proxies: int = _setting(0, _number, 0, 10)
    signup_key: str | None = _setting(None, _bearer_key)
    admin_key: str | None = _setting(None, _bearer_key)
    metrics_key: str | None = _setting(None, _bearer_key)
    database_pooler: str = _setting("none", _choice, {"none": "none", "transaction": "transaction"})
    max_streams: int = _setting(10_000, _number, 0, 100_000)
    solvers: int = _setting(1, _number, 1, 64)
    oidc_issuer: str | None = _setting(None, _secure_url)
    oidc_audience: str | None = _setting(None, str)
    """The accepted OpenID client ids, separated by commas."""
    oidc_discovery_url: str | None = _setting(None, _secure_url)
    webhook_hosts: tuple[str, ...] = _setting((), _host_names)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> Self:
        data_dir = _path(environment.get("FAIRDEAL_DATA_DIR", "").strip() or user_data_path("fairdeal"))
        given = dict[str, Any](database_url=f"sqlite:///{data_dir / 'fairdeal.db'}", key_file=data_dir / "keys.json")
        for setting in fields(cls):
            # Treat an empty variable as unset, since Docker Compose passes unset variables as empty ones.
            if text := environment.get(name := f"FAIRDEAL_{setting.name.upper()}", "").strip():
                try:
                    given[setting.name] = setting.metadata["read"](text)
                except ValueError as error:
                    raise SetupError(f"{name} {error}.") from None
        keys = [given[name] for name in ("signup_key", "admin_key", "metrics_key") if name in given]
        if len(set(keys)) < len(keys):
            raise SetupError("FAIRDEAL_ADMIN_KEY, FAIRDEAL_SIGNUP_KEY and FAIRDEAL_METRICS_KEY must differ.")
        if ("oidc_issuer" in given) != bool(split_list(given.get("oidc_audience", ""))):
            raise SetupError("FAIRDEAL_OIDC_ISSUER and FAIRDEAL_OIDC_AUDIENCE must be set together.")
        return cls(**given)
