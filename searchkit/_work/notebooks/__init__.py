"""Reads a saved notebook as modules and written answers. Nothing in it is ever run here."""
