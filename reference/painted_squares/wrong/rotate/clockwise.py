"""Turns clockwise."""


def rotate(piece, turns):
    return piece[turns % 4 :] + piece[: turns % 4]
