"""The list of games."""

from collections.abc import Mapping
from functools import cache

from fairdeal.engine.errors import InvalidSetup, quoted
from fairdeal.engine.golf import Golf
from fairdeal.engine.rules import Rules
from fairdeal.engine.yukon import Yukon

VARIANTS: Mapping[str, type[Rules]] = {game.variant: game for game in (Yukon, Golf)}


def rules_for(variant: object, options: object = None) -> Rules:
    """Return the Rules for an untrusted variant name and options. Raises InvalidSetup if either is invalid.

    >>> dict(rules_for("golf", {"wrap": True}).options)
    {'queens_on_kings': True, 'wrap': True}
    """
    if not isinstance(variant, str) or variant not in VARIANTS:
        raise InvalidSetup("variant", f"There is no variant {quoted(variant)}; choose {' or '.join(VARIANTS)}.")
    if options is None:
        options = {}
    if not isinstance(options, Mapping):
        raise InvalidSetup("options", "Options are an object of names and true or false.")
    game = VARIANTS[variant]
    known = [option.name for option in game.known_options]
    for name, value in options.items():
        if name not in known:
            message = f"{game.name} has no option {quoted(name)}; it has {', '.join(known)}."
            raise InvalidSetup(f"options.{name}", message)
        if not isinstance(value, bool):
            raise InvalidSetup(f"options.{name}", f"The option {name} is true or false.")
    return _rules(variant, frozenset(options.items()))


@cache
def _rules(variant: str, options: frozenset[tuple[str, bool]]) -> Rules:
    return VARIANTS[variant](dict(options))
