"""The public checks, which are in test_solving_games.py, and what they are built from."""
