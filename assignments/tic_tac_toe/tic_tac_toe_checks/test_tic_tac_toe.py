"""The public checks. Each states a promise that your code must keep."""

from searchkit import GameTree
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.games import (
    GameCase,
    cases,
    expect_within_depth,
    look_ahead,
    questions,
    smaller_games,
)
from tic_tac_toe_checks.cases import (
    endgames,
    every_board,
    expect_moves,
    expect_player,
    expect_score,
    expect_sound_move,
    expect_winner,
    fullest_first,
    unfinished_boards,
)
from tic_tac_toe_checks.census import census
from tic_tac_toe_checks.pictures import boards

BOARDS = Cases(fixed=every_board)
GAMES = cases.any_games(15, corners=True)
ENDGAMES = Cases(fixed=lambda: endgames("XOX.O.X..", "XO..X...O"), smaller=smaller_games)


@check("player", "answer", Cases(fixed=unfinished_boards))
def test_player_knows_whose_turn_it_is(solution, board):
    """On every unfinished board, player returns "X" or "O": the side to move."""
    expect_player(solution, board)


@check("moves", "answer", BOARDS)
def test_moves_are_the_free_squares(solution, board):
    """moves returns the index of each free square, and an empty list once the game is over."""
    expect_moves(solution, board)


@check("winner", "answer", BOARDS)
def test_winner_has_three_in_a_line(solution, board):
    """winner returns "X" or "O" if that side has three in a line, and otherwise None."""
    expect_winner(solution, board)


@check("evaluate", "answer", BOARDS)
def test_evaluate_follows_the_formula(solution, board):
    """evaluate returns 100A + 10B + C - (100D + 10E + F)."""
    expect_score(solution, board)


# Its promise is in searchkit/games/questions.py.
test_minimax_finds_the_value_and_a_move = reuse(
    questions.finds_value_and_move, GAMES, ENDGAMES, question="minimax"
)


@check("minimax", "effort", GAMES)
def test_minimax_stops_at_its_depth(solution, case):
    """minimax calls neither successors nor value on a state beyond its depth."""
    expect_within_depth(look_ahead(solution, "minimax", case))


@check("best_move", "answer", Cases(fixed=fullest_first))
def test_best_move_keeps_the_outcome(solution, board):
    """best_move returns a square that keeps the game's true outcome, or None once it is over."""
    expect_sound_move(solution, board)


@showcase("minimax")
def show_minimax(solution):
    game = GameTree.nested([[4, 7, 6], [9, 1, 8], [5, 3, 2]])
    return look_ahead(solution, "minimax", GameCase(game, 2)).picture("Your minimax")


@showcase("best_move")
def show_best_move(solution):
    board, panels = "X...O...X", [("The start", "X...O...X", {})]
    while (entry := census()[board]).after:
        square = solution.call("best_move", board=board)
        if square not in list(entry.after):
            return None
        board = entry.after[square]
        panels.append((f"{entry.turn} plays {square:g}", board, {square: "yours"}))
    return boards("Your best_move plays itself", panels, "O loses if it begins in a corner.")
