"""Reads the words that name cards: "5H", "♥5", "five of hearts" or "55TJ"."""

import re

from .cards import RANKS, SUITS, Card, rank_name
from .characters import SUIT_SYMBOLS
from .errors import Unreadable

RANK_WORDS = {rank_name(rank): rank for rank in RANKS} | {
    "one": 1,
    "deuce": 2,
    "trey": 3,
    "knave": 11,
}
RANK_SPELLINGS = RANK_WORDS | {Card(rank).label.lower(): rank for rank in RANKS} | {"1": 1, "t": 10}
SUIT_WORDS = {
    name + ending: name[0].upper()
    for name in ("spade", "heart", "diamond", "club")
    for ending in ("", "s")
}
SUIT_SPELLINGS = SUIT_WORDS | SUIT_SYMBOLS | {suit.lower(): suit for suit in SUITS}

_RANK = "|".join(sorted(RANK_SPELLINGS, key=len, reverse=True))
_TOKENS = [*RANK_SPELLINGS, *SUIT_SPELLINGS, "of"]
_TOKEN = re.compile("|".join(sorted(_TOKENS, key=len, reverse=True)))
_PLURAL = re.compile(rf"(?:{'|'.join(RANK_WORDS)})e?s(?!ix|even|pade)|(?:{_RANK})'s")
_ZERO_FOR_TEN = re.compile("(?<![0-9])0(?=[shdc♠♥♦♣])")

_Piece = Card | str
"""A card, or a suit that stands apart from any rank, as it was typed."""


def words_of(phrase: str) -> list[str]:
    """The words of some plain text, with "five of hearts" as one."""
    joined: list[list[str]] = []
    for word in re.findall(r"[^ ']+(?:'[sS]\b)?", phrase):
        if joined and "of" in (word.lower(), joined[-1][-1].lower()):
            joined[-1].append(word)
        else:
            joined.append([word])
    return [" ".join(parts) for parts in joined]


def read_words(words: list[str]) -> list[Card]:
    return _attach_loose_suits([piece for word in words for piece in _read_word(word)])


def _read_word(word: str) -> list[_Piece]:
    """One card, or several run together. Suits follow their ranks unless a suit comes first."""
    text = _ZERO_FOR_TEN.sub("10", word.lower())
    if text in SUIT_SPELLINGS:
        return [word]
    if plural := _PLURAL.search(text):
        advice = 'Say how many, as in "two fives", or write each card.'
        raise ambiguous(f'"{plural[0]}" could be a spade or several cards. {advice}')
    for number in re.findall("[0-9]{2,}", text):
        if "1" in number.replace("10", ""):
            advice = "Write A, J, Q or K, with a space between cards and no counts or points."
            raise Unreadable("unknown_card", f"{quoted(word)} is not a card. {advice}")
    tokens = _TOKEN.findall(text)
    shape = "".join(
        "r" if t in RANK_SPELLINGS else "s" if t in SUIT_SPELLINGS else "o" for t in tokens
    )
    one_card = "sr|r" if shape.startswith("s") else "ro?s|r"
    found = list(re.finditer(one_card, shape))
    if "".join(tokens) != text.replace(" ", "") or "".join(m[0] for m in found) != shape:
        raise Unreadable("unknown_card", f"{quoted(word)} is not a card.{_advice_on(text)}")
    return [_card(tokens[match.start() : match.end()]) for match in found]


def _advice_on(text: str) -> str:
    if text in ("0", "1o", "o", "x"):
        return " For a ten, write 10 or T."
    if text in ("nobs", "nob", "knobs", "nibs", "flush", "suited", "all", "right"):
        return ' For a flush or nobs, give each card its suit, as in "2H 4H 6H JH 5H".'
    if len(text) > 1 and (text.isalpha() or text.isdigit()):
        return ' Leave out names, counts and points, and give only cards, as in "5 10 JH".'
    return ""


def _card(tokens: list[str]) -> Card:
    rank = next(RANK_SPELLINGS[token] for token in tokens if token in RANK_SPELLINGS)
    return Card(
        rank, next((SUIT_SPELLINGS[token] for token in tokens if token in SUIT_SPELLINGS), "")
    )


def _attach_loose_suits(pieces: list[_Piece]) -> list[Card]:
    """Gives suits typed apart ("5 ♥ J ♣") all to the ranks before them, or all to those after."""
    loose = [piece for piece in pieces if isinstance(piece, str)]
    before, after = _attach_back(pieces), _attach_back(pieces[::-1])
    if isinstance(before, str):
        if isinstance(after, str):
            raise Unreadable("unknown_card", f"{before} is a suit with no rank.")
        return after[::-1]
    # In English a suit's name follows the rank. A letter or a symbol goes on either side.
    unclear = [suit for suit in loose if suit.lower() not in SUIT_WORDS]
    if unclear and not isinstance(after, str):
        raise ambiguous(
            f"{unclear[0]} could be the suit of the card before it or after it. "
            "Write it against its rank, with no space."
        )
    return before


def _attach_back(pieces: list[_Piece]) -> list[Card] | str:
    """The cards, or else the first suit that has no bare rank before it."""
    cards: list[Card] = []
    for piece in pieces:
        if isinstance(piece, Card):
            cards.append(piece)
        elif cards and not cards[-1].suit:
            cards[-1] = Card(cards[-1].rank, SUIT_SPELLINGS[piece.lower()])
        else:
            return piece
    return cards


def ambiguous(message: str) -> Unreadable:
    return Unreadable("ambiguous_card", message)


def quoted(typed: str) -> str:
    return typed if len(typed) <= 30 else typed[:30] + "…"
