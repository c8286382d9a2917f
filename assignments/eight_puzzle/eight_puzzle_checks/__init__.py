"""The public checks, which are in test_eight_puzzle.py, and what they are built from."""
