"""The `fairdeal` command."""

import importlib

import click

# Each command's module is imported only when it runs: `serve` must load nothing that gevent has yet to
# patch, and `verify` needs neither Flask nor a database.
_COMMANDS = (
    "serve",
    "work",
    "migrate",
    "backup",
    "keys",
    "ban",
    "invite",
    "audit",
    "verify",
    "monitor",
    "solve",
    "openapi",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fairdeal")
def main() -> None:
    """Serve, audit and solve games of Yukon and Golf."""
