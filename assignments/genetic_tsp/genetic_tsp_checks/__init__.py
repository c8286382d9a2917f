"""The public checks, which are in test_genetic_tsp.py, and what they are built from."""
