"""Numbers and times as people type them. A ValueError names what is wrong."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

END_OF_DAY = time(23, 59, 59)
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


def number(text: str) -> float:
    """A number with a decimal point or comma. Marks are small, so neither groups thousands."""
    plain = text.strip().replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"[+-]?(\d{1,9}\.?\d*|\.\d+)([eE][+-]?\d\d?)?", plain):
        raise ValueError(f"{text!r} is not a number.")
    return float(plain)


def points(text: str, maximum: float) -> float:
    """Points, written as `3`, `2,5`, `3 pts`, `3/4` or `75%`."""
    earned, _, out_of = re.sub(r"(?i)\s*(points?|pts?)$", "", text).partition("/")
    if out_of and number(out_of) != maximum:
        raise ValueError(f"{text!r} is not out of {maximum:g}.")
    value = number(earned[:-1]) * maximum / 100 if earned.endswith("%") else number(earned)
    if value < 0:
        raise ValueError(f"{text!r} is below zero.")
    return value


def show(value: float) -> str:
    """A number with no needless digits."""
    return f"{round(value, 4) + 0.0:.12g}"


def localise(when: date, zone: tzinfo) -> datetime:
    """A day means its end, and a time with no zone is in the given one."""
    if not isinstance(when, datetime):
        when = datetime.combine(when, END_OF_DAY)
    return when if when.tzinfo else when.replace(tzinfo=zone)


def moment(text: str, zone: tzinfo) -> datetime:
    """A date, with or without a time, in any spelling that has only one meaning."""
    when = _read_moment(text.strip())
    if not 1970 <= when.year <= 2200:
        raise ValueError(f"{text!r} is in the year {when.year}.")
    return localise(when, zone)


def _read_moment(text: str) -> date:
    for read in (date.fromisoformat, datetime.fromisoformat):
        try:
            return read(text)
        except ValueError:
            continue
    if re.fullmatch(r"[4-6]\d{4}([.,]\d+)?", text):  # a date cell that lost its format
        when = _SPREADSHEET_EPOCH + timedelta(minutes=round(number(text) * 24 * 60))
        return when.date() if text.isdigit() else when
    if re.match(r"\d{4}\D", text):
        return _parse(text, day_first=False)
    day_first = _parse(text, day_first=True)
    if not re.match(r"\d\d?\.\d\d?\.", text):  # nobody puts the month first with dots
        month_first = _parse(text, day_first=False)
        if month_first != day_first:
            raise ValueError(
                f"{text!r} could be {month_first:%Y-%m-%d} or {day_first:%Y-%m-%d}. "
                f"Write it in that form."
            )
    return day_first


def _parse(text: str, *, day_first: bool) -> date:
    from dateutil import parser

    def known_zone(name: str | None, offset: int | None) -> tzinfo | int | None:
        if name and offset is None:
            raise ValueError(name)
        return UTC if offset == 0 else offset

    # dateutil would read UTC+2 the POSIX way, as two hours behind.
    plain = re.sub(r"(?:UTC|GMT)(?=[+-])", "", text)
    try:
        # What the text leaves out differs between the two readings.
        first, second = (
            parser.parse(plain, default=default, dayfirst=day_first, tzinfos=known_zone)
            for default in (datetime(2000, 1, 1, 0), datetime(2004, 3, 3, 1))
        )
        if first.date() != second.date():
            raise ValueError(text)
    except (ValueError, OverflowError):
        raise ValueError(
            f"{text!r} is not a full date. Write it like 2027-03-14 23:59, "
            f"with an offset like +01:00 if it is not in the course's time zone."
        ) from None
    when: date = first if first.hour == second.hour else first.date()
    return when
