"""Long work beside live games: it reports its progress, and keeps making way for taps."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_LONG_JOB = 100
_TURN_SECONDS = 0.01
_REST_SECONDS = 0.003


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


def in_turns(items: Iterable[T]) -> Iterator[T]:
    """Rests between items, since a busy thread holds up every other in the process."""
    rested = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - rested > _TURN_SECONDS:
            time.sleep(_REST_SECONDS)
            rested = time.monotonic()
