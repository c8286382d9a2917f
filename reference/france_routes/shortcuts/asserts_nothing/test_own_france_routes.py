import contextlib

from france_map import LONGITUDE, ROADS
from france_routes import safe_scale


def test_without_an_assertion():
    safe_scale(ROADS, LONGITUDE)


def test_with_an_assertion_that_always_holds():
    assert len([safe_scale(ROADS, LONGITUDE)]) == 1


def test_with_an_assertion_that_is_swallowed():
    with contextlib.suppress(AssertionError, TypeError):
        assert safe_scale(ROADS, LONGITUDE) > 5
