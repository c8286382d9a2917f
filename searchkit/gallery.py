"""A grid of pictures in the browser, from which a student chooses the parents of the next."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import msgspec

from searchkit._base.mishaps import in_words
from searchkit._base.rasters import Pixels, data_address
from searchkit._base.serving import serve
from searchkit._base.text import printable
from searchkit._views.pages import gallery_page

__all__ = ["breed_in_browser"]

Individual = TypeVar("Individual")


def breed_in_browser(
    title: str,
    breed: Callable[[list[Individual]], Sequence[Individual]],
    paint: Callable[[Individual], Pixels],
) -> None:
    """Serve until Ctrl-C. `breed(favourites)` makes a generation, and gets none for the first."""
    serve(gallery_page(title), _Gallery(breed, paint).answer)


class _Request(msgspec.Struct):
    """With none of these, it only asks what is on show."""

    turn: int = -1  # what it answers, so that a second click or a stale tab changes nothing
    favourites: list[int] | None = None
    back: bool = False


class _Gallery(Generic[Individual]):
    def __init__(
        self,
        breed: Callable[[list[Individual]], Sequence[Individual]],
        paint: Callable[[Individual], Pixels],
    ) -> None:
        self._breed, self._paint = breed, paint
        self._generations: list[list[tuple[Individual, str]]] = []
        self._turn = 0

    def answer(self, data: bytes) -> dict[str, object]:
        try:
            request = msgspec.json.decode(data, type=_Request)
        except msgspec.DecodeError as error:
            raise ValueError(error) from None
        try:
            self._carry_out(request)
            status, trace = f"Generation {len(self._generations)}.", ""
        except (Exception, SystemExit) as error:
            status, trace = in_words(error, "The page")
        shown = self._generations[-1] if self._generations else []
        return {
            "turn": self._turn,
            "pictures": [(printable(repr(each)), address) for each, address in shown],
            "can_go_back": len(self._generations) > 1,
            "status": printable(status),
            "error": printable(trace),
        }

    def _carry_out(self, request: _Request) -> None:
        if not self._generations:
            self._add([])
        elif request.turn == self._turn and request.back and self._generations[1:]:
            self._generations.pop()
            self._turn += 1
        elif request.turn == self._turn and request.favourites is not None:
            shown = enumerate(self._generations[-1])
            self._add([each for place, (each, _) in shown if place in request.favourites])

    def _add(self, favourites: list[Individual]) -> None:
        painted = [(each, data_address(self._paint(each))) for each in self._breed(favourites)]
        self._generations.append(painted)
        self._turn += 1
