"""The public checks, which are in test_france_routes.py, and what they are built from."""
