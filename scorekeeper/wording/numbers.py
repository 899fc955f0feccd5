"""Numbers and lists as they are said aloud."""

from collections.abc import Sequence

_WORDS = (
    "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)


def in_words(number: int) -> str:
    """0 to 29."""
    words = _WORDS.split()
    return words[number] if number <= 20 else f"twenty-{words[number - 20]}"


def listed(parts: Sequence[str]) -> str:
    """A list such as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def opening(words: str) -> str:
    """With a capital first letter, and the rest left alone."""
    return words[:1].upper() + words[1:]


def counted(number: int, noun: str) -> str:
    """Such as "1 game" or "1,200 games"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def signed(number: int) -> str:
    """With a plus sign, or a true minus sign."""
    return f"{number:+,}".replace("-", "−")
