"""Arguments that several commands take."""

import re
from pathlib import Path

import click

from fairdeal_client.models import Options

_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def _read_rule_options(_context: click.Context, _parameter: click.Parameter, typed: tuple[str, ...]) -> Options:
    options = {}
    for option in typed:
        name, has_value, value = option.lower().partition("=")
        if has_value and value not in _SWITCHES:
            raise click.BadParameter(f"write {name}, {name}=true or {name}=false.")
        options[name] = _SWITCHES.get(value, True)
    return options


def path(typed: str) -> Path:
    """No shell expands what is typed at the prompt."""
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        return Path(typed)


def id_or_link(typed: str) -> str:
    """An id, alone or in a link from the browser."""
    return found[1] if (found := re.search(r"#/\w+/([\w-]+)", typed)) else typed


def is_id(typed: str) -> bool:
    return re.fullmatch("[a-z2-7]{24}", typed) is not None


yes = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
new_file = click.option("--to", "file", type=path, metavar="FILE", help="A new file. By default, a name is made up.")
day = click.option("--date", "day", metavar="YYYY-MM-DD", help="By default, today.")
top = click.option("--top", type=click.IntRange(min=1), metavar="ROWS", help="From the first place, not around you.")
series = click.argument("typed", metavar="SERIES")
variant = click.argument("variant", required=False)
winnable = click.option("--winnable", is_flag=True, help="Deal only what the solver has won.")
difficulty = click.option(
    "--difficulty",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Winnable, and this hard without seeing the hidden cards.",
)
rule_options = click.option(
    "--option",
    "-o",
    "options",
    multiple=True,
    metavar="NAME[=false]",
    callback=_read_rule_options,
    help="Change a rule; `rules` lists the options.",
)
