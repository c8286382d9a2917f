"""What checks of a game search share: games to search, a recorded run, and promises about it."""

from searchkit.games.effort import (
    expect_minimal_tree,
    expect_textbook_pruning,
    expect_within_budget,
    expect_within_depth,
)
from searchkit.games.moves import expect_deep_enough_move, expect_value_and_move
from searchkit.games.reducer import smaller_games
from searchkit.games.runs import Run, choose_within, look_ahead
from searchkit.games.strategies import GameCase, distinct_trees, games, ranked_trees

__all__ = [
    "GameCase",
    "Run",
    "choose_within",
    "distinct_trees",
    "expect_deep_enough_move",
    "expect_minimal_tree",
    "expect_textbook_pruning",
    "expect_value_and_move",
    "expect_within_budget",
    "expect_within_depth",
    "games",
    "look_ahead",
    "ranked_trees",
    "smaller_games",
]
