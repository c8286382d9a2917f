"""The public checks, which are in test_connect_four.py, and what they are built from."""
