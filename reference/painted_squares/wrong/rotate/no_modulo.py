"""Slices without reducing the turns, which fails beyond a full circle."""


def rotate(piece, turns):
    return piece[-turns:] + piece[:-turns]
