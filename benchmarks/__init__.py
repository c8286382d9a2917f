"""Measurements. Each compares things within one run."""
