"""Golf: the best score, always proved, and the score to expect without seeing the stock."""

from fairdeal.solver.golf.adviser import advise
from fairdeal.solver.golf.exact import search
from fairdeal.solver.golf.grading import deals_of, face_up_deals_of

__all__ = ["ALWAYS_EXACT", "advise", "deals_of", "face_up_deals_of", "search"]

ALWAYS_EXACT = True
