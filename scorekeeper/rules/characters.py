"""Reduces whatever a keyboard or a paste produces to plain letters, digits and suit symbols."""

import re
import unicodedata

from .cards import SUITS, Card

SUIT_SYMBOLS = dict(zip("♠♥♦♣", SUITS, strict=True))

# Unicode's playing cards run in rows of sixteen, with a knight between the jack and the queen.
_PICTURED_CARDS = {
    chr(0x1F0A0 + 16 * row + rank + (rank > 11)): f",{Card(rank, suit)},"
    for row, suit in enumerate(SUITS)
    for rank in range(1, 14)
}
_REPLACEMENTS = {
    **_PICTURED_CARDS,
    **dict(zip("♤♡❤♢◆◇♧🅰", "♠♥♥♦♦♦♣A", strict=True)),
    "🔟": "10",
    **dict.fromkeys("'‘’ʼ´`＇", "'"),
    **dict.fromkeys(",;|/+&\n\r\t、。➕", ","),
    # Blanks that Unicode files as letters or symbols.
    **dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0\ufffc", " "),
}


MARKS = "()[]{}=:.+*×!-|/;\n"
"""Punctuation that can change what a number beside it means."""


def plain(text: str, keep: str = "") -> str:
    """Punctuation that ends a card becomes a comma, and other punctuation a space, but for `keep`.

    Letter case and anything unknown are kept, so that a refusal can quote them.
    """
    return "".join([_plain_character(character, keep) for character in text])


def marked(text: str) -> str:
    """Plain text that still has its `MARKS`, with single spaces."""
    return re.sub(" +", " ", plain(text, MARKS)).strip()


def _plain_character(character: str, keep: str) -> str:
    if character in keep:
        return character
    if character in _REPLACEMENTS:
        return _REPLACEMENTS[character]
    category = unicodedata.category(character)
    if category in ("Cf", "Mn", "Me"):  # Invisible marks, accents, variation selectors, keycaps.
        return ""
    if category == "Cs":
        return "\ufffd"
    if (number := unicodedata.numeric(character, None)) is not None:
        return str(int(number)) if number.is_integer() else character
    if (simpler := unicodedata.normalize("NFKD", character)) != character:
        return plain(simpler, keep)
    return " " if category[0] in "PZ" or category in ("Cc", "Sm", "Sk") else character
