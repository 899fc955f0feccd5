"""Reads a date in any spelling that has only one meaning."""

import datetime
import re

from ..rules.errors import Unreadable
from .lines import cited

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FILLERS = ("st", "nd", "rd", "th", "of", "the", "at", "年", "月", "日")
_YEARS = range(1600, 3000)
"""Cribbage dates from the 1600s, and timestamps overflow near the years 1 and 9999."""
_TIME = re.compile(r"(?:(?<=\d)t|\s)\d\d?:\d\d.*")


def read_date(typed: str) -> datetime.date:
    readings = sorted({date for parts in _orders(date_words(typed)) if (date := make_date(*parts))})
    if len(readings) == 1:
        return readings[0]
    if readings:
        choices = " or ".join(map(str, readings))
        message = f"The date {cited(typed)} can be read two ways. Write {choices}."
        raise Unreadable("ambiguous_date", message)
    advice = "Write the year in full, as in 2024-03-09 or 9 March 2024."
    raise Unreadable("bad_date", f"{cited(typed)} is not a date. {advice}")


def date_words(typed: str) -> list[str]:
    """The day, month and year as they were written, without a weekday or a time."""
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", _TIME.sub("", typed.lower()))
    words = re.findall(r"\d+|[^\W\d_]+", text)
    return [word for word in words if word not in _FILLERS and not _place(word, _WEEKDAYS)]


def _orders(words: list[str]) -> list[tuple[str, str, str]]:
    """The year, month and day, in each order that people use."""
    if len(words) != 3:
        return []
    first, second, third = words
    return [(first, second, third), (third, second, first), (third, first, second)]


def make_date(year: str, month: str, day: str) -> datetime.date | None:
    if len(year) != 4:
        return None
    try:
        if int(year) not in _YEARS:
            return None
        return datetime.date(int(year), _place(month, _MONTHS) or int(month), int(day))
    except (ValueError, OverflowError):
        return None


def _place(word: str, names: tuple[str, ...]) -> int:
    """Where a name or its abbreviation comes, from 1; or 0."""
    return next(
        (n for n, name in enumerate(names, 1) if len(word) > 2 and name.startswith(word)), 0
    )
