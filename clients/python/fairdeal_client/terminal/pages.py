"""Whole screens. Showing a game or a match also puts it on the table, for the commands that follow."""

from rich.columns import Columns
from rich.console import RenderableType

from fairdeal_client import Problem
from fairdeal_client.models import Board, Game, Match
from fairdeal_client.terminal import match_views, views
from fairdeal_client.terminal.board import BoardPainter
from fairdeal_client.terminal.boards import show_challenge, show_ratings
from fairdeal_client.terminal.screen import text
from fairdeal_client.terminal.session import Session

_LINES_AROUND_BOARD = 7  # Two of heading, a gap each side, advice, and room to type a move and be refused.
_GUTTER = 3


def show_game(session: Session, game: Game) -> None:
    screen, player_id = session.screen, session.player["id"]
    left, session.game = session.game, game
    session.home.remember_game(game["id"])
    session.match = match = session.client.get_match(game["match_id"]) if game["match_id"] else None
    is_over, attempted = game["status"] != "playing", views.challenge_of(game)
    if attempted and game["player"]["id"] == player_id:
        session.home.remember_attempt(player_id, *attempted, game["id"])

    _head(session, game)
    if match and is_over:
        screen.draw(match_views.scorecard(match, player_id), "")
    elif attempted and is_over:
        _show_result(session, game, *attempted)
        screen.draw("")
    elif game["board"]:
        screen.draw(_board_and_standings(session, game["board"]), "")
    has_review = is_over and session.variants[game["variant"]]["has_review"]
    advice = [views.next_steps(game, has_review), match_views.advice(match, player_id) if match and is_over else None]
    if match:
        _give_news(session, match)
    if any(advice):
        screen.say(" ".join(filter(None, advice)), "bold" if is_over else "")
    if exclusion := game["excluded"]:
        screen.say(f"This attempt is off the board. {views.excluded(exclusion)}", "bold")
    if left and left["id"] != game["id"] and left["status"] == "playing" and left["deadline"]:
        _remind_of(session, left["id"])
    if game["receipt"] not in (None, session.client.receipts.get(game["id"])):
        screen.complain("This game does not follow on from your receipt. Type verify to see why.")


def show_match(session: Session, match: Match) -> None:
    screen, player_id = session.screen, session.player["id"]
    if session.game and session.game["match_id"] != match["id"]:
        session.game = None
    session.match = match
    screen.turn_page()
    screen.draw(text(match_views.title(match), "bold"), "")
    if match["status"] == "waiting":
        names = ", ".join(views.name_of(row["player"]) for row in match["standings"])
        screen.say(f"{len(match['standings'])} of {match['max_players']} seats taken: {names}")
        _invite(session, match)
    elif match["standings"]:
        screen.draw(match_views.scorecard(match, player_id))
    screen.draw("")
    _give_news(session, match)


def _invite(session: Session, match: Match) -> None:
    if match["quick"]:
        session.screen.say("Type next to go on looking for an opponent.")
    elif match["rematch_of"]:
        session.screen.say("The others take their seats by asking for a rematch too.")
    elif len(match["standings"]) < match["max_players"]:
        session.screen.say("Others take a seat with:")
        session.screen.say_verbatim(f"  fairdeal-play --server {session.server} join {match['id']}")


def _give_news(session: Session, match: Match) -> None:
    player_id = session.player["id"]
    if stakes := match_views.stakes(match, player_id):
        session.screen.say(stakes, "bold")
    if match_views.has_changed_ratings(match):
        show_ratings(session, match["variant"])
    offer = session.client.get_match(match["rematch_id"]) if match["rematch_id"] else None
    if offer and offer["status"] == "waiting" and views.place_of(offer["standings"], player_id) is None:
        session.screen.say(f"{views.name_of(offer['standings'][0]['player'])} has asked for a rematch.", "bold")


def show_watched(session: Session, game: Game) -> None:
    """Anyone's game, which stays off the table."""
    screen = session.screen
    _head(session, game)
    if game["board"]:
        height = screen.console.height - _LINES_AROUND_BOARD
        screen.draw(BoardPainter(screen.console).paint(game["board"], height), "")
    else:
        screen.say("This game is sealed, so only its score shows.")
    if game["status"] != "playing":
        screen.say(f"{views.outcome(game)}.", "bold")


def _head(session: Session, game: Game) -> None:
    screen, hosted = session.screen, not game["challenge_date"] and game["series_id"]
    screen.turn_page()
    subtitle = text(views.subtitle(game, session.series_name(hosted) if hosted else None), "dim")
    subtitle.truncate(screen.console.width, overflow="crop")
    screen.draw(text(views.title(game), "bold"), subtitle, "")


def _show_result(session: Session, game: Game, series_id: str, date: str) -> None:
    client = session.client
    read = client.get_challenge if game["challenge_date"] else client.get_series_challenge
    try:
        show_challenge(session, read(series_id, date))
    except Problem as problem:
        if problem.code != "not_a_member":
            raise
        session.screen.say("You are not a member of this series, so its board is closed to you.")


def _remind_of(session: Session, game_id: str) -> None:
    game = session.client.get_game(game_id)
    if game["status"] == "playing" and game["deadline"]:
        session.screen.say(f"Your other game ends as it stands at {views.local_time(game['deadline'])}. To go back:")
        session.screen.say_verbatim(f"  resume {game_id}")


def _board_and_standings(session: Session, board: Board) -> RenderableType:
    console = session.screen.console
    height = console.height - _LINES_AROUND_BOARD
    cards = BoardPainter(console).paint(board, height)
    if session.match is None:
        return cards
    room = console.width - console.measure(cards).maximum - _GUTTER
    standings = match_views.brief_standings(session.match, session.player["id"], most=max(height - 1, 2), width=room)
    return Columns([cards, standings], padding=(0, _GUTTER))
