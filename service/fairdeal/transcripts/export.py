"""Writes a Record as a transcript, for people and spreadsheets. A transcript carries no signature."""

import csv
import io

from fairdeal.common.pacing import paced
from fairdeal.engine import Deal
from fairdeal.records.chain import Record
from fairdeal.transcripts.csv_transcript import COLUMNS
from fairdeal.transcripts.source import PILE_TAGS
from fairdeal.transcripts.spelling import write_options, write_seed


def as_text(record: Record) -> str:
    """Write a record as text, with one action per line so that a failure's line number identifies the action."""
    header, result = record["header"], record["result"]
    lines = [
        f"# Fairdeal game {header['game_id']} ({header['mode']}), begun {header['created_at']}",
        f"# Status {result['status']}, score {result['score']}, moves {result['move_count']}",
        f"Variant: {header['variant']}",
        f"Options: {write_options(header['options'])}",
        *(f"{tag}: {value}" for tag, value in _deal_tags(record["deal"]).items()),
        "",
        *(f"{entry['seq']}. {entry['action']}" for entry in paced(record["log"])),
    ]
    return "\n".join(lines) + "\n"


def as_csv(record: Record) -> str:
    """Write a record as CSV. Every cell starts with a letter or a digit, so no spreadsheet runs one as a formula."""
    header = record["header"]
    setup = (header["variant"], write_options(header["options"]), _deal_cell(record["deal"]))
    # A game without actions still needs a row to name its deal.
    entries = [(str(entry["seq"]), entry["at"], entry["action"]) for entry in paced(record["log"])] or [("", "", "")]
    output = io.StringIO()
    csv.writer(output).writerows(paced([COLUMNS, *((*setup, *entry) for entry in entries)]))
    return output.getvalue()


def _deal_tags(deal: Deal) -> dict[str, str]:
    if "reshuffled" in deal:
        return {"Seed": write_seed(deal["reshuffled"]["seed"]), "Salt": deal["reshuffled"]["salt"]}
    if "seed" in deal:
        return {"Seed": write_seed(deal["seed"])}
    if "pysol" in deal:
        return {"PySol": deal["pysol"]}
    # Columns come first. A layout stored with sorted keys would have the stock first.
    return {pile: " ".join(deal["layout"][pile]) for pile in PILE_TAGS if pile in deal["layout"]}


def _deal_cell(deal: Deal) -> str:
    [kind] = deal
    parts = _deal_tags(deal).values()
    # The salt goes before the seed, because a seed may hold a slash.
    return f"{kind}:" + "/".join(reversed(parts) if kind == "reshuffled" else parts)
