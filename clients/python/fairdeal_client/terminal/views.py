"""Games, challenges and ratings, in words and tables."""

import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from rich.table import Table

from fairdeal_client.models import (
    Challenge,
    Game,
    Placing,
    PlayerName,
    RatedPlayer,
    Rating,
    Result,
    SeriesStanding,
    Standing,
)
from fairdeal_client.terminal.screen import table


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def name_of(player: PlayerName) -> str:
    return player["name"] or "(no name)"


def local_time(moment: str) -> str:
    return datetime.fromisoformat(moment).astimezone().strftime("%b %d %H:%M")


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}"


def pace(milliseconds: int | None) -> str:
    return "-" if milliseconds is None else f"{milliseconds / 1000:.1f} s"


def challenge_of(game: Game) -> tuple[str, str] | None:
    """The series and date that a game was an attempt at."""
    series_id, date = game["series_id"], game["series_date"]
    return (series_id, date) if series_id and date else None


def excluded(exclusion: Mapping[str, Any]) -> str:
    who = {"host": "Excluded by the host", "admin": "Excluded by the operator"}.get(exclusion["by"])
    return f"{who}: {exclusion['reason']}" if who else str(exclusion["reason"])


def kind_of(game: Game) -> str:
    if game["challenge_date"]:
        return f"daily {game['challenge_date']}"
    if game["challenge_id"]:
        return f"challenge {game['series_date']}"
    return f"match round {game['round']}" if game["match_id"] else game["mode"]


def title(game: Game) -> str:
    options = [name for name, is_on in game["options"].items() if is_on]
    progress = f"{counted(game['score'], 'card')} left, {counted(game['move_count'], 'move')}"
    return f"{game['variant'].title()} ({', '.join([kind_of(game), *options])}): {progress}"


def subtitle(game: Game, series: str | None) -> str:
    parts = [name_of(game["player"]), *filter(None, [series])]
    parts += [f"{kind} {value}" for kind, value in (game["deal"] or {}).items() if isinstance(value, str)]
    if game["deadline"] and game["status"] == "playing":
        parts.append(f"finish by {local_time(game['deadline'])}{_countdown(game['deadline'])}")
    return " | ".join(parts)


def _countdown(deadline: str) -> str:
    """For the last hour, in which a time to the minute says too little."""
    seconds = int(datetime.fromisoformat(deadline).timestamp() - time.time())
    return f", in {duration(1000 * seconds)}" if 0 < seconds < 3600 else ""


def outcome(result: Result) -> str:
    if result["status"] == "won":
        return f"Won in {counted(result['move_count'], 'move')}"
    return f"{result['status'].capitalize()} with {counted(result['score'], 'card')} left"


def next_steps(game: Game, has_review: bool) -> str | None:
    """What the player may want to do next, if it is not just another move."""
    board = game["board"]
    if board is None:
        return "This game is sealed: only its player sees the cards."
    ways_out = ["undo"] if board["can_undo"] else []
    if game["status"] != "playing":
        ways_on = [
            *ways_out,
            *([] if game["sealed"] else ["review" if has_review else "analysis", "verify", "restart"]),
            "new",
        ]
        return f"{outcome(game)}." + ("" if game["match_id"] else f" Next: {', '.join(ways_on)} or quit.")
    if board["finishing_moves"]:
        return "The rest plays itself: type finish."
    if board["stalled"]:
        return f"Stalled: no move leads anywhere now. You can {' or '.join([*ways_out, 'resign'])}."
    if game["version"] == 0 and board["legal_moves"]:
        return f"Type a move such as {board['legal_moves'][0]['move']}, or just a card. Or: moves, rules, help."
    return None


def resigning(game: Game) -> str:
    if game["challenge_id"]:
        cost = "This is your only attempt at the challenge."
    elif game["match_id"]:
        cost = "That is your score for the round."
    else:
        cost = "It counts as a loss." if game["mode"] == "ranked" else "That cannot be undone."
    return f"Resign with {counted(game['score'], 'card')} left? {cost}"


def shared_result(challenge: Challenge, placing: Placing, streak: int, series: str | None = None) -> list[str]:
    """Only counts: nothing here tells of a card or a move. Par is in moves, so it goes only beside a win."""
    par = f" (par {challenge['par']})" if placing["status"] == "won" and challenge["par"] else ""
    return [
        f"Fairdeal {series or challenge['variant'].title()} {challenge['date']}: {outcome(placing)}{par}",
        f"Rank {placing['rank']} of {challenge['finishers']}, time {duration(placing['elapsed_ms'])}, streak {streak}",
    ]


def leaderboard(placings: Sequence[Placing], player_id: str) -> Table:
    rows = [
        (row["rank"], marked(row["player"], player_id), row["score"], row["move_count"], duration(row["elapsed_ms"]))
        for row in placings
    ]
    return table(("#", "Player", "Left", "Moves", "Time"), rows, bold_row=place_of(placings, player_id))


def standings(rows: Sequence[SeriesStanding], player_id: str) -> Table:
    cells = [
        (row["rank"], marked(row["player"], player_id), _total(row), row["played"], row["won"], row["streak"])
        for row in rows
    ]
    return table(("#", "Player", "Total", "Played", "Won", "Streak"), cells, bold_row=place_of(rows, player_id))


def _total(row: SeriesStanding) -> str | int:
    return f"{row['scored']} + {row['to_play']} to play" if row["to_play"] else row["total"]


def ratings(rows: Sequence[RatedPlayer], player_id: str) -> Table:
    cells = [
        (row["rank"], marked(row["player"], player_id), row["rating"], row["deviation"], row["matches"]) for row in rows
    ]
    return table(("#", "Player", "Rating", "Give or take", "Matches"), cells, bold_row=place_of(rows, player_id))


def rating(own: Rating) -> str:
    figures = f"{own['rating']}, give or take {own['deviation']}"
    matches = f"{own['matches']} match{'' if own['matches'] == 1 else 'es'}"
    return f"Your {own['variant'].title()} rating is {figures}, from {matches}."


def marked(player: PlayerName, player_id: str) -> str:
    """Names need not be unique, and bold type may not show."""
    return f"{'*' if player['id'] == player_id else ' '}{name_of(player)}"


def place_of(rows: Sequence[Placing | SeriesStanding | Standing | RatedPlayer], player_id: str) -> int | None:
    return next((place for place, row in enumerate(rows) if row["player"]["id"] == player_id), None)
