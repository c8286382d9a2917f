"""The public checks, which are in test_route_planning.py, and what they are built from."""
