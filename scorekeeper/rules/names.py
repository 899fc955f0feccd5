"""Players' names: any script or emoji, on one line."""

import unicodedata

from .errors import Illegal, Unreadable

NAME_LIMIT = 40

# These would reverse the text that follows a name, such as a score.
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def clean_name(typed: str) -> str:
    """Tidy a name's spaces, and refuse one that cannot be shown."""
    name = " ".join(unicodedata.normalize("NFC", typed.translate(_DIRECTION_OVERRIDES)).split())
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds & {"Cc", "Cs"}:
        raise Unreadable("bad_name", "A name cannot hold control characters.")
    if kinds <= {"Cf", "Zs"}:
        raise Illegal("bad_name", "A name cannot be blank.")
    if len(name) > NAME_LIMIT:
        raise Illegal(
            "bad_name", f"A name holds up to {NAME_LIMIT} characters; this has {len(name)}."
        )
    return name


def fold_name(name: str) -> str:
    """The name with its letter case and spacing evened out, for comparing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_distinct(names: tuple[str, ...]) -> None:
    folded = [fold_name(name) for name in names]
    for name, plain in zip(names, folded, strict=True):
        if folded.count(plain) > 1:
            raise Illegal("same_name", f"Two players are called {name}. Add an initial to one.")
