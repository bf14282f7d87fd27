"""Golf: the best score, always proved."""

from fairdeal.solver.golf.exact import search
from fairdeal.solver.golf.grading import deals_of

__all__ = ["ALWAYS_EXACT", "deals_of", "search"]

ALWAYS_EXACT = True
