"""The public checks, which are in test_alpha_beta.py, and what they are built from."""
