"""Sets of tiles that tempt a search which overlooks one meeting of two quadrants, on one board."""

from collections.abc import Iterable, Iterator
from random import Random

from puzzle_models_checks.tiles import Tiles, disguised, twins

# These have no layout. But excuse any one pair of quadrants that meet, and some set for that board
# has one, so a search that overlooks the pair returns it, in whatever order it works.
NEAR_MISSES = {
    (1, 2): ["WWWW EWWW"],
    (1, 3): ["FWFA FFFF FAFF"],
    (1, 4): ["WWWF FWFW WWWW FWWF"],
    (2, 2): ["WEWE FWWW WEEW WWWA"],
    (1, 6): ["EEFE EFFE EFEF EEEE FEEF EEFF"],
    (2, 3): ["FAFE EEFW EFFF FWFF AEFF FEEF"],
}
# Nine tiles always have a layout. With these, a search soon finds one, and often passes a near miss
# on its way.
LOOSE_NINES = {
    (1, 9): [
        "AFWA WWAA AWWF AWWA AWAA AAWW WWWA FWAA FAAW",
        "AAAF WAAF WAAW FAAE WAAW EAAF FAAW FAWF WFFA",
        "FFWW AFWF AAFF FFWA WFWA WWEF FWEF FFWF AFWF",
        "AFAA AEFF AEAE FAAE EFEE EAEA EFAA AAEE WAEA",
    ],
    (3, 3): [
        "AEFF FFAA WWAE EWFA EFWA WFWA WWAA EFWW EFWA",
        "AFFF EFEE EWEA EWFF AFEE WAFF EAFF WAWE WWWF",
        "AAEF WAWW EAFA EAEF FFWA EWWE WWWA FAWA FEAA",
        "FAEF WEFW WEFE WAEA FWWW AAWF WFWE AEFF AAEW",
    ],
}


def without_a_layout(rng: Random, shapes: Iterable[tuple[int, int]]) -> Iterator[Tiles]:
    """The near misses for some boards, in disguise."""
    for shape in shapes:
        for words in NEAR_MISSES[min(shape), max(shape)]:
            yield disguised(rng, Tiles(tuple(words.split()), *shape, None))


def loose_nines(rng: Random) -> Iterator[Tiles]:
    """Each of them in a few orders, on its board and on that board turned."""
    for shape, layouts in LOOSE_NINES.items():
        for words in layouts * 3:
            layout = tuple(words.split())
            case = Tiles(layout, *shape, layout)
            yield disguised(rng, case)
            yield disguised(rng, next(twins(rng, case)))
