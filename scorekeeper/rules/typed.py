"""Reads cards as people type them, and refuses to guess where there are two readings."""

import re
from itertools import pairwise

from .cards import ALL_CARDS, RANKS, SUITS, Card, check_pack, rank_name
from .characters import SUIT_SYMBOLS, plain
from .errors import Unreadable

_CANONICAL = {str(card): card for card in ALL_CARDS}

_RANK_WORDS = {rank_name(rank): rank for rank in RANKS} | {
    "one": 1,
    "deuce": 2,
    "trey": 3,
    "knave": 11,
}
_RANKS = _RANK_WORDS | {Card(rank).label.lower(): rank for rank in RANKS} | {"1": 1, "t": 10}
_SUIT_WORDS = {
    name + ending: name[0].upper()
    for name in ("spade", "heart", "diamond", "club")
    for ending in ("", "s")
}
_SUITS = _SUIT_WORDS | SUIT_SYMBOLS | {suit.lower(): suit for suit in SUITS}

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_TOKEN = re.compile("|".join(sorted([*_RANKS, *_SUITS, "of"], key=len, reverse=True)))
_PLURAL = re.compile(rf"(?:{'|'.join(_RANK_WORDS)})e?s(?!ix|even|pade)|(?:{_RANK})'s")
_BETWEEN_CARDS = re.compile(r",|\b(?:and|plus|then|the|an)\b", re.IGNORECASE)

_Piece = Card | str
"""A card, or a suit that stands apart from any rank, as it was typed."""


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards in some typed text, in order. They must all fit in one pack."""
    try:
        cards = tuple([_CANONICAL[word] for word in text.split(" ")])
    except KeyError:
        phrases = _BETWEEN_CARDS.split(plain(text))
        cards = tuple(card for phrase in phrases for card in _read_phrase(phrase))
    check_pack(cards)
    return cards


def parse_card(text: str) -> Card:
    """Exactly one card."""
    if text in _CANONICAL:
        return _CANONICAL[text]
    cards = parse_cards(text)
    if not cards:
        raise Unreadable("card_count", "No card was given.")
    if len(cards) > 1:
        found = _quote(" ".join(map(str, cards)))
        raise Unreadable("card_count", f"One card is wanted here, and {found} is {len(cards)}.")
    return cards[0]


def parse_hand(text: str) -> tuple[tuple[Card, ...], Card]:
    """The held cards and the starter, which is typed last."""
    cards = parse_cards(text)
    if not cards:
        raise Unreadable("card_count", "No cards were given. Give the hand, then the starter.")
    return cards[:-1], cards[-1]


def _read_phrase(phrase: str) -> list[Card]:
    words = re.findall(r"[^ ']+(?:'[sS]\b)?", phrase)
    for word, following in pairwise(words):
        if word.lower() == "a" and following.lower() in _RANK_WORDS:
            raise _ambiguous(
                f'"{word} {following}" could be one card or two. Write "ace", or leave out "a".'
            )
    pieces = [piece for word in _join_of(words) for piece in _read_word(word)]
    return _attach_loose_suits(pieces)


def _join_of(words: list[str]) -> list[str]:
    """Makes one word of "five of hearts"."""
    joined: list[list[str]] = []
    for word in words:
        if joined and "of" in (word.lower(), joined[-1][-1].lower()):
            joined[-1].append(word)
        else:
            joined.append([word])
    return [" ".join(parts) for parts in joined]


def _read_word(word: str) -> list[_Piece]:
    """One card, or several run together. Suits follow their ranks unless a suit comes first."""
    text = word.lower()
    if text in _SUITS:
        return [word]
    if plural := _PLURAL.search(text):
        raise _ambiguous(f'"{plural[0]}" could be a spade or several cards. Write each card.')
    for number in re.findall("[0-9]{2,}", text):
        if "1" in number.replace("10", ""):
            advice = "Write A, J, Q or K, with a space between cards."
            raise Unreadable("unknown_card", f"{_quote(word)} is not a card. {advice}")
    tokens = _TOKEN.findall(text)
    shape = "".join("r" if t in _RANKS else "s" if t in _SUITS else "o" for t in tokens)
    one_card = "sr|r" if shape.startswith("s") else "ro?s|r"
    found = list(re.finditer(one_card, shape))
    if "".join(tokens) != text.replace(" ", "") or "".join(m[0] for m in found) != shape:
        raise Unreadable("unknown_card", f"{_quote(word)} is not a card.")
    return [_card(tokens[match.start() : match.end()]) for match in found]


def _card(tokens: list[str]) -> Card:
    rank = next(_RANKS[token] for token in tokens if token in _RANKS)
    return Card(rank, next((_SUITS[token] for token in tokens if token in _SUITS), ""))


def _attach_loose_suits(pieces: list[_Piece]) -> list[Card]:
    """Gives suits typed apart ("5 ♥ J ♣") all to the ranks before them, or all to those after."""
    loose = [piece for piece in pieces if isinstance(piece, str)]
    before, after = _attach_back(pieces), _attach_back(pieces[::-1])
    if isinstance(before, str):
        if isinstance(after, str):
            raise Unreadable("unknown_card", f"{before} is a suit with no rank.")
        return after[::-1]
    # In English a suit's name follows the rank. A letter or a symbol goes on either side.
    unclear = [suit for suit in loose if suit.lower() not in _SUIT_WORDS]
    if unclear and not isinstance(after, str):
        raise _ambiguous(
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
            cards[-1] = Card(cards[-1].rank, _SUITS[piece.lower()])
        else:
            return piece
    return cards


def _ambiguous(message: str) -> Unreadable:
    return Unreadable("ambiguous_card", message)


def _quote(typed: str) -> str:
    return typed if len(typed) <= 30 else typed[:30] + "…"
