"""The public checks, which are in test_puzzle_models.py, and what they are built from."""
