"""The `fairdeal` command."""

import importlib

import click

# Each command's module is imported only when it runs: `serve` must load nothing that gevent has yet to
# patch, and `verify` needs neither Flask nor a database. A command imports those two only once it runs, so that
# `--help` is quick.
_MODULES = {
    **{name: name for name in ("serve", "verify", "monitor", "solve")},
    **dict.fromkeys(("migrate", "backup", "copy-database", "keys"), "upkeep"),
    **dict.fromkeys(("work", "audit", "ban", "invite", "openapi"), "operator"),
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = importlib.import_module(f"{__name__}.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fairdeal")
def main() -> None:
    """Serve, audit and solve games of Yukon and Golf."""
