"""Golf: clear seven columns onto the waste, one rank up or down at a time."""

from collections.abc import Mapping, Sequence

from fairdeal.engine.cards import ACE, KING, QUEEN, RANK, Card, a_rank
from fairdeal.engine.errors import IllegalMove
from fairdeal.engine.position import DRAW, STOCK, TABLEAU, WASTE, Effect, Move, Pile, Position
from fairdeal.engine.rules import Option, Outcome, Rules, require_uncovered

_KINGS_BLOCK = "Aces and kings are not neighbours, and nothing may be played on a king."


class Golf(Rules):
    variant = "golf"
    name = "Golf"
    text = (
        "Seven columns of five cards lie face up. The other 17 are the stock, whose top card starts the waste. "
        "A column's uncovered card may go on the waste if it is one rank above or below the waste's top card, "
        f"whatever its suit. {_KINGS_BLOCK} "
        "You may draw the next stock card at any time; there is no redeal. "
        "The score is the number of cards left in the columns, and 0 wins. "
        "The game is lost when the stock is empty and no card can be played."
    )
    known_options = (
        Option(
            "queens_on_kings",
            False,
            "A queen may go on a king.",
            replaces=_KINGS_BLOCK,
            instead="Aces and kings are not neighbours, and only a queen may go on a king.",
        ),
        Option(
            "wrap",
            False,
            "Kings and aces are neighbours, and a queen may go on a king.",
            replaces=_KINGS_BLOCK,
            instead="Aces and kings are neighbours, so a queen or an ace may go on a king.",
        ),
    )
    unplayed_score = 35
    seed_order = pysol_order = kpat_order = TABLEAU * 5 + (STOCK,) * 17
    face_down = tuple(range(36, 52))  # Card 35, the stock's first, is turned up at once to start the waste.

    def __init__(self, chosen: Mapping[str, bool]) -> None:
        super().__init__({**chosen, "queens_on_kings": True} if chosen.get("wrap") else chosen)
        self.playable_on = {rank: self._neighbours(rank) for rank in range(ACE, KING + 1)}

    def _neighbours(self, rank: int) -> tuple[int, ...]:
        wrap = self.options["wrap"]
        if rank == ACE:
            return (2, KING) if wrap else (2,)
        if rank == KING:
            return (QUEEN, ACE) if wrap else (QUEEN,) if self.options["queens_on_kings"] else ()
        return (rank - 1, rank + 1)

    def start(self, layout: Mapping[str, Sequence[Card]]) -> Outcome:
        piles = {column: Pile(up=tuple(layout[column])) for column in TABLEAU}
        dealt = Position({**piles, STOCK: Pile(down=tuple(layout[STOCK])), WASTE: Pile()})
        return self.carry_out(dealt, DRAW)

    def legal_moves(self, position: Position) -> list[Move]:
        wanted = self.playable_on[RANK[position[WASTE].up[-1]]]
        moves = [
            Move(cards[-1], column, WASTE)
            for column in TABLEAU
            if (cards := position[column].up) and RANK[cards[-1]] in wanted
        ]
        return [*moves, DRAW] if position[STOCK].down else moves

    def check(self, position: Position, move: Move) -> None:
        card, source, target = move
        if card is None:
            if not position[STOCK].down:
                raise IllegalMove("stock_empty", "The stock is empty, and there is no redeal.", move)
            return
        if source == WASTE:
            raise IllegalMove("wrong_pile", f"{card} is already on the waste, and stays there.", move)
        if target != WASTE:
            raise IllegalMove("wrong_pile", "In Golf, cards go only to the waste.", move)
        require_uncovered(position, card, source, target)
        top = position[WASTE].up[-1]
        wanted = self.playable_on[RANK[top]]
        if not wanted:
            raise IllegalMove("king_blocks", "Nothing may be played on a king.", move, top)
        if RANK[card] not in wanted:
            choices = " or ".join(map(a_rank, wanted))
            raise IllegalMove("wrong_rank", f"{card} cannot go on {top}, which takes {choices}.", move, top)

    def explain_no_move(self, position: Position, card: Card, source: str) -> None:
        self.check(position, Move(card, source, WASTE))

    def carry_out(self, position: Position, move: Move) -> Outcome:
        if move.card:
            effect = Effect("move", (move.card,), move.source, WASTE)
        else:
            effect = Effect("turn", position[STOCK].down[-1:], STOCK, WASTE)
        return position.after(effect), (effect,)

    def score(self, position: Position) -> int:
        return position.count_face_up(TABLEAU)

    def is_lost(self, position: Position) -> bool:
        return not position[STOCK].down and not self.legal_moves(position)
