"""What a sheet can leave in doubt, and what a person says to settle it."""

from typing import Literal, NamedTuple

from ...rules.errors import Unreadable

DATE_ORDERS = ("day-first", "month-first", "year-first")

Topic = Literal["dates", "columns", "target"]


class Answers(NamedTuple):
    dates: str | None = None
    """One of `DATE_ORDERS`."""
    columns: tuple[str, ...] | None = None
    """A heading for each column, in place of the sheet's own."""
    target: int | None = None
    sheet: str | None = None
    """The one sheet of a workbook to read."""


class Ambiguous(Unreadable):
    """The sheet can be read in more than one way. `topic` is the answer that settles it."""

    def __init__(self, topic: Topic, message: str) -> None:
        super().__init__("ambiguous_date" if topic == "dates" else f"ambiguous_{topic}", message)
        self.topic = topic
