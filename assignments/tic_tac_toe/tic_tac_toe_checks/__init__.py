"""The public checks, which are in test_tic_tac_toe.py, and what they are built from."""
