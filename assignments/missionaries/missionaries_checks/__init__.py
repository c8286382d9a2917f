"""The public checks, which are in test_missionaries.py, and what they are built from."""
