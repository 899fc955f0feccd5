"""Reports a long loop's progress in plain lines, which suit a log as well as a terminal."""

import sys
from collections.abc import Iterator


def counting(label: str, total: int) -> Iterator[int]:
    """Count like `range(total)`, with a line on standard error after each tenth."""
    for done in range(1, total + 1):
        yield done - 1
        if done * 10 // total > (done - 1) * 10 // total:
            print(f"{label}: {done:,} of {total:,}", file=sys.stderr, flush=True)
