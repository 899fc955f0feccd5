"""What a column's heading says that it holds, before its cells are looked at."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .cells import words

LONGEST_HEADING = 100
SCORE_OF = "Score of "


class Role(NamedTuple):
    kind: str
    """A key of `_HEADINGS`, or "name", "score", "own", "plus", "minus" or "doubt".

    Until the columns are settled it may also be "other", for an unknown heading, or "result",
    for a column of results in words.
    """
    side: int = 0
    """For "name" and "score": which side of the row, from 1. It is 0 if the heading omits it."""
    player: str = ""
    """For "own", which is one player's column of scores."""

    @property
    def heading(self) -> str:
        """What a person chooses on the page, or gives with --columns, for this role."""
        if self.kind == "own":
            return SCORE_OF + self.player
        if self.side:
            return f"{'Player' if self.kind == 'name' else 'Score'} {self.side}"
        return "?" if self == DOUBT else _TITLES.get(self.kind, self.kind.capitalize())


IGNORE, DOUBT = Role("ignore"), Role("doubt")
MARGIN_KINDS = ("margin", "plus", "minus")
"""The last two are the first side's spread, as on a tournament scorecard, and so say who won."""

_SCORE = r"(?:final )?(?:scores?|points|pts)|final"
_WINNER, _LOSER = "winners?|winning|win|won|w|victor", "losers?|losing|loss|lost|lose|l|defeated"
_WHO = r"(?: (?:names?|players?|team|side|partner))?(?: \d)?"
_HEADINGS = {
    "ignore": "ignore|skip",
    "date": r"(?:game |match |start )?date(?: played| of game| (?:and )?time)?(?: [dmy ]+)?"
    r"|played(?: on| at)?|when|timestamp|datetime",
    "year": "year",
    "month": "month",
    "day": "day",
    "time": "time|start time|start(?:ed)?(?: at)?|time played",
    "note": "(?:game )?(?:notes?|comments?|remarks?|memo)",
    "dealer": "(?:first |1 st |who )?(?:dealer|deal|dealt|crib|box)(?: first)?",
    "target": "target|(?:played|game|play) to",
    "winning": rf"(?:{_WINNER}) (?:{_SCORE})|(?:{_SCORE}) (?:of )?(?:{_WINNER})",
    "losing": rf"(?:{_LOSER}) (?:{_SCORE}|hole|peg)|(?:{_SCORE}) (?:of )?(?:{_LOSER})",
    "margin": r"(?:winning |win |points? |score )?(?:margin|spread|diff|difference|differential)"
    r"(?: of victory| points| pts)?|(?:lost |(?:points|pts) won )?by(?: how (?:much|many))?"
    r"|(?:points|pts|holes|pegs) (?:left|short|behind|remaining)",
    "winner": rf"(?:game )?(?:{_WINNER}|who won|won by|win by){_WHO}",
    "loser": rf"(?:{_LOSER}|who lost|beat|runner up){_WHO}",
    "partner": r"(?:\w+ )?partner(?: \d)?",
    "players": "players|teams|names",
    "scores": "both scores|all scores",
    "outcome": "result|outcome|w l|win loss|won lost|won or lost",
    "status": "status",
    "match": "match",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _HEADINGS.items()}
_SIGN = re.compile(r"[\w (]*(?<!\w(?=.\w))([-+−–])[\w )]*")
"""One sign, and not a hyphen between words."""
_TITLES = {
    **{"plus": "Spread +", "minus": "Spread -"},
    **{"dealer": "First dealer", "winning": "Winning score", "losing": "Losing score"},
    **{"scores": "Both scores", "outcome": "Won or lost"},
}
CHOICES = (
    *map(Role, ("ignore", "date", "time", "winner", "loser", "winning", "losing", "margin")),
    *(Role(kind, side) for side in (1, 2, 3) for kind in ("name", "score")),
    *map(Role, ("scores", "outcome", "plus", "minus", "dealer", "target", "note")),
)
"""What a person is offered for a column."""

_SIDE = r"player|name|team|side|pair|couple|p"
_PLACES = {
    word: side
    for side, spellings in enumerate(
        (
            "1 a one home my our me for",
            "2 b two away visitor opponent opponents opp their against vs v",
            *("3 c three", "4 d four", "5 e five", "6 f six"),
        ),
        1,
    )
    for word in spellings.split()
}
_NAME = re.compile(
    rf"(?:(?:{_SIDE})(?: (\w+))?|(home|away|visitor|opponents?|opp|vs?))(?: name| team| player)?"
)
_OF_A_SIDE = re.compile(rf"(?:(?:{_SIDE})(?: |$))?(\w*)(?: team| player)?")
_SCORE_WORDS = re.compile(
    rf"^(?:{_SCORE})(?: of| for)?[\W_]+|(?:['’]s?)?[\W_]*(?:{_SCORE})\W*$", re.IGNORECASE
)
_STATISTIC = re.compile(
    r"\b(?:games?|rounds?|number|no|nr|num|id|index|row|seq|count|totals?|sum|hands?|high|highest"
    r"|best|top|low|lowest|cribs?|wins?|won|loss|losses|lost|skunks?|skunked|streak|lead|deals"
    r"|duration|length|minutes|mins|seconds|years?|week|month|days|table|board|season|match|rank"
    r"|rating|elo|average|avg|mean|running|cumulative|pegging|pegged|temp|temperature|age|unnamed"
    r"|column|col|extra|amount|stakes?|cost|price|code|ref|percent|record|tally|series|set"
    r"|spread|diff|difference|margin|behind|ahead)\b"
)


def role_of(heading: str) -> Role:
    if len(heading) > LONGEST_HEADING:
        return IGNORE
    if heading.strip() == "?":
        return DOUBT
    plain = words(heading)
    if not plain:
        return Role("other" if is_picture(heading) else "ignore", player=heading)
    if _PATTERNS["margin"].fullmatch(plain) and (sign := _SIGN.fullmatch(heading)):
        return Role("plus" if sign[1] == "+" else "minus")
    for kind, pattern in _PATTERNS.items():
        if pattern.fullmatch(plain):
            return Role(kind)
    if heading.startswith(SCORE_OF):
        return Role("own", player=heading.removeprefix(SCORE_OF))
    if name := _NAME.fullmatch(plain):
        place = name[1] or name[2] or "name"
        if place == "name" or place in _PLACES:
            return Role("name", _PLACES.get(place, 0))
    if plain in ("for", "against"):
        return Role("score", _PLACES[plain])
    if re.fullmatch(rf"(?:{_SCORE}) \w+|(?:.+ )?(?:{_SCORE})|(?:{_SCORE}) .+", plain):
        return _score_role(heading, plain)
    return Role("other", player=heading)


def _score_role(heading: str, plain: str) -> Role:
    whose = re.sub(rf"^(?:{_SCORE})(?: |$)| (?:{_SCORE})$", "", plain, count=1)
    side = _OF_A_SIDE.fullmatch(whose)
    player = _SCORE_WORDS.sub("", heading, count=1).strip(" ()[]")
    if side and side[1] in ("", *_PLACES):
        # "A score" may be that of a player called A, if no column gives the names.
        return Role("score", _PLACES.get(side[1], 0), player if side[1].isalpha() else "")
    return IGNORE if is_statistic(whose) else Role("own", player=player)


def is_statistic(heading: str) -> bool:
    """Whether a column with this heading counts something other than a player's score."""
    return bool(_STATISTIC.search(words(heading)))


def is_picture(heading: str) -> bool:
    """An emoji can be a player's name."""
    return any(ord(character) > 0x2600 for character in heading)


def known_headings(cells: Iterable[str]) -> int:
    return sum(role_of(cell).kind not in ("other", "ignore", "doubt") for cell in cells if cell)
