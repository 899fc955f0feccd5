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

DAY_FIRST, MONTH_FIRST = DATE_ORDERS

_SERIAL = re.compile(r"([2-7]\d{4})(?:[.,](\d{1,20}))?")
_SERIAL_ZERO = datetime.datetime(1899, 12, 30)
_TIME_OF_DAY = re.compile(r"(?:(?<=\d)T|\s)(\d\d?:\d\d.*|\d\d? ?[ap]m)$", re.IGNORECASE)
_LONGEST_DATE = 80


class Dated(NamedTuple):
    readings: dict[str, datetime.date]
    """By order, or under "" for a date whose spelling shows its order."""
    time: datetime.time | None = None


def read_dated(cell: str) -> Dated:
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
    return Dated(_readings(*parts) if len(parts) == 3 else {}, time)


def _readings(first: str, second: str, third: str) -> dict[str, datetime.date]:
    orders = {DAY_FIRST: (_year(third), second, first), MONTH_FIRST: (_year(third), first, second)}
    if len(first) == 4 and first.isdigit():
        orders = {"": (first, second, third)}
    found = {order: date for order, parts in orders.items() if (date := make_date(*parts))}
    if len(set(found.values())) == 1 and (len(found) > 1 or not (first + second).isdigit()):
        return {"": found.popitem()[1]}
    return found


def _year(typed: str) -> str:
    """Two digits are the latest such year, up to next year."""
    with suppress(ValueError):
        if len(typed) == 2:
            latest = datetime.date.today().year + 1
            return str(latest - (latest - int(typed)) % 100)
    return typed


def order_of(column: dict[str, Dated]) -> str | None:
    """The order that a column's dates agree on. It maps a place, such as "Row 4", to each."""
    proofs: dict[str, str] = {}
    for place, dated in column.items():
        if len(dated.readings) == 1 and "" not in dated.readings:
            proofs.setdefault(next(iter(dated.readings)), place)
    doubtful = next((place for place, dated in column.items() if len(dated.readings) > 1), None)
    if doubtful is None or len(proofs) == 1:
        return next(iter(proofs)) if len(proofs) == 1 else None
    one, other = map(spelt, column[doubtful].readings.values())
    message = f"{doubtful}: The date can be {one} or {other}."
    if proofs:
        message += f" {proofs[DAY_FIRST]} has its day first, and {proofs[MONTH_FIRST]} its month."
    raise Ambiguous("dates", message)


def date_in_order(cell: str, dated: Dated, order: str | None) -> datetime.date:
    """A date with only one meaning keeps it, whatever the order."""
    if not dated.readings:
        advice = "Give the day, month and year, as in 2024-03-09 or 9 March 2024."
        raise Unreadable("bad_date", f"{cited(cell)} is not a date. {advice}")
    return dated.readings.get(order or "") or next(iter(dated.readings.values()))


def spelt(date: datetime.date) -> str:
    return f"{date.day} {date:%B %Y}"
