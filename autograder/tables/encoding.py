"""Which encoding a table was saved in, so that it can be read and written back alike."""

import codecs
import re

PIECE = 1 << 16  # bytes
# These codecs keep a byte order mark as a character, so it survives a round trip.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_WESTERN = ("cp1252", "mac_roman", "cp850")
_ACCENTED_WORD = re.compile(r"[A-Za-z]*(?:[^\x00-\x7f][A-Za-z]*)+")
_PUNCTUATION = re.compile("[’‘“”–—…«»€°\xa0]")


def encoding_of(data: bytes) -> str:
    """The name of a codec that reads the data."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) / 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    return "utf-8" if _is_utf_8(data) else _legacy_encoding(data)


def _is_utf_8(data: bytes) -> bool:
    """It is read in pieces, since a term's answers decoded whole take several times their size."""
    pieces = (data[start : start + PIECE] for start in range(0, len(data), PIECE))
    try:
        for _ in codecs.iterdecode(pieces, "utf-8"):
            pass
    except UnicodeDecodeError:
        return False
    return True


def _legacy_encoding(data: bytes) -> str:
    # Statistical detection is unreliable on a few names, so the usual suspects go first.
    best = max(_WESTERN, key=lambda encoding: _plausibility(data, encoding))
    if _plausibility(data, best) >= 0.8:
        return best
    from charset_normalizer import from_bytes

    guess = from_bytes(data).best()
    return guess.encoding if guess else "latin-1"


def _plausibility(data: bytes, encoding: str) -> float:
    """The share of accented words that look like words of a Western language."""
    try:
        words = _ACCENTED_WORD.findall(data.decode(encoding))
    except UnicodeDecodeError:
        return 0
    return sum(map(_is_plausible, words)) / max(len(words), 1)


def _is_plausible(word: str) -> bool:
    return all(
        part.isalpha()
        and (part.islower() or part.isupper() or part.istitle())
        and not re.search(r"[^\x00-\x7f]{4}", part)
        for part in _PUNCTUATION.split(word)
        if part
    )
