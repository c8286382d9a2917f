"""The reference's own tests."""

import baroque_chess as rules
from baroque_boards import START, Baroque, State, board_with, captures, random_numbers, square_of


def moves(function, name, pieces):
    return function(board_with(pieces), square_of(name))


def test_a_freezer_slides_up_to_a_piece():
    assert moves(rules.freezer_moves, "a8", "Fa8 sc8 sa7 Sb7") == {1: []}


def test_an_imitator_freezes_only_a_freezer():
    board = board_with("ib2 Ib1 fc1")
    frozen = [rules.is_frozen(board, square_of(name)) for name in ("b1", "c1", "b2")]
    assert frozen == [True, True, False]


def test_a_king_takes_only_enemies():
    assert moves(rules.king_moves, "a8", "Ka8 Sb8 sa7") == {8: [8], 9: []}


def test_a_squeezer_needs_a_squeezer():
    assert moves(rules.squeezer_moves, "a8", "Sa8 sc8 Sd8 sa7 sb7 Lb6") == {1: [2]}


def test_a_coordinator_works_with_its_king():
    assert moves(rules.coordinator_moves, "a8", "Ca8 sc8 sa7 sb7 Kc1") == {1: [2]}


def test_a_leaper_needs_room_to_land():
    assert moves(rules.leaper_moves, "a8", "La8 sc8 sa7 sa6 Sb7") == {1: [], 3: [2]}


def test_a_step_back_moves_one_square():
    found = moves(rules.step_back_moves, "d4", "Bd4 se5")
    assert (len(found), captures(found)) == (23, {"c3": ["e5"]})


def test_an_imitator_captures_in_several_ways():
    found = moves(rules.imitator_moves, "a4", "Ia4 lc4 sd5 Sd6 cf4 Kf1")
    assert (len(found), captures(found)) == (16, {"b4": ["f4"], "d4": ["c4", "d5", "f4"]})


def test_the_end():
    board = board_with("Ka1 Sa2 ke1")
    assert [rules.outcome(board, 79), rules.outcome(board, 80)] == [None, 1]
    assert rules.outcome(board_with("ke1"), 3) == -1


def test_successors():
    stuck = board_with("Ka1 fb2 kd1")
    assert len(set(rules.successors(START, True))) == 32
    assert rules.successors(stuck, True) == [stuck]
    assert rules.successors(board_with("Ka1"), True) == []


def test_keys():
    numbers, board = random_numbers(), board_with("Ka8 sb8")
    key = rules.zobrist_key(board, True, numbers)
    assert key == numbers["K", 0] ^ numbers["s", 1]
    assert rules.next_key(key, board, 0, 1, [1], numbers) == numbers["K", 1] ^ numbers["black"]


def test_the_searches_take_a_king():
    state, won = State(board_with("Ka1 kb2")), State(board_with("Kb2"), 1)
    assert rules.table_search(Baroque(rules), state, 5) == (1, won)
    assert rules.choose_move(Baroque(rules), state, 20) == won


def test_the_player_keeps_its_king_safe():
    state = State(board_with("Ka1 kc2"))
    assert rules.choose_move(Baroque(rules), state, 30) == State(board_with("Ka2 kc2"), 1)
    assert rules.table_search(Baroque(rules), State(board_with("Ka1 kh8")), 6)[0] == 0
