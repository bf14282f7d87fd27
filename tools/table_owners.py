"""An import-linter contract: a table is written only by the package whose `tables.py` defines it."""

import ast
from collections.abc import Iterator
from pathlib import Path

from importlinter import Contract, ContractCheck, output

SOURCE = Path(__file__).parents[1] / "service"

# The functions that write to a table, and which of their arguments it is.
_WRITERS = {"insert": 0, "update": 0, "delete": 0, "upsert": 1, "insert_if_new": 1, "add_to_counts": 1}


class TableOwners(Contract):
    def check(self, graph: object, verbose: bool) -> ContractCheck:
        faults = [
            f"{path.relative_to(SOURCE)}:{line}: {fault}"
            for path in sorted(SOURCE.rglob("*.py"))
            for line, fault in foreign_writes(".".join(path.relative_to(SOURCE).parts[:-1]), path.read_text("utf-8"))
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)


def foreign_writes(package: str, source: str) -> Iterator[tuple[int, str]]:
    """Where a module of some package writes, or may write, to a table that is not that package's."""
    nodes = list(ast.walk(ast.parse(source)))
    owners = dict(_imported_tables(nodes))
    own = {name for name, owner in owners.items() if f"{package}.".startswith(f"{owner}.")}
    if own == owners.keys():
        return
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        if (table := _written_by(call, owners)) and table not in own:
            whose = f"which belongs to {owners[table]}" if table in owners else "which may be another package's"
            yield call.lineno, f"writes to {table}, {whose}"


def _imported_tables(nodes: list[ast.AST]) -> Iterator[tuple[str, str]]:
    for node in nodes:
        for alias in node.names if isinstance(node, ast.ImportFrom) else ():
            owner, is_table, _ = f"{node.module}.{alias.name}.".partition(".tables.")
            if is_table:
                yield alias.asname or alias.name, owner


def _written_by(call: ast.Call, tables: dict[str, str]) -> str | None:
    """The first name in the expression for the table, in `insert(games)` or `games.insert()`."""
    match call.func:
        case ast.Name(id=writer) if writer in _WRITERS:
            return ast.unparse(call.args[_WRITERS[writer]]).partition(".")[0]
        case ast.Attribute(attr="sweep"):
            return ast.unparse(call.args[0]).partition(".")[0]
        case ast.Attribute(value=table, attr="insert" | "update" | "delete"):
            name = ast.unparse(table).partition(".")[0]
            return name if name in tables else None
    return None
