"""What the text of one cell can mean."""

import re
import unicodedata

LONGEST_CELL = 2001
"""Too long for any name or note, so a cell that is cut short is refused or never read."""

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u200e\u200f\x1a"))
# An apostrophe keeps a spreadsheet from running text as a formula, or turning 007 into 7.
_GUARD = re.compile(r"""(^|;)'(?=[\s"]*[-=+@＝＋－＠])|^'(?=[\d\s.,:/%-]+$)""")
_NOTHING = {"", "-", "--", "–", "—", "?", "??", "n/a", "#n/a", "null", "nan", "unknown", "dnp"}
_SKUNK = r"(?: ?\*+| ?\(?(?:double )?skunk(?:ed)?!?\)?)?"
_UNIT = r"(?: ?(?:pts|points?|holes?|pegs?))?"
_NUMBER = re.compile(rf"([-+−]?) ?(\d{{1,9}})(?:[.,]0{{1,2}})?{_UNIT}{_SKUNK}", re.I)
_SCIENTIFIC = re.compile(r"\d(?:\.\d{1,15})?E\+0\d")
_SCORES = re.compile(rf"\d{{1,3}}(?:(?: ?[-‐‑‒–—−:/] ?| to )\d{{1,3}})+{_SKUNK}", re.I)
_VERDICT = re.compile(r"(?: won| wins)? by (\d+)$| won$| wins$")
_WON = {"w", "win", "won", "winner", "y", "yes", "true", "x", "✓", "✔", "✔️", "✅"}
_LOST = {"l", "loss", "lost", "lose", "loser", "n", "no", "false"}


def tidy(cell: str) -> str:
    """On one line, and empty if it only says that there is nothing to say."""
    if cell.isalnum() and len(cell) < 3:
        return cell
    text = " ".join(cell[:LONGEST_CELL].translate(_INVISIBLE).split())
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    if text.lower() in _NOTHING and text != "Nan":
        return ""
    return _GUARD.sub(r"\1", text) if "'" in text else text


def number(cell: str) -> int | None:
    found = _NUMBER.fullmatch(f"{float(cell):.2f}" if _SCIENTIFIC.fullmatch(cell) else cell)
    return found and int(found[2]) * (-1 if found[1] in ("-", "−") else 1)


def score_list(cell: str) -> list[int] | None:
    """The scores in "121-98"."""
    return list(map(int, re.findall(r"\d+", cell))) if _SCORES.fullmatch(cell) else None


def won(cell: str) -> bool | None:
    """What a mark such as W, L or a tick says. None if the cell is no such mark."""
    return True if cell.lower() in _WON else False if cell.lower() in _LOST else None


def says_won(cell: str) -> bool:
    """Among scores, an x or a tick may mark somebody who sat out, so only these words count."""
    return cell.lower() in ("w", "win", "won", "winner")


def verdict(cell: str) -> tuple[str, str]:
    """The name and any margin in "Ann", "Ann won" or "Ann by 23"."""
    found = _VERDICT.search(cell)
    return (cell[: found.start()], found[1] or "") if found else (cell, "")


def words(heading: str) -> str:
    """A heading in plain lower-case words: "Player1_Score" and "Player 1's score" are alike."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", heading))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"['’]s\b|\(s\)", "", text.lower())))
