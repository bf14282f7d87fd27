"""Games, challenges and matches, in words and tables."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from rich.table import Table

from fairdeal_client.models import (
    Challenge,
    Game,
    Match,
    Placing,
    PlayerName,
    Result,
    SeriesChallenge,
    SeriesStanding,
    Standing,
)
from fairdeal_client.terminal.screen import table

_BRIEF_WIDTH_WITHOUT_NAMES = 18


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
    """The series and date that a game was an attempt at. Release 1.0.0 has only the dailies."""
    if game["challenge_date"]:
        return game["variant"], game["challenge_date"]
    series_id, date = game.get("series_id"), game.get("series_date")
    return (series_id, date) if series_id and date else None


def excluded(exclusion: Mapping[str, Any]) -> str:
    who = {"host": "Excluded by the host", "admin": "Excluded by the operator"}.get(exclusion["by"])
    return f"{who}: {exclusion['reason']}" if who else str(exclusion["reason"])


def kind_of(game: Game) -> str:
    if game["challenge_date"]:
        return f"daily {game['challenge_date']}"
    if game["challenge_id"]:
        return f"challenge {game.get('series_date') or ''}".strip()
    return f"match round {game['round']}" if game["match_id"] else game["mode"]


def title(game: Game) -> str:
    options = [name for name, is_on in game["options"].items() if is_on]
    progress = f"{counted(game['score'], 'card')} left, {counted(game['move_count'], 'move')}"
    return f"{game['variant'].title()} ({', '.join([kind_of(game), *options])}): {progress}"


def subtitle(game: Game, series: str | None) -> str:
    parts = [name_of(game["player"]), *filter(None, [series])]
    parts += [f"{kind} {value}" for kind, value in (game["deal"] or {}).items() if isinstance(value, str)]
    if game["deadline"] and game["status"] == "playing":
        parts.append(f"finish by {local_time(game['deadline'])}")
    return " | ".join(parts)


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


def shared_result(
    challenge: Challenge | SeriesChallenge, placing: Placing, streak: int, series: str | None = None
) -> list[str]:
    """Only counts: nothing here tells of a card or a move. Par is in moves, so it goes only beside a win."""
    par = f" (par {challenge['par']})" if placing["status"] == "won" and challenge["par"] else ""
    return [
        f"Fairdeal {series or challenge['variant'].title()} {challenge['date']}: {outcome(placing)}{par}",
        f"Rank {placing['rank']} of {challenge['finishers']}, time {duration(placing['elapsed_ms'])}, streak {streak}",
    ]


def leaderboard(placings: Sequence[Placing], player_id: str) -> Table:
    rows = [
        (row["rank"], _marked(row["player"], player_id), row["score"], row["move_count"], duration(row["elapsed_ms"]))
        for row in placings
    ]
    return table(("#", "Player", "Left", "Moves", "Time"), rows, bold_row=_place_of(placings, player_id))


def standings(rows: Sequence[SeriesStanding], player_id: str) -> Table:
    cells = [
        (row["rank"], _marked(row["player"], player_id), row["total"], row["played"], row["won"], row["streak"])
        for row in rows
    ]
    return table(("#", "Player", "Total", "Played", "Won", "Streak"), cells, bold_row=_place_of(rows, player_id))


def scorecard(match: Match, player_id: str) -> Table:
    rows = [
        (
            row["rank"],
            _marked(row["player"], player_id),
            row["total"],
            _progress(row, match),
            " ".join(str(game["score"]) for game in row["games"]),
        )
        for row in match["standings"]
    ]
    card = table(("#", "Player", "Total", "Round", "Scores"), rows, bold_row=_place_of(match["standings"], player_id))
    card.columns[-1].no_wrap = False
    return card


def brief_standings(match: Match, player_id: str, most: int, width: int) -> Table:
    """The leaders and the player, with names cut to fit beside a board."""
    own = [row for row in match["standings"][most:] if row["player"]["id"] == player_id]
    shown = [*match["standings"][: most - len(own)], *own]
    rows = [(row["rank"], _marked(row["player"], player_id), row["total"], _progress(row, match)) for row in shown]
    brief = table(("#", "Player", "Total", "Round"), rows, bold_row=_place_of(shown, player_id))
    names = brief.columns[1]
    names.max_width, names.no_wrap, names.overflow = max(width - _BRIEF_WIDTH_WITHOUT_NAMES, 6), True, "crop"
    return brief


def match_title(match: Match) -> str:
    terms = f"{counted(match['rounds'], 'round')} in {counted(match['time_limit_s'] // 60, 'minute')}"
    return f"{match['variant'].title()} match, {terms}: {match['status']}"


def match_verdict(match: Match) -> str:
    leaders = [name_of(row["player"]) for row in match["standings"] if row["rank"] == 1]
    return f"{' and '.join(leaders)} took the match." if match["status"] == "finished" else "It never began."


def match_advice(match: Match, player_id: str) -> str:
    if match["status"] != "playing":
        return f"{match_verdict(match)} Next: rematch, new or quit."
    return f"Type next {'for the next round' if has_rounds_left(match, player_id) else 'to watch the others finish'}."


def has_rounds_left(match: Match, player_id: str) -> bool:
    return any(row["player"]["id"] == player_id and not (row["done"] or row["left"]) for row in match["standings"])


def _progress(row: Standing, match: Match) -> str:
    if row["left"]:
        return "left"
    return f"{len(row['games'])}/{match['rounds']}" if row["elapsed_ms"] is None else "done"


def _marked(player: PlayerName, player_id: str) -> str:
    """Names need not be unique, and bold type may not show."""
    return f"{'*' if player['id'] == player_id else ' '}{name_of(player)}"


def _place_of(rows: Sequence[Placing | SeriesStanding | Standing], player_id: str) -> int | None:
    return next((place for place, row in enumerate(rows) if row["player"]["id"] == player_id), None)
