"""For long jobs on the server: progress reports, and pauses that let taps through."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_LONG_JOB = 100
_WORK_SECONDS = 0.01
_PAUSE_SECONDS = 0.003


class Progress(NamedTuple):
    doing: str
    done: int
    total: int

    @property
    def is_milestone(self) -> bool:
        """Whether this is another tenth of a job long enough to report on."""
        done, total = self.done, self.total
        return total >= _LONG_JOB and done * 10 // total > (done - 1) * 10 // total

    def __str__(self) -> str:
        return f"{self.doing}: {self.done:,} of {self.total:,} games"


def with_pauses(items: Iterable[T]) -> Iterator[T]:
    """Sleep now and then, so that taps get the GIL and the write lock."""
    last_pause = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - last_pause > _WORK_SECONDS:
            time.sleep(_PAUSE_SECONDS)
            last_pause = time.monotonic()
