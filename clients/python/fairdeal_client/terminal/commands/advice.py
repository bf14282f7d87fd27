"""Help during a game, and judgement after it: with the hidden cards unseen, or seen."""

import click

from fairdeal_client.terminal import views
from fairdeal_client.terminal.screen import table
from fairdeal_client.terminal.session import Session, pass_session

_MOVES_RATED = 5


@click.command()
@pass_session
def advice(session: Session) -> None:
    """Ask for a good move, judged only by the cards that you can see."""
    found = session.client.get_advice(session.require_game()["id"])
    session.screen.say(f"Try {', '.join(found['line'])}." if found["move"] else "No move helps.")
    rated = [
        f"{row['move']} {row['expected_score']:.1f}" for row in found["moves"] if row["expected_score"] is not None
    ]
    if len(rated) > 1:
        session.screen.say(f"Cards to expect left: {', '.join(rated[:_MOVES_RATED])}", "dim")


@click.command()
@pass_session
def review(session: Session) -> None:
    """After a game of Golf, see how much was skill and how much was luck."""
    found = session.client.get_review(session.require_game()["id"])
    # Luck takes up the rounding, so that the figures shown still add up.
    expected, cost = round(found["expected_score"], 1), round(found["cost"], 1)
    luck = expected + cost - found["score"]
    session.screen.say(
        f"Good play would expect to leave {expected:.1f} cards. Your choices cost {cost:.1f}, "
        f"and luck {'saved' if luck >= 0 else 'cost'} {abs(luck):.1f}, so you left {found['score']}."
    )
    rows = [(row["seq"], row["move"], row["better"], f"{row['cost']:5.2f}") for row in found["moves"]]
    session.screen.draw(table(("Turn", "You played", "Better", " Cost"), rows) if rows else "No move cost anything.")


@click.command()
@pass_session
def hint(session: Session) -> None:
    """Ask the solver for a move. It peeks at the hidden cards, as `advice` does not."""
    found = session.client.get_hint(session.require_game()["id"])
    suggestion = f"Try {found['move']}." if found["move"] else "No move helps."
    session.screen.say(f"{suggestion} {_prospects('game', found['verdict'], found['best_score'])}")


@click.command()
@pass_session
def analysis(session: Session) -> None:
    """After a game, see where it went wrong, in hindsight: with every card seen."""
    found = session.client.get_analysis(session.require_game()["id"])
    session.screen.say(_prospects("deal", found["verdict"], found["best_score"]))
    rows = [
        (each["seq"], each["move"], each["better"], f"{each['best_before']} -> {each['best_after'] or 'no win'}")
        for each in found["mistakes"]
    ]
    if rows:
        session.screen.draw(
            "In hindsight, with every card seen:", table(("Turn", "You played", "Better", "Best score"), rows)
        )
    if not found["complete"]:
        session.screen.say("The solver could not judge every move, so it may have missed a mistake.")
    elif not rows:
        session.screen.say("No mistake found.")


def _prospects(subject: str, verdict: str, best_score: int | None) -> str:
    if verdict == "winnable":
        return f"This {subject} can be won."
    if verdict == "unwinnable":
        best = "" if best_score is None else f"; the best play leaves {views.counted(best_score, 'card')}"
        return f"This {subject} cannot be won{best}."
    return f"The solver cannot tell whether this {subject} can be won."


COMMANDS = (advice, hint, review, analysis)
