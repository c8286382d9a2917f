"""What checks of a game search share: games to search, a recorded run, and promises about it.

`cases` has ready-made cases, and `questions` whole checks.
"""

from searchkit._base.game_tree import letters
from searchkit.games.effort import (
    expect_minimal_tree,
    expect_textbook_pruning,
    expect_within_budget,
    expect_within_depth,
)
from searchkit.games.facts import facts_of
from searchkit.games.moves import expect_deep_enough_move, expect_value_and_move
from searchkit.games.reducer import smaller_games
from searchkit.games.runs import GameRun, WatchedGame, choose_within, look_ahead
from searchkit.games.strategies import (
    STATE_NAMES,
    GameCase,
    distinct_trees,
    games,
    mirrored,
    ranked_trees,
)

__all__ = [
    "STATE_NAMES",
    "GameCase",
    "GameRun",
    "WatchedGame",
    "choose_within",
    "distinct_trees",
    "expect_deep_enough_move",
    "expect_minimal_tree",
    "expect_textbook_pruning",
    "expect_value_and_move",
    "expect_within_budget",
    "expect_within_depth",
    "facts_of",
    "games",
    "letters",
    "look_ahead",
    "mirrored",
    "ranked_trees",
    "smaller_games",
]
