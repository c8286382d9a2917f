"""Confined worker processes, and the channel to them."""
