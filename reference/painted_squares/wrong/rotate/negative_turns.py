"""Does nothing for a negative number of turns."""


def rotate(piece, turns):
    for _ in range(turns):
        piece = piece[-1:] + piece[:-1]
    return piece
