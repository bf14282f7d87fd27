"""Solvers that see every card, advisers that see only what a player does, and the pool of processes that runs both."""

from fairdeal.solver.pool import SolverPool
from fairdeal.solver.results import Analysis, Difficulty, Mistake, Solution, SolverBusy

__all__ = ["Analysis", "Difficulty", "Mistake", "Solution", "SolverBusy", "SolverPool"]
