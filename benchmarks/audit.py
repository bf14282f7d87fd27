"""Time audits in each form, and show that ten times the actions, undos included, take about ten times as long."""

import json
import random
import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import median

import click
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from fairdeal.common.times import format_time
from fairdeal.engine import UNDO, VARIANTS, Deal, State, rules_for
from fairdeal.records.chain import RECORD_FORMAT, Entry, Header, Record, digest, next_head
from fairdeal.records.histories import MAX_ACTIONS
from fairdeal.records.receipts import sign
from fairdeal.records.verifier import result_of, verify
from fairdeal.transcripts.export import as_csv, as_text
from fairdeal.transcripts.reading import read_history

SHORT, LONG = MAX_ACTIONS // 10, MAX_ACTIONS
# Linear work gives 10, and an undo that replayed the game would give about 100.
TARGET_RATIO = 13
DEAL: Deal = {"seed": "benchmark"}
KEY = Ed25519PrivateKey.generate()
KEYS = {"benchmark": KEY.public_key().public_bytes_raw()}
FORMS: dict[str, Callable[[Record], str]] = {"signed record": json.dumps, "text": as_text, "CSV": as_csv}


def wander(state: State) -> Iterator[State]:
    """Random play without end: about every second action takes a move back."""
    choices = random.Random(1)
    while True:
        moves = state.legal_moves()
        goes_back = not moves or (state.move_count and choices.random() < 0.45)
        after = state.act(UNDO if goes_back else str(choices.choice(moves)))
        if after.status != "won":
            state = after
            yield state


def make_record(variant: str, length: int) -> Record:
    rules = rules_for(variant)
    header: Header = {
        "game_id": "benchmark",
        "player_id": "benchmark",
        "variant": variant,
        "options": dict(rules.options),
        "mode": "casual",
        "winnable": False,
        "challenge_id": None,
        "challenge_date": None,
        "match_id": None,
        "round": None,
        "created_at": format_time(0),
        "deadline": None,
        "commitment": digest(DEAL),
    }
    states = list(islice(wander(State.deal(rules, DEAL)), length))
    head = digest(header)
    log: list[Entry] = []
    for seq, state in enumerate(states, start=1):
        at, action = format_time(seq), str(state.action)
        head = next_head(head, seq, at, action)
        log.append({"seq": seq, "at": at, "action": action, "hash": head})
    last = states[-1]
    receipt = sign(
        {
            "game_id": "benchmark",
            "version": length,
            "head": head,
            "status": last.status,
            "score": last.score,
            "state": "",
        },
        "benchmark",
        KEY,
    )
    return Record(format=RECORD_FORMAT, header=header, deal=DEAL, log=log, result=result_of(last), receipt=receipt)


def audit_seconds(data: bytes, length: int) -> float:
    """CPU time from the bytes of a file to its verdict. A short file is repeated, to meet as much noise as a long."""
    times = LONG // length
    start = time.process_time()
    for _ in range(times):
        audit = verify(read_history(data), KEYS)
        if not audit.valid or audit.checked != length:
            raise click.ClickException(f"The audit did not hold: {audit.failure}")
    return (time.process_time() - start) / times


@click.command(help=__doc__)
@click.option("--repeats", type=click.IntRange(min=1), default=7, show_default=True, help="The median run counts.")
def main(repeats: int) -> None:
    click.echo(f"{'':20}{SHORT:>10,}{LONG:>10,}{'ratio':>8}{'actions/s':>11}")
    ratios = []
    for variant in VARIANTS:
        records = {length: make_record(variant, length) for length in (SHORT, LONG)}
        for form, write in FORMS.items():
            files = {length: write(record).encode() for length, record in records.items()}
            # Short and long take turns, so that a busy moment slows both.
            runs = [[audit_seconds(data, length) for length, data in files.items()] for _ in range(repeats)]
            short, long = map(median, zip(*runs, strict=True))
            ratios.append(median(slow / quick for quick, slow in runs))
            times = f"{short * 1000:>7.1f} ms{long * 1000:>7.1f} ms"
            click.echo(f"{variant:6}{form:14}{times}{ratios[-1]:>8.1f}{LONG / long:>11,.0f}")
    met = max(ratios) <= TARGET_RATIO
    click.echo(f"Worst ratio {max(ratios):.1f}; the target of at most {TARGET_RATIO} is {'met' if met else 'missed'}.")
    sys.exit(not met)


if __name__ == "__main__":
    main()
