"""Prints yesterday's winners and the month's table, for a club to post.

    python morning_post.py http://127.0.0.1:8000 SERIES_ID

For a series that is by invitation, put a member's token in FAIRDEAL_TOKEN.
"""

import os
import sys
from datetime import datetime, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

from fairdeal_client import Client, Problem


def name(row):
    return row["player"]["name"] or "(no name)"


def print_winners(client, series_id, day):
    try:
        challenge = client.get_series_challenge(series_id, day)
    except Problem as problem:
        if problem.code != "not_found":  # A challenge that nobody asked for was never dealt.
            raise
        print("Nobody played.")
        return
    winners = list(takewhile(lambda row: row["rank"] == 1, client.get_series_leaderboard(challenge)))
    for row in winners:
        result = f"cleared in {row['move_count']} moves" if row["status"] == "won" else f"{row['score']} left"
        print(f"{'Winner' if challenge['status'] == 'closed' else 'Leading'}: {name(row)}, {result}")
    if not winners:
        print("Nobody finished.")


def post(client, series_id):
    series = client.get_series(series_id)
    yesterday = datetime.now(ZoneInfo(series["tz"] or "UTC")).date() - timedelta(days=1)
    print(f"{series['name']}, {yesterday}")
    print_winners(client, series_id, yesterday.isoformat())
    print(f"\n{yesterday:%B %Y}")
    for row in islice(client.get_standings(series_id, f"{yesterday:%Y-%m}"), 10):
        print(f"{row['rank']:2}. {name(row)}: {row['total']} ({row['won']} of {row['played']} cleared)")


if len(sys.argv) != 3:
    sys.exit(__doc__)
try:
    with Client(sys.argv[1], os.environ.get("FAIRDEAL_TOKEN") or None) as client:
        post(client, sys.argv[2])
except (Problem, ValueError) as error:
    sys.exit(str(error))
