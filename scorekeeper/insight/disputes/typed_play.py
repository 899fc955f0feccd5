"""Reads a run of play as people write it down, with its goes, counts and points."""

import re
from dataclasses import dataclass

from ...rules.card_words import ambiguous
from ...rules.cards import Card, check_pack
from ...rules.errors import CribbageError
from ...rules.play import ANY_CARD_FITS
from ...rules.typed import BRACKETED, prepared, read_stretches
from .play_check import ALL_GO, GO, LAST, CardOrCall, PlayRow, check_play

_POINTS = r"(?:\d{1,2}|one|two|three|four|five|six|seven|eight|twelve)"
_TAKES_ONE = r"(?:\b(?:1|one)(?: point)? for (?:the |a )?|\b(?:takes |gets )?the )?"
_SCORING = r"(?:fifteen|thirty[ -]one|pair|royal|run|points?|pts?|count|for)"
_REMARK = rf"(?:(?:{_SCORING}|{_POINTS}|of|a|and|is)\b[ ,:=+-]*)"
_MARK = re.compile(
    "|".join(
        [
            r"(?P<label>(?:^|(?<=\n)) ?(?:the )?(?:play|pegging)(?: was| went| ?:))",
            r"(?P<all>\b(?:all|both)[ -](?:said |say )?go\b|\b(?:nobody|no[ -]one) (?:can|could) "
            r"(?:play|go)\b)",
            # Not inside a longer word ("good"), though ranks may be run up against it ("KQ9go5").
            rf"(?P<go>{_TAKES_ONE}(?:\bsays )?"
            r"(?:(?<![bfilmpuvwyz])(?<![^e]n)go(?![bcdgilmopruvwxyz])|\bpass\b))",
            rf"(?P<last>{_TAKES_ONE}(?<![bfilmpuvwyz])last(?:[ -]?card)?(?![a-z]))",
            r"(?P<claim>\b(?:says|said|claims) \d{1,2}\b(?: ?\(\d{1,2}!?\))?|\( ?\d{1,2} ?! ?\))",
            r"(?P<number>[(\[{] ?\+?\d{1,2} ?[)\]}]|= ?\d{1,2}\b|(?<= )\+\d{1,2}\b)",
            rf"(?P<remark>[(\[] ?(?=[^()\[\]]{{0,40}}{_SCORING}){_REMARK}{{1,12}}[)\]]"
            rf"|[(\[]?\b(?:15|31|fifteen|thirty[ -]one)(?: for |[-:/] ?| (?=two)|, ?(?=\d[)\]]))"
            rf"{_POINTS}\b[)\]]?"
            r"|\((?:1[1-9]|[23]\d)[-:/,] ?\d{1,2}\)"
            rf"|\bfor {_POINTS}\b(?: (?:points?|pts?)\b)?|\b{_POINTS} ?(?:points?|pts?)\b)",
        ]
    ),
    re.IGNORECASE,
)
_CALLS: dict[str | None, CardOrCall] = {"all": ALL_GO, "go": GO, "last": LAST}
_CALL_IN_BRACKETS = re.compile(r"[(\[] ?((?:all )?go|last(?: card)?) ?[)\]]", re.IGNORECASE)
_A_BEFORE_GO = re.compile(r"\b(and|for|then|with) a (?=go\b)", re.IGNORECASE)
_ONE_AFTER_GO = re.compile(r"\bgo[ :=-]+(?:1|one)\b(?! point| for)", re.IGNORECASE)
_JOINED_NUMBER = re.compile(r"(?<![^ ,;\n])(?<![-:/] )(\w{1,3})( ?)[-:/] ?(\d{1,2})(?! ?[-:/]|\w)")
_BARE_COUNT = re.compile(r"(?<=[ ,:-])2[2-9]\b")


@dataclass
class _Written:
    laid: CardOrCall
    number: int | None = None
    """What stands in brackets after it: the count, or its points."""


def parse_play(text: str) -> tuple[CardOrCall, ...]:
    """Typed cards and goes, such as "K K Q go 10 9 last" or a Play line of the notation."""
    text = _CALL_IN_BRACKETS.sub(r" \1 ", prepared(text))
    text = _A_BEFORE_GO.sub(lambda found: "" if found[1].lower() == "for" else ", ", text)
    if not re.search(r"\w", _MARK.sub("", BRACKETED.sub("", text))):
        # Where every card is in brackets, the brackets say nothing.
        text = BRACKETED.sub(r",\1,", text)
    if one := _ONE_AFTER_GO.search(text):
        raise ambiguous(f'In "{one[0]}", that could be a point or an ace. Write "go", or "go A".')
    _check_joined_numbers(text)
    return _read(text)


def _check_joined_numbers(text: str) -> None:
    """Refuses "2-2, 3-5" and "5, 7, 6 - 3", whose numbers also make sense as counts or points."""
    joined = list(_JOINED_NUMBER.finditer(text))
    if len(joined) < 2 and not any(each[2] for each in joined):
        return
    try:
        _read(_JOINED_NUMBER.sub(r"\1 (\3)", text))
    except CribbageError:
        return
    card, _, number = joined[-1].groups()
    raise ambiguous(
        f'In "{joined[-1][0]}", the {number} could be a card or a score. '
        f'Write "{card}, {number}" for two cards, or "{card} ({number})".'
    )


def _read(text: str) -> tuple[CardOrCall, ...]:
    marks = list(_MARK.finditer(text))
    edges = [0, *(edge for mark in marks for edge in mark.span()), len(text)]
    stretches = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    read = read_stretches(stretches)
    for stretch in stretches:
        if count := _BARE_COUNT.search(stretch):
            two = " ".join(count[0])
            raise ambiguous(
                f'{count[0]} could be the count or two cards. Write "({count[0]})" or "{two}".'
            )
    check_pack([card for cards in read for card in cards])
    written = [_Written(card) for card in read[0]]
    for mark, cards in zip(marks, read[1:], strict=True):
        if mark.lastgroup in _CALLS:
            written.append(_Written(_CALLS[mark.lastgroup]))
        elif mark.lastgroup == "number":
            _note_number(written, mark[0])
        written += map(_Written, cards)
    return _checked(written)


def _note_number(written: list[_Written], typed: str) -> None:
    if not written:
        raise ambiguous(f'"{typed}" could be a card or a score. Write a card with no brackets.')
    number = int(re.sub(r"\D", "", typed))
    # Of a count and its points together, as in "8 (15) (2)", the points tell more.
    written[-1].number = number if written[-1].number is None else min(number, written[-1].number)


def _checked(written: list[_Written]) -> tuple[CardOrCall, ...]:
    """Some people bracket one player's cards, so a number must prove to be a count or a score."""
    laid: list[CardOrCall] = []
    for at, each in enumerate(written):
        laid.append(each.laid)
        if each.number is None or not isinstance(each.laid, Card):
            continue
        row = check_play(laid)[-1]
        following = written[at + 1].laid if written[at + 1 :] else None
        if _includes_the_go(row, each.number, following, written[:at]):
            if following is None or isinstance(following, Card):
                laid.append(ALL_GO if following and row.count > ANY_CARD_FITS else LAST)
        elif each.number not in (row.count, row.points):
            raise ambiguous(
                f"The {each.number} after the {each.laid} is neither the count, {row.count}, nor "
                f"its points, {row.points}. Leave it out, or write it as a plain card."
            )
    return tuple(laid)


def _includes_the_go(
    row: PlayRow, number: int, following: CardOrCall | None, earlier: list[_Written]
) -> bool:
    """The notation adds the 1 for a go or last card to that card's points, and writes no go."""
    if number != row.points + 1 or not row.next_count:
        return False
    if number == row.count:
        return bool(earlier) and following is None
    return row.count > ANY_CARD_FITS or following in (None, LAST)
