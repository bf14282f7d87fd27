"""Yukon: move any face-up card with all that lies on it, and build four foundations."""

from collections.abc import Mapping, Sequence

from fairdeal.engine.cards import ACE, DECK, KING, RANK, RANKS, SUIT_NAMES, Card, a_rank, is_red
from fairdeal.engine.errors import IllegalMove
from fairdeal.engine.position import FOUNDATION_OF, FOUNDATIONS, TABLEAU, Effect, Move, Pile, Position
from fairdeal.engine.rules import Option, Outcome, Rules, require_uncovered
from fairdeal.engine.yukon_columns import Columns, builds, only_go_round, rearrangements

_BY_ITSELF = "A face-down card is turned up, and an ace goes to its foundation, as soon as it is uncovered."


def _rows(*first_columns: int) -> tuple[str, ...]:
    return tuple(column for first in first_columns for column in TABLEAU[first - 1 :])


def _face_down(order: tuple[str, ...]) -> tuple[int, ...]:
    """Return the deck indexes of the face-down cards: none in the first column, one in the second, and so on."""
    return tuple(place for place, column in enumerate(order) if order[:place].count(column) < TABLEAU.index(column))


class Yukon(Rules):
    variant = "yukon"
    name = "Yukon"
    text = (
        "All 52 cards are dealt to seven columns, 21 of them face down. "
        "Any face-up card may move onto an uncovered card of the other colour and one rank higher in another "
        "column, and every card on top of it goes along, in sequence or not. "
        "Only a king may fill an empty column. "
        "An uncovered card may go to its suit's foundation, which is built from ace to king, and stays there. "
        f"{_BY_ITSELF} "
        "The score is the number of cards not on a foundation, and 0 wins. "
        "The game is lost when no move is left but shifting a whole column that starts with a king."
    )
    known_options = (
        Option(
            "auto_aces",
            True,
            "An uncovered ace goes to its foundation by itself.",
            replaces=_BY_ITSELF,
            instead="A face-down card is turned up as soon as it is uncovered.",
        ),
    )
    unplayed_score = 52
    seed_order = _rows(1, 2, 3, 4, 5, 6, 7, 2, 2, 2, 2)
    pysol_order = _rows(2, 3, 4, 5, 6, 7, 2, 2, 2, 2, 1)
    kpat_order = _rows(1, 2, 2, 2, 2, 2, 3, 4, 5, 6, 7)
    face_down = _face_down(seed_order)

    def start(self, layout: Mapping[str, Sequence[Card]]) -> Outcome:
        piles = {
            column: Pile(tuple(layout[column][:hidden]), tuple(layout[column][hidden:]))
            for hidden, column in enumerate(TABLEAU)
        }
        return self._settle(Position({**piles, **dict.fromkeys(FOUNDATIONS, Pile())}), TABLEAU)

    def legal_moves(self, position: Position) -> list[Move]:
        columns = _face_up(position)
        wanted = _wanted_on_foundations(position)
        moves = [
            Move(top, TABLEAU[source], FOUNDATION_OF[top[1]])
            for source, cards in enumerate(columns)
            if (top := cards[-2:]) in wanted
        ]
        return moves + [Move(card, TABLEAU[source], TABLEAU[to]) for card, source, to in builds(columns)]

    def check(self, position: Position, move: Move) -> None:
        card, source, target = move
        if card is None:
            raise IllegalMove("stock_empty", "Yukon has no stock to draw from.", move)
        if target not in position:
            raise IllegalMove("wrong_pile", f"Yukon has no {target}: cards go to a column or a foundation.", move)
        if target == source:
            raise IllegalMove("wrong_pile", f"{card} is already in {source}.", move)
        if target in FOUNDATIONS:
            require_uncovered(position, card, source, target)
            _check_foundation(card, move, position[target])
        else:
            _check_column(card, move, position[target].top)

    def explain_no_move(self, position: Position, card: Card, source: str) -> None:
        raise IllegalMove("no_destination", f"{card} has nowhere to go.", (card, source, None))

    def carry_out(self, position: Position, move: Move) -> Outcome:
        cards = position[move.source].up
        effect = Effect("move", cards[cards.index(move.card) :], move.source, move.target)
        position, followed = self._settle(position.after(effect), (move.source,))
        return position, (effect, *followed)

    def _settle(self, position: Position, columns: Sequence[str]) -> Outcome:
        effects = []
        for column in columns:
            while effect := self._by_itself(column, position[column]):
                effects.append(effect)
                position = position.after(effect)
        return position, tuple(effects)

    def _by_itself(self, column: str, pile: Pile) -> Effect | None:
        top = pile.top
        if top is None:
            return Effect("turn", pile.down[-1:], column, column) if pile.down else None
        if RANK[top] == ACE and self.options["auto_aces"]:
            return Effect("move", (top,), column, FOUNDATION_OF[top[1]])
        return None

    def score(self, position: Position) -> int:
        return len(DECK) - position.count_face_up(FOUNDATIONS)

    def is_lost(self, position: Position) -> bool:
        columns = _face_up(position)
        if _reaches_foundation(columns, _wanted_on_foundations(position)):
            return False
        return not any(rearrangements(columns, _covers_hidden(position)))

    def is_stalled(self, position: Position) -> bool:
        columns, wanted = _face_up(position), _wanted_on_foundations(position)
        return not _reaches_foundation(columns, wanted) and only_go_round(columns, _covers_hidden(position), wanted)

    def finishing_moves(self, position: Position) -> list[Move] | None:
        if any(_covers_hidden(position)):
            return None
        columns = {column: list(position[column].up) for column in TABLEAU}
        built = {suit: len(position[foundation].up) for suit, foundation in FOUNDATION_OF.items()}
        moves = []
        # A foundation move never blocks another, so any legal order works. Lowest rank first looks natural.
        while tops := [(RANK[cards[-1]], column) for column, cards in columns.items() if cards]:
            ready = [(rank, column) for rank, column in tops if built[columns[column][-1][1]] == rank - 1]
            if not ready:
                return None
            rank, column = min(ready)
            card = columns[column].pop()
            built[card[1]] = rank
            if rank != ACE or not self.options["auto_aces"]:
                moves.append(Move(card, column, FOUNDATION_OF[card[1]]))
        return moves or None


def _check_foundation(card: Card, move: Move, foundation: Pile) -> None:
    suit = card[1]
    if FOUNDATION_OF[suit] != move.target:
        raise IllegalMove("wrong_suit", f"{card} belongs on the foundation of {SUIT_NAMES[suit]}.", move)
    needed = RANKS[len(foundation.up)] + suit
    if card != needed:
        message = f"The foundation of {SUIT_NAMES[suit]} takes {needed} next."
        raise IllegalMove("wrong_rank", message, move, foundation.top)


def _check_column(card: Card, move: Move, top: Card | None) -> None:
    if top is None:
        if RANK[card] != KING:
            raise IllegalMove("king_only", "Only a king may fill an empty column.", move)
    elif RANK[top] == ACE:
        raise IllegalMove("wrong_rank", "Nothing is built on an ace in the tableau.", move, top)
    elif RANK[card] != RANK[top] - 1:
        raise IllegalMove("wrong_rank", f"{card} cannot go on {top}, which takes {a_rank(RANK[top] - 1)}.", move, top)
    elif is_red(card) == is_red(top):
        colour = "red" if is_red(card) else "black"
        raise IllegalMove("wrong_colour", f"{card} cannot go on {top}: both are {colour}.", move, top)


def _face_up(position: Position) -> Columns:
    return tuple(["".join(position[column].up) for column in TABLEAU])


def _covers_hidden(position: Position) -> list[bool]:
    return [bool(position[column].down) for column in TABLEAU]


def _wanted_on_foundations(position: Position) -> set[Card]:
    heights = [(suit, len(position[foundation].up)) for suit, foundation in FOUNDATION_OF.items()]
    return {RANKS[height] + suit for suit, height in heights if height < KING}


def _reaches_foundation(columns: Columns, wanted: set[Card]) -> bool:
    return any(cards[-2:] in wanted for cards in columns)
