"""Pixels as an image that a page can hold."""

import base64
import io
from collections.abc import Sequence

Pixels = Sequence[Sequence[Sequence[float]]]  # rows of (red, green, blue), each from 0 to 1


def data_address(rows: Pixels) -> str:
    """A PNG, as a `data:` address. A share outside 0 to 1 counts as the nearer end."""
    from PIL import Image

    shares = (share for row in rows for pixel in row for share in pixel)
    data = bytes(round(255 * min(1, max(0, share))) for share in shares)
    Image.frombytes("RGB", (len(rows[0]), len(rows)), data).save(file := io.BytesIO(), "PNG")
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
