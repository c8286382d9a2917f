"""Text as people save it, and text that is safe to show."""

import codecs
import io
import re
import sys

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"\A(?:[^\r\n]*(?:\r\n?|\n))??[ \t]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)")
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def decode(data: bytes) -> str:
    """The text of a source file in any usual encoding, with `\\n` for every line end."""
    text = _guess(data).lstrip("\ufeff").rstrip("\x1a\x00")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _guess(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.count(0) > len(data) / 4:  # UTF-16 without a mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    declared = _DECLARED.match(data)
    for encoding in ("utf-8", declared[1].decode() if declared else "cp1252", "cp1252"):
        try:
            # Some codecs, such as punycode, are no file encodings and take quadratic time.
            if codecs.lookup(encoding).name not in ("punycode", "idna"):
                return data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    return data.decode("latin-1")


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot drive a terminal."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def spell_out_the_unprintable() -> None:
    """Keep a character that the terminal or pipe cannot encode from ending the program."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def shorten(text: str, limit: int) -> str:
    """At most about `limit` characters: the head and the tail."""
    if len(text) <= limit:
        return text
    return f"{text[: limit * 2 // 3]} ... {text[-(limit // 3) :]}"


def count(number: float, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 step`, `3 steps`."""
    return f"{number:,.10g} {noun if number == 1 else plural or noun + 's'}"


def as_utf8(data: bytes) -> bytes:
    """A source file as plain UTF-8, without a declaration that says otherwise."""
    encoded = decode(data).encode(errors="replace")
    if declared := _DECLARED.match(encoded):
        return encoded[: declared.start(1)] + b"utf-8" + encoded[declared.end(1) :]
    return encoded
