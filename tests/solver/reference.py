"""Plain searches that use nothing but the rules engine, and small positions to run them on."""

from functools import cache

from fairdeal.engine import DECK, Pile, Position, State
from fairdeal.engine.cards import ACE, KING, RANK
from fairdeal.engine.position import FOUNDATION_OF, STOCK, TABLEAU, WASTE

# The search cannot decide this Yukon deal, so it takes all the time that it is given.
HARD_YUKON_DEAL = {"pysol": "2232"}


def best_score(rules, position):
    """The lowest score of any position that legal moves lead to."""
    seen, stack, best = set(), [position], rules.score(position)
    while stack and best:
        position = stack.pop()
        best = min(best, rules.score(position))
        for move in rules.legal_moves(position):
            after, _ = rules.play(position, move)
            if (key := _what_matters(after)) not in seen:
                seen.add(key)
                stack.append(after)
    return best


def _what_matters(position):
    """Neither game cares about the order of its columns, nor Golf about the buried cards of its waste."""
    rest = (position[STOCK], position[WASTE].top) if STOCK in position else ()
    return frozenset(position[column] for column in TABLEAU), rest


def expected_scores(rules, position):
    """What each move of Golf leaves to expect, with the best play and every order of the stock as likely."""

    @cache
    def after_move(position, move):
        if move.card:
            return expected(rules.play(position, move)[0])
        cards = position[STOCK].down
        stocks = [Pile(down=(*(other for other in cards if other != card), card)) for card in cards]
        return sum(expected(rules.play(Position({**position, STOCK: stock}), move)[0]) for stock in stocks) / len(cards)

    def expected(position):
        position = Position({**position, WASTE: Pile(up=position[WASTE].up[-1:])})
        return min((after_move(position, move) for move in rules.legal_moves(position)), default=rules.score(position))

    return {str(move): after_move(position, move) for move in rules.legal_moves(position)}


def play(rules, position, line):
    """The states along a line, the first included."""
    states = [State(rules, position, rules.status(position))]
    for move in line:
        states.append(states[-1].move(move))
        assert states[-1].action == move
    return states


def golf_endgame(random):
    deck = random.sample(DECK, len(DECK))
    piles = {column: Pile(up=tuple(deck.pop() for _ in range(random.choice((0, 0, 1, 1, 2, 4))))) for column in TABLEAU}
    stock = tuple(deck.pop() for _ in range(random.randint(0, 9)))
    return Position({**piles, STOCK: Pile(down=stock), WASTE: Pile(up=tuple(deck))})


def yukon_endgame(rules, random, cards_per_suit):
    """The highest cards of each suit, dealt at random to a few columns, with the rest on the foundations."""
    built = {suit: KING - count for suit, count in zip(FOUNDATION_OF, cards_per_suit, strict=True)}
    left = [card for card in DECK if RANK[card] > built[card[1]]]
    columns = {column: [] for column in TABLEAU}
    in_use = random.sample(TABLEAU, random.randint(3, len(TABLEAU)))
    for card in random.sample(left, len(left)):
        columns[random.choice(in_use)].append(card)
    piles = {}
    for column, cards in columns.items():
        hidden = max(0, len(cards) - random.randint(1, 3))
        piles[column] = Pile(tuple(cards[:hidden]), tuple(cards[hidden:]))
    if rules.options["auto_aces"] and any(pile.top and RANK[pile.top] == ACE for pile in piles.values()):
        return yukon_endgame(rules, random, cards_per_suit)  # Those rules leave no ace uncovered.
    for suit, foundation in FOUNDATION_OF.items():
        piles[foundation] = Pile(up=tuple(card for card in DECK if card[1] == suit and card not in left))
    return Position(piles)
