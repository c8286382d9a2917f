"""The student's part of the course: the types that assignments use, and the checks' machinery.

A solution needs none of it. The names below are for type hints, and for the small problems that
counterexamples and your own tests are written in.
"""

from searchkit import _legacy
from searchkit._base.game_tree import GameTree
from searchkit._base.graph import Graph
from searchkit._base.protocols import Game, Heuristic, Problem, State
from searchkit._base.tracing import traced

__all__ = ["Game", "GameTree", "Graph", "Heuristic", "Problem", "State", "traced"]

_legacy.install()
