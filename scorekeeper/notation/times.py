"""Converts between timestamps and the `Date` and `Time` lines."""

import datetime
import re
from contextlib import suppress

from .written import WrittenGame

_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
_SPOKEN = re.compile(r"(\d\d?)(?:[:.h](\d\d))?(?::(\d\d))? ?(?:([ap])\.?m\.?)?")
# The date then reads the same in nearly every time zone.
_MIDDAY = datetime.time(12)


def local_moment(seconds: float) -> datetime.datetime:
    moment = _EPOCH + datetime.timedelta(seconds=int(seconds))
    # Windows knows no time zone before 1970.
    with suppress(OSError, OverflowError, ValueError):
        return moment.astimezone()
    return moment


def started_at(written: WrittenGame, now: float) -> float:
    """A game with no date is taken to be from now, and so is one from today with no time."""
    time = _read_time(written.headers.get("Time", ""))
    if written.date is None or (time is None and written.date == local_moment(now).date()):
        return now
    moment = datetime.datetime.combine(written.date, _MIDDAY if time is None else time)
    with suppress(OSError, OverflowError, ValueError):
        return moment.timestamp()
    return moment.replace(tzinfo=datetime.UTC).timestamp()


def _read_time(typed: str) -> datetime.time | None:
    """None for words such as "after tea", which only tell two games apart."""
    with suppress(ValueError):
        if spoken := _SPOKEN.fullmatch(typed.lower()):
            hour, minute, second = (int(part or 0) for part in spoken.group(1, 2, 3))
            hour = hour % 12 + 12 * (spoken[4] == "p") if spoken[4] else hour
            return datetime.time(hour, minute, second)
        return datetime.time.fromisoformat(typed)
    return None
