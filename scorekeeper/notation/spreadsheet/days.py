"""Reads a column of dates, in which any one date may settle the order of day and month for all."""

import datetime
import re
from contextlib import suppress
from typing import NamedTuple

from ...rules.errors import Unreadable
from ..dates import date_words, make_date
from ..lines import cited
from ..times import read_time
from .answers import DATE_ORDERS, Ambiguous

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = DATE_ORDERS

_SERIAL = re.compile(r"([2-7]\d{4})(?:[.,](\d{1,20}))?")
_SERIAL_ZERO = datetime.datetime(1899, 12, 30)
_TIME_OF_DAY = re.compile(r"(?:(?<=\d)T|\s)(\d\d?:\d\d.*|\d\d? ?[ap]m)$", re.IGNORECASE)
_DASHED = re.compile(r"\d\d-\d\d-\d\d\b")
"""The one spelling in which a year of two digits may come first, unless a person says it does."""
_LONGEST_DATE = 80


class Dated(NamedTuple):
    readings: dict[str, datetime.date]
    """By order, or under "" for a date whose spelling shows its order."""
    time: datetime.time | None = None


def read_dated(cell: str, *, year_first: bool = False) -> Dated:
    """With no readings if the cell is not a date."""
    if len(cell) > _LONGEST_DATE:
        return Dated({})
    if serial := _SERIAL.fullmatch(cell):
        # A spreadsheet's own count of days, from a cell that lost its format.
        seconds = round(float(f"{serial[1]}.{serial[2] or 0}") * 86400)
        moment = _SERIAL_ZERO + datetime.timedelta(seconds=seconds)
        return Dated({"": moment.date()}, moment.time() if seconds % 86400 else None)
    clock = _TIME_OF_DAY.search(cell)
    time = clock and read_time(clock[1])
    parts = date_words(cell[: clock.start()] if clock else cell)
    # Midnight is how a spreadsheet writes a date that has no time.
    time = None if time and time.replace(tzinfo=None) == datetime.time() else time
    year_first = year_first or bool(_DASHED.match(cell))
    return Dated(_readings(*parts, year_first=year_first) if len(parts) == 3 else {}, time)


def _readings(first: str, second: str, third: str, *, year_first: bool) -> dict[str, datetime.date]:
    year = full_year(third)
    orders = {DAY_FIRST: (year, second, first), MONTH_FIRST: (year, first, second)}
    if len(first) == 4 and first.isdigit():
        orders = {"": (first, second, third)}
    elif year_first and full_year(first) >= "2000":
        orders[YEAR_FIRST] = (full_year(first), second, third)
    found = {order: date for order, parts in orders.items() if (date := make_date(*parts))}
    if len(set(found.values())) == 1 and not (first + second).isdigit():
        return {"": found.popitem()[1]}
    return found


def full_year(typed: str) -> str:
    """Two digits are the latest such year, up to next year."""
    with suppress(ValueError):
        if len(typed) == 2:
            latest = datetime.date.today().year + 1
            return str(latest - (latest - int(typed)) % 100)
    return typed


def order_of(column: dict[str, Dated]) -> str | None:
    """The order that a column's dates agree on. It maps a place, such as "Row 4", to each."""
    orders = set(DATE_ORDERS)
    proofs: dict[str, str] = {}
    for place, dated in column.items():
        if dated.readings and "" not in dated.readings:
            orders &= dated.readings.keys()
            if len(dated.readings) == 1:
                proofs.setdefault(next(iter(dated.readings)), place)
    if len(orders) == 1:
        return orders.pop()
    for place, dated in column.items():
        possible = (date for order, date in dated.readings.items() if order in orders or not orders)
        dates = dict.fromkeys(possible)
        if len(dates) > 1:
            message = f"{place}: The date can be {' or '.join(map(spelt, dates))}."
            if len(proofs) > 1:
                message += (
                    " " + ", and ".join(f"{at} is {order}" for order, at in proofs.items()) + "."
                )
            raise Ambiguous("dates", message)
    return None


def date_in_order(cell: str, dated: Dated, order: str | None) -> datetime.date:
    """A date with only one meaning keeps it, whatever the order."""
    if not dated.readings:
        advice = "Give the day, month and year, as in 2024-03-09 or 9 March 2024."
        raise Unreadable("bad_date", f"{cited(cell)} is not a date. {advice}")
    if order in dated.readings:
        return dated.readings[order]
    date, *others = dict.fromkeys(dated.readings.values())
    if others:
        message = f"{cited(cell)} is not {order}. It can be {spelt(date)} or {spelt(others[0])}."
        raise Unreadable("ambiguous_date", message)
    return date


def spelt(date: datetime.date) -> str:
    return f"{date.day} {date:%B %Y}"
