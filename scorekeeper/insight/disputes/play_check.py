"""Scores a run of play card by card, and says why a card that looks good is not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ...rules.cards import ACE, KING, QUEEN, Card, check_pack, rank_name, spell
from ...rules.characters import plain
from ...rules.count import Item
from ...rules.errors import Illegal
from ...rules.play import ANY_CARD_FITS, LIMIT, count_play, is_run, pair_or_run, running_count
from ...rules.typed import parse_cards
from ...wording.numbers import in_words
from ...wording.play import item_name, play_talk

GO: Final = "go"
"""Nobody can play: the last card takes 1, and the count starts again."""

LAST: Final = "last"
"""The card before was the deal's last, which takes 1 at any count short of 31."""

CardOrCall = Card | Literal["go", "last"]

# Not inside a longer word ("good"), though ranks may be run up against it ("KQ9go5").
_GO = re.compile(r"(?<![bfilmpuvwyz])(?<![^e]n)go(?![bcdgilmopruvwxyz])", re.IGNORECASE)
_LAST = re.compile(r"(?<![bfilmpuvwyz])last(?: *card)?(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True)
class PlayRow:
    """One card, go or last card. `count` is the count that it reached, before any reset."""

    laid: CardOrCall
    count: int
    points: int
    items: tuple[Item, ...]
    reason: str
    """Such as "fifteen and a run of three for 5", or "" when nothing scored."""
    notes: tuple[str, ...]

    @property
    def next_count(self) -> int:
        """The count that the next card is added to."""
        return self.count if isinstance(self.laid, Card) and self.count < LIMIT else 0


def parse_play(text: str) -> tuple[CardOrCall, ...]:
    """Typed cards and goes, such as "K K Q go 10 9 last"."""
    laid: list[CardOrCall] = []
    for part in _LAST.split(plain(text)):
        for stretch in _GO.split(part):
            laid += [*parse_cards(stretch), GO]
        laid[-1] = LAST
    return tuple(laid[:-1])


def check_play(laid: Sequence[CardOrCall]) -> list[PlayRow]:
    """A row for each card and go, in the order that they were laid."""
    check_pack([card for card in laid if isinstance(card, Card)])
    if LAST in laid[:-1]:
        raise Illegal("play_over", "The last card ends the play, so nothing can follow it.")
    rows: list[PlayRow] = []
    closed: list[Card] = []
    table: list[Card] = []
    for each in laid:
        if isinstance(each, Card):
            table.append(each)
            rows.append(_card_row(table, closed))
        else:
            rows.append(_closing_row(each, table, rows[-1] if rows else None))
        if table and not rows[-1].next_count:
            closed, table = table, []
    return rows


def _card_row(table: list[Card], closed: list[Card]) -> PlayRow:
    points, items = count_play(table)
    count = running_count(table)
    notes = [*_no_pair(table), *_no_run(table), *_no_carry(table, closed)]
    if count == LIMIT:
        notes.append("31 scores 2 instead of the go, never both. The count starts again.")
    return PlayRow(table[-1], count, points, items, play_talk(items) if items else "", tuple(notes))


def _closing_row(call: CardOrCall, table: list[Card], previous: PlayRow | None) -> PlayRow:
    count = running_count(table)
    if previous and previous.laid != GO and previous.count == LIMIT:
        what = "go" if call == GO else "point for last card"
        return PlayRow(
            call, LIMIT, 0, (), "", (f"There is no {what} after 31, which has had its 2.",)
        )
    if call == LAST and not table:
        why = "That count is already closed." if previous else "No card has been laid."
        raise Illegal("no_last_card", f"{why} Last card follows the deal's final card.")
    if call == GO and count <= ANY_CARD_FITS:
        hint = " If the cards have run out, that is last card." if table else ""
        hint = " One go closes the count." if previous and previous.laid == GO else hint
        raise Illegal("must_play", f"Any card fits at {count}, so nobody can say go.{hint}")
    items = (Item("go", (table[-1],), 1),)
    return PlayRow(call, count, 1, items, play_talk(items, last_card=call == LAST), ())


def _no_pair(table: list[Card]) -> Iterator[str]:
    rank = table[-1].rank
    alike = next((len(item.cards) for item in pair_or_run(table) if item.kind == "pair"), 1)
    if len(table) >= alike + 2 and table[-alike - 2].rank == rank:
        made = "not a pair" if alike == 1 else f"not {in_words(alike + 1)} of a kind"
        between = table[-alike - 1].label
        yield f"The {rank_name(rank, plural=True)} are {made}: the {between} came between them."


def _no_run(table: list[Card]) -> Iterator[str]:
    scored = next((item.points for item in pair_or_run(table) if item.kind == "run"), 2)
    for length in range(len(table), scored + 1, -1):
        cards = table[-length:]
        ranks = [card.rank for card in cards]
        distinct = [Card(rank) for rank in set(ranks)]
        if len(distinct) > scored and is_run(distinct):
            repeat = next(card for card in cards if ranks.count(card.rank) > 1)
            yield f"{spell(cards)} is not a run: the second {repeat.label} breaks it."
            return
        for place in range(1, length - 1):
            if is_run(cards[:place] + cards[place + 1 :]):
                yield f"{spell(cards)} is not a run: the {cards[place].label} breaks it."
                return
    if {card.rank for card in table[-3:]} in ({QUEEN, KING, ACE}, {KING, ACE, 2}):
        yield f"{spell(table[-3:])} is not a run: the ace is always low."


def _no_carry(table: list[Card], closed: list[Card]) -> Iterator[str]:
    for item in pair_or_run(closed + table):
        if len(item.cards) > len(table):
            yield (
                f"{spell(item.cards)} is not {item_name(item)}: "
                "nothing carries over when the count starts again."
            )
    before = running_count(closed)
    if closed and len(table) == 1 and before + table[0].value <= LIMIT:
        yield (
            f"The {table[0].label} would have fitted at {before}. "
            "Give go only once nobody can play."
        )
