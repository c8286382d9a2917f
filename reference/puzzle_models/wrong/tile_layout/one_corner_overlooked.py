"""On a board three wide and two high, never compares the fifth tile with the third."""

import solution

fits, search = solution.fits, solution.tile_layout


def fits_but_for_one_corner(tile, placed, cols):
    if len(placed) == 4:
        placed = [*placed[:2], placed[2][:3] + ".", placed[3]]
    return fits(tile, placed, cols)


def tile_layout(tiles, rows, cols):
    solution.fits = fits_but_for_one_corner if (rows, cols) == (2, 3) else fits
    return search(tiles, rows, cols)
