"""Scores a run of play card by card, and says why a card that looks good is not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ...rules.cards import ACE, KING, QUEEN, Card, check_pack, rank_name, spell
from ...rules.count import Item
from ...rules.errors import Illegal
from ...rules.play import ANY_CARD_FITS, LIMIT, count_play, is_run, pair_or_run, running_count
from ...wording.numbers import in_words
from ...wording.play import item_name, play_talk

GO: Final = "go"
"""One player's go if the next card fits. Otherwise nobody could play, as for `ALL_GO`."""

ALL_GO: Final = "all go"
"""Nobody can play: the last card takes 1, and the count starts again."""

LAST: Final = "last"
"""The card before was the deal's last, which takes 1 at any count short of 31."""

CardOrCall = Card | Literal["go", "all go", "last"]

_MOST_GOES = 6
"""One from each player, in the largest game."""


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
        closes = self.count == LIMIT or (self.points and not isinstance(self.laid, Card))
        return 0 if closes else self.count


def check_play(laid: Sequence[CardOrCall]) -> list[PlayRow]:
    """A row for each card and go, in the order that they were laid."""
    check_pack([card for card in laid if isinstance(card, Card)])
    if LAST in laid[:-1]:
        raise Illegal("play_over", "The last card ends the play, so nothing can follow it.")
    rows: list[PlayRow] = []
    closed: list[Card] = []
    table: list[Card] = []
    goes = 0
    for at, each in enumerate(laid):
        count = running_count(table)
        if isinstance(each, Card):
            if table and goes and count + each.value > LIMIT:
                # Whoever plays on after a go takes the point without saying go again.
                rows.append(_closing_row(GO, table, rows[-1]))
                closed, table = table, []
            goes = goes if table else 0
            table.append(each)
            rows.append(_card_row(table, closed))
        else:
            goes += each != LAST
            if goes > _MOST_GOES:
                raise Illegal("must_play", "Each player says go only once in a count.")
            if each == GO and count > ANY_CARD_FITS and _plays_on(count, laid[at + 1 : at + 2]):
                rows.append(PlayRow(GO, count, 0, (), "", ("One player's go. The count goes on.",)))
            else:
                rows.append(_closing_row(each, table, rows[-1] if rows else None))
        if table and not rows[-1].next_count:
            closed, table = table, []
    return rows


def _plays_on(count: int, following: Sequence[CardOrCall]) -> bool:
    """Whether a go left the count open: a card that fits comes next, or another player's go."""
    return any(
        count + each.value <= LIMIT if isinstance(each, Card) else each != LAST
        for each in following
    )


def _card_row(table: list[Card], closed: list[Card]) -> PlayRow:
    points, items = count_play(table)
    count = running_count(table)
    notes = [*_no_pair(table), *_no_run(table), *_no_carry(table, closed)]
    if count == LIMIT:
        notes.append("31 scores 2 instead of the go, never both. The count starts again.")
    return PlayRow(table[-1], count, points, items, play_talk(items) if items else "", tuple(notes))


def _closing_row(call: CardOrCall, table: list[Card], previous: PlayRow | None) -> PlayRow:
    count = running_count(table)
    if previous and isinstance(previous.laid, Card) and previous.count == LIMIT:
        what = "go" if call != LAST else "point for last card"
        return PlayRow(
            call, LIMIT, 0, (), "", (f"There is no {what} after 31, which has had its 2.",)
        )
    if call == LAST and not table:
        why = "That count is already closed." if previous else "No card has been laid."
        raise Illegal("no_last_card", f"{why} Last card follows the deal's final card.")
    if call != LAST and count <= ANY_CARD_FITS:
        hint = " If the cards have run out, that is last card." if table else ""
        hint = " That count is already closed." if previous and not table else hint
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
        yield f"The {table[0].label} would have fitted at {before}. It had to be played then."
