"""Reads cards as they are said: "two 7s", "a pair of jacks", "a 2, a 3 and a 4".

"Two" and "a" are also cards, so each is judged by the words around it. A text that leaves both
readings open is refused, with the two ways to write it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .card_words import (
    RANK_SPELLINGS,
    RANK_WORDS,
    SUIT_SPELLINGS,
    ambiguous,
    quoted,
    read_words,
    words_of,
)
from .cards import Card, rank_name, spell
from .characters import plain
from .errors import Unreadable

_MOST_DEALT = 6
_HOW_MANY = {
    **dict.fromkeys(("2", "two", "pair", "double"), 2),
    **dict.fromkeys(("3", "three", "trip", "triple"), 3),
    **dict.fromkeys(("4", "four", "quad"), 4),
}
_PLURALS = {name + ending: rank for name, rank in RANK_SPELLINGS.items() for ending in ("s", "'s")}
_PLURALS["sixes"] = 6
_FIGURES = RANK_SPELLINGS.keys() - RANK_WORDS.keys() - {"a"}

_LINKING = (
    r"and|plus|then|the(?: other)?|an|another|with|followed by"
    r"|(?:(?:i|we|he|she|they|you)(?:'m|'ve|'re|'s)? )?(?:(?:am|was|were|have) )?"
    r"(?:have|has|had|got|hold|holds|held|holding|kept|play(?:ed|s)|led|leads?|laid|dealt)"
)
_BETWEEN_CARDS = re.compile(rf"(,|\b(?:{_LINKING})\b)", re.IGNORECASE)
_PAIR_OF = re.compile(r"\b(?:(?:a|one) )?pair of\b", re.IGNORECASE)
_JOINED = re.compile(r"[-:.*]")
_BETWEEN_BRACKETS = re.compile(r"(?<=[234])[\])] ?[\[(](?=\w{1,2}s\b)")
"""As in "[2] [7s]", which is no "2 7s"."""
_RUN_ON = re.compile(r"\b(two|three|four)(?=(?:\d{1,2}|[ajqk])'?s\b)", re.IGNORECASE)


class _Several(NamedTuple):
    """Cards of one rank, given with their number."""

    cards: tuple[Card, ...]


_Term = str | _Several


class _Phrase(NamedTuple):
    terms: list[_Term]
    stretch: int
    led: bool
    """It follows a word such as "and", and not only a comma."""

    @property
    def is_a_and_card(self) -> bool:
        return len(self.terms) == 2 and _may_be_article(*self.terms)

    @property
    def is_list(self) -> bool:
        """It has several cards with nothing but spaces between them."""
        return sum(map(_names_card, self.terms)) > 1 and not self.is_a_and_card


def read_phrases(stretches: Sequence[str]) -> list[tuple[Card, ...]]:
    """The cards of each stretch. The whole text is the evidence for how each is read."""
    split = [
        (words, at, led) for at, stretch in enumerate(stretches) for words, led in _split(stretch)
    ]
    phrases = [_Phrase(list(_counted(words)), at, led) for words, at, led in split]
    _check_plurals(phrases)
    _check_singulars(phrases)
    style = _Style.of(phrases, stretches)
    cards: list[list[Card]] = [[] for _ in stretches]
    for phrase in phrases:
        cards[phrase.stretch] += _read(phrase, style)
    return [tuple(each) for each in cards]


def _split(stretch: str) -> Iterator[tuple[list[str], bool]]:
    if not re.search(r"\w \w", stretch) and len(_JOINED.findall(stretch)) > 2:
        # Where one mark joins all the cards, as in an address, "2-7s" is no "2 7s".
        stretch = re.sub(r"(?<=[234]) ?[-:.*] ?(?=\w{1,2}s\b)", ",", stretch)
    stretch = _BETWEEN_BRACKETS.sub(",", stretch)
    text = _RUN_ON.sub(r"\1 ", _PAIR_OF.sub("pair", re.sub(" +", " ", plain(stretch))))
    led = False
    for at, part in enumerate(_BETWEEN_CARDS.split(text)):
        if at % 2:
            led = part != ","
        elif words := words_of(part):
            yield words, led


def _counted(words: list[str]) -> Iterator[_Term]:
    """The words, with each "two 7s" made one term."""
    at = 0
    while at < len(words):
        word, following = words[at].lower(), "".join(words[at + 1 : at + 2]).lower()
        rank = _PLURALS.get(following) if word in _HOW_MANY else None
        if following == "pair" and word in _HOW_MANY and word.isalpha():
            raise ambiguous(f'"{word} pair" could be read two ways. Write each card.')
        if rank and not (word.isdigit() and _may_be_spade(following)):
            if word == "pair" and at and RANK_SPELLINGS.get(words[at - 1].lower()) == rank:
                raise ambiguous(f'"pair of {following}" may repeat cards. Write each card once.')
            yield _Several((Card(rank),) * _HOW_MANY[word])
            at += 1
        else:
            yield words[at]
        at += 1


def _may_be_spade(word: str) -> bool:
    return word.lower() in _PLURALS and "'" not in word and len(word) <= len("10s")


def _check_plurals(phrases: list[_Phrase]) -> None:
    """A small s is a spade in "2h 7s", and may be a plural in "2 7s"."""
    terms = [term for phrase in phrases for term in phrase.terms]
    spades = [term for term in terms if isinstance(term, str) and _is_small_spade(term)]
    doubts = [
        (number, word)
        for phrase in phrases
        for number, word in pairwise(phrase.terms)
        if number in ("2", "3", "4") and isinstance(word, str) and _is_small_spade(word)
    ]
    certain = sum(term not in ("a", "A", "one", "1") for term in terms)
    as_plurals = certain + sum(int(str(number)) - 2 for number, _ in doubts)
    if doubts and len(doubts) == len(spades) and as_plurals <= _MOST_DEALT:
        number, word = doubts[0]
        rank = _PLURALS[word.lower()]
        several = spell([Card(rank)] * int(str(number)))
        raise ambiguous(
            f'"{number} {word}" could be several {rank_name(rank, plural=True)}, or two cards. '
            f'Write "{several}", or "{number}, {Card(rank, "S")}" for the spade.'
        )
    suited = any(isinstance(term, str) and re.search("[^a-z][hdc♥♦♣]$", term) for term in terms)
    if spades and not suited and any(isinstance(term, _Several) for term in terms):
        spade = Card(_PLURALS[spades[0].lower()], "S")
        raise ambiguous(
            f'"{spades[0]}" could be a spade or several cards. Say how many, or write "{spade}".'
        )


def _check_singulars(phrases: list[_Phrase]) -> None:
    """Where all its ranks in words come before ranks in figures, "three 4" may be three fours."""
    spelt = [
        (term, phrase.terms[at + 1 : at + 2])
        for phrase in phrases
        for at, term in enumerate(phrase.terms)
        if isinstance(term, str) and term.lower() in RANK_WORDS
    ]
    doubts = [
        (word, card)
        for word, following in spelt
        for card in following
        if word.lower() in _HOW_MANY and isinstance(card, str) and card.lower() in _FIGURES
    ]
    terms = sum(len(phrase.terms) for phrase in phrases)
    as_plurals = terms + sum(_HOW_MANY[word.lower()] - 2 for word, _ in doubts)
    if doubts and len(doubts) == len(spelt) and as_plurals <= _MOST_DEALT:
        word, card = doubts[0]
        raise ambiguous(
            f'"{word} {card}" could be read two ways. '
            f'Write "{word} {card}s" for several, or "{word}, {card}" for one of each.'
        )


def _is_small_spade(word: str) -> bool:
    return word.endswith("s") and _may_be_spade(word)


def _names_card(term: _Term) -> bool:
    return isinstance(term, str) and term.lower() not in SUIT_SPELLINGS


def _may_be_article(term: _Term, following: _Term) -> bool:
    return isinstance(term, str) and term.lower() in ("a", "one", "1") and _names_card(following)


class _Style(NamedTuple):
    """What a whole text shows about the way its writer lists cards."""

    counts: bool
    """Somewhere it says how many of a rank there are."""
    articles: bool
    """Somewhere it plainly puts "a", "an" or "one" before a card."""
    lists: bool
    capitals: bool
    """It writes its court cards as capital letters."""
    capital_articles: bool
    """A capital A may be an article: it opens the text, follows a word, or keeps recurring."""
    phrases: list[int]
    """How many each stretch has."""

    @classmethod
    def of(cls, phrases: list[_Phrase], stretches: Sequence[str]) -> "_Style":
        terms = [term for phrase in phrases for term in phrase.terms]
        openers = [(each.terms[0], each.led) for each in phrases if each.is_a_and_card]
        small = [led for word, led in openers if word in ("a", "one")]
        says_an = any(re.search(r"\ban\b", each, re.IGNORECASE) for each in stretches)
        courts = [str(term) for term in terms if term in ("J", "Q", "K", "j", "q", "k")]
        sizes = [0] * len(stretches)
        for phrase in phrases:
            sizes[phrase.stretch] += 1
        return cls(
            counts=any(isinstance(term, _Several) for term in terms),
            articles=says_an or any(small) or (bool(small) and len(openers) > 1),
            lists=any(phrase.is_list for phrase in phrases),
            capitals=bool(courts) and all(map(str.isupper, courts)),
            capital_articles=len(openers) > 1
            or any(each.is_a_and_card and (each.led or each is phrases[0]) for each in phrases),
            phrases=sizes,
        )


def _read(phrase: _Phrase, style: _Style) -> list[Card]:
    cards: list[Card] = []
    words: list[str] = []
    for at, term in enumerate(phrase.terms):
        following = phrase.terms[at + 1 : at + 2]
        if isinstance(term, _Several):
            cards += [*read_words(words), *term.cards]
            words = []
        elif not (following and _may_be_article(term, *following)):
            words.append(term)
        else:
            is_article = _is_article(phrase, at, style)
            if is_article is None:
                raise _one_card_or_two(term, str(following[0]))
            words += [] if is_article else [term]
    return cards + read_words(words)


def _is_article(phrase: _Phrase, at: int, style: _Style) -> bool | None:
    """Whether the "a", "one" or "1" at this place is no ace. None if it could be either."""
    word, card = str(phrase.terms[at]), str(phrase.terms[at + 1]).lower()
    in_words = card.split()[0] in RANK_WORDS or " of " in card
    if word.lower() != "a":
        if not style.counts:
            return word != "1" and phrase.is_a_and_card and style.articles
        after = phrase.terms[at + 2 : at + 4]
        ends = not after or not _names_card(after[0]) or str(after[0]).lower() == word.lower()
        return ends or None
    if phrase.is_a_and_card:
        return _opens_phrase(phrase, word == "a" or in_words, in_words, style)
    if in_words:
        return style.counts or None
    if word == "A":
        return False
    alternates = len(phrase.terms) % 2 == 0 and set(phrase.terms[::2]) <= {"a", "A"}
    stands_out = style.capitals if at else phrase.led
    return None if alternates or style.counts or stands_out else False


def _opens_phrase(phrase: _Phrase, small: bool, in_words: bool, style: _Style) -> bool | None:
    """For a phrase that is only "a" and one card. `small` is False for an A that may be a rank."""
    if small and (phrase.led or style.counts or (style.articles and not style.lists)):
        return True
    if in_words:
        return None
    alone = style.phrases[phrase.stretch] == 1
    if alone and sum(style.phrases) == 1:
        return False
    if small:
        return False if alone and style.lists and not (style.capitals or style.articles) else None
    if style.lists:
        return False
    if style.articles:
        return True
    return None if style.capital_articles and not alone else False


def _one_card_or_two(word: str, card: str) -> Unreadable:
    read_words([card])  # A word that is no card is the worse fault.
    return ambiguous(
        f'"{word} {quoted(card)}" could be one card or two. '
        f'Write "ace, {quoted(card)}" for two, or only "{quoted(card)}".'
    )
