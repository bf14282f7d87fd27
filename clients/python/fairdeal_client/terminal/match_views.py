"""Matches, in words and tables."""

from rich.table import Table

from fairdeal_client.models import Match, Standing
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.views import counted, marked, name_of, place_of

_BRIEF_WIDTH_WITHOUT_NAMES = 18
_UNRATED_BECAUSE = {
    "void": "a player never began it",
    "pair_limit": "these two have been rated three times in a day",
    "damaged": "a round was changed outside the game",
    "abandoned": "time ran out with nobody finished or still moving",
    "unplayed": "a player made no move",
}


def scorecard(match: Match, player_id: str) -> Table:
    headings = ["#", "Player", "Total", "Round", "Scores"]
    rows = [
        [*_cells(row, match, player_id), " ".join(str(game["score"]) for game in row["games"])]
        for row in match["standings"]
    ]
    if has_changed_ratings(match):
        headings.append("Rating")
        for cells, row in zip(rows, match["standings"], strict=True):
            cells.append(f"{row['rating_change']:+}")
    card = table(headings, rows, bold_row=place_of(match["standings"], player_id))
    card.columns[headings.index("Scores")].no_wrap = False
    return card


def brief_standings(match: Match, player_id: str, most: int, width: int) -> Table:
    """The leaders and the player, with names cut to fit beside a board."""
    own = [row for row in match["standings"][most:] if row["player"]["id"] == player_id]
    shown = [*match["standings"][: most - len(own)], *own]
    rows = [_cells(row, match, player_id) for row in shown]
    brief = table(("#", "Player", "Total", "Round"), rows, bold_row=place_of(shown, player_id))
    names = brief.columns[1]
    names.max_width, names.no_wrap, names.overflow = max(width - _BRIEF_WIDTH_WITHOUT_NAMES, 6), True, "crop"
    return brief


def title(match: Match) -> str:
    terms = f"{counted(match['rounds'], 'round')} in {counted(match['time_limit_s'] // 60, 'minute')}"
    kind = "rated match" if match["rated"] else "match"
    return f"{match['variant'].title()} {kind}, {terms}: {match['status']}"


def verdict(match: Match) -> str:
    if match["status"] != "finished":
        return "It never began."
    if match["unrated_reason"] == "void":
        return "It was called off."
    leaders = [row for row in match["standings"] if row["rank"] == 1]
    runner_up = match["standings"][len(leaders) :][:1]
    on_time = any(row["total"] == leaders[0]["total"] and row["done"] for row in runner_up)
    names = " and ".join(name_of(row["player"]) for row in leaders)
    if len(leaders) > 1:
        return f"{names} tied."
    return f"{names} took the match{', having finished sooner' if on_time else ''}."


def advice(match: Match, player_id: str) -> str:
    again = "quick, " if match["quick"] else ""
    if match["status"] != "playing":
        return f"{verdict(match)} Next: {again}rematch, new or quit."
    if has_rounds_left(match, player_id):
        return "Type next for the next round."
    return f"Type next to watch the others finish{', or quick for another opponent' if again else ''}."


def stakes(match: Match, player_id: str) -> str | None:
    """What has changed about a quick match's worth, if anything has."""
    if not match["quick"] or match["started_at"] is None:
        return None
    is_playing = match["status"] == "playing" and has_rounds_left(match, player_id)
    is_alone = is_playing and any(row["left"] for row in match["standings"])
    way_out = " Play on, or leave." if is_alone else ""
    if reason := match["unrated_reason"]:
        return f"This match is not rated: {_UNRATED_BECAUSE.get(reason, reason)}.{way_out}"
    if is_alone and _would_be_rated_after_a_move(match, player_id):
        return "Your opponent has left, so you win. It is rated once you have made a move."
    return f"Your opponent has left, so you win.{way_out}" if is_alone else None


def leaving(match: Match, player_id: str) -> str | None:
    """What to ask before leaving, if that costs anything."""
    if match["status"] != "playing" or not has_rounds_left(match, player_id):
        return None
    if not match["quick"]:
        return "Leave the match? Your scores so far stand, and you can play no more of it."
    if match["may_call_off_at"]:
        return None
    if any(row["left"] for row in match["standings"]):
        is_wasted = _would_be_rated_after_a_move(match, player_id)
        return "Leave the match? You have made no move, so your win is not rated." if is_wasted else None
    is_costly = match["rated"] and not _yet_to_move(match)
    return f"Leave the match? You lose it{', and your rating falls' if is_costly else ''}."


def has_changed_ratings(match: Match) -> bool:
    return any(row["rating_change"] is not None for row in match["standings"])


def has_rounds_left(match: Match, player_id: str) -> bool:
    return any(row["player"]["id"] == player_id and not (row["done"] or row["left"]) for row in match["standings"])


def _yet_to_move(match: Match) -> list[str]:
    return [row["player"]["id"] for row in match["standings"] if not any(game["move_count"] for game in row["games"])]


def _would_be_rated_after_a_move(match: Match, player_id: str) -> bool:
    return match["rated"] and _yet_to_move(match) == [player_id]


def _cells(row: Standing, match: Match, player_id: str) -> list[object]:
    return [row["rank"], marked(row["player"], player_id), row["total"], _progress(row, match)]


def _progress(row: Standing, match: Match) -> str:
    if row["left"]:
        return "quit"
    if row["done"]:
        return "done"
    return "out of time" if match["status"] == "finished" else f"{len(row['games'])}/{match['rounds']}"
