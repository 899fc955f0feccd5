"""Works out which of a file's games and players a scorebook has already. It writes nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..gamelog.results import final_score
from ..notation import WrittenGame
from ..notation.identity import Identity
from ..notation.spreadsheet.reader import USUAL_TARGET
from ..notation.times import local_moment, read_time, started_at
from ..rules.formats import Rules
from ..rules.match import Terms
from ..rules.names import fold_name
from ..store import Store
from ..store.details import GameDetails
from ..store.listing import Summary, read_summary
from ..store.players import is_placeholder
from ..store.serialised import SerialisedGame
from ..store.transfer import IdentifiedGame, former_names, identified_games_of_book
from ..wording.numbers import counted
from .pacing import with_pauses


class CheckedGame(NamedTuple):
    identity: Identity
    game: SerialisedGame
    details: GameDetails
    rules: Rules
    terms: Terms
    first_dealer: int | None
    """For a result, if the file gives one."""
    known_by: str
    """For a dated result, the format of as much of its date and time as the file gives."""

    @classmethod
    def of(
        cls, written: WrittenGame, identity: Identity, now: float, zone: int | None, *, row: bool
    ) -> "CheckedGame":
        history, time = written.history, written.headers.get("Time")
        final = final_score(history)
        known_by = "%Y-%m-%d %H:%M" if time else "%Y-%m-%d"
        # "Time: after tea" and "Game: 2" are there to tell games apart.
        labelled = "Game" in written.headers or (time and not read_time(time))
        return cls(
            identity,
            SerialisedGame.of(history),
            GameDetails(*started_at(written, now, zone), written.note),
            history.start.rules,
            written.terms or Terms(),
            final and final.first_dealer,
            known_by if written.date and (row or final) and not labelled else "",
        )

    @property
    def summary(self) -> Summary:
        summary = read_summary(self.game.summary.encode())
        assert summary is not None
        return summary

    @property
    def date(self) -> str:
        return str(local_moment(self.details.started, self.details.zone).date())

    @property
    def date_in_words(self) -> str:
        """With the month named, so that a wrong order of day and month shows."""
        date = local_moment(self.details.started, self.details.zone)
        return f"{date.day} {date:%b %Y}"

    @property
    def side_names(self) -> list[str]:
        players = self.game.line_ups[-1]
        return [" & ".join(players[seat] for seat in seats) for seats in self.rules.sides]

    @property
    def particulars(self) -> list[str]:
        """Whatever is known of it besides its date, names and scores."""
        ending, dealer = self.summary.result.ending or "unfinished", self.first_dealer
        particulars = [
            "" if ending in ("won", "unscored") else ending.capitalize(),
            "" if self.rules.target == USUAL_TARGET else f"To {self.rules.target}",
            "" if dealer is None else f"{self.game.line_ups[-1][dealer]} dealt first",
            self.details.note,
        ]
        return list(filter(None, particulars))


class PlayerInFile(NamedTuple):
    name: str
    games: int
    is_new: bool


class ImportPlan:
    """Add every game to `games`, then call `compare`."""

    def __init__(self, store: Store, book_id: str) -> None:
        with store.db.read() as sql:
            stored = identified_games_of_book(sql, book_id)
            self._former = former_names(sql, book_id)
        self.players = {fold_name(each.name): each.name for each in store.players_of(book_id)}
        self.stored = {each.identity.game: each for each in stored}
        self.games: list[CheckedGame] = []
        self.same_result: set[str] = set()
        """The games that are here under another identity, with the same date and result."""
        self.renamed: dict[str, str] = {}
        """The file's names that the scorebook has since changed."""

    def is_new(self, checked: CheckedGame) -> bool:
        key = checked.identity.game
        return key not in self.stored and key not in self.same_result

    def is_deleted(self, checked: CheckedGame) -> bool:
        stored = self.stored.get(checked.identity.game)
        return stored is not None and stored.deleted

    def notes_on(self, checked: CheckedGame) -> list[str]:
        """What a preview says beside a game's date, names and scores."""
        if self.is_new(checked):
            return checked.particulars
        known = "Deleted here" if self.is_deleted(checked) else "Already here"
        return [*checked.particulars, known]

    @property
    def new_games(self) -> int:
        return len({each.identity.game for each in self.games if self.is_new(each)})

    @property
    def size(self) -> int:
        """The bytes that saving may store, in new games and in those that have gone further."""
        return sum(
            each.game.size
            for each in self.games
            if each.identity.game not in self.same_result
            and each.game.version != getattr(self.stored.get(each.identity.game), "version", -1)
        )

    @property
    def players_in_file(self) -> list[PlayerInFile]:
        names = Counter(self._seated(named=True))
        return [
            PlayerInFile(name, games, fold_name(name) not in self.players)
            for name, games in sorted(names.items(), key=lambda each: fold_name(each[0]))
        ]

    @property
    def new_first(self) -> list[CheckedGame]:
        return sorted(self.games, key=lambda each: not self.is_new(each))

    @property
    def remarks(self) -> list[str]:
        remarks, deleted = [], sum(map(self.is_deleted, self.games))
        if known := len(self.games) - self.new_games - deleted:
            remarks.append(f"Already in this scorebook: {counted(known, 'game')}.")
        if deleted:
            advice = "To bring one back, open More, then Deleted games."
            remarks.append(f"Deleted here, and left deleted: {counted(deleted, 'game')}. {advice}")
        if unnamed := ", ".join(sorted({*self._seated(named=False)})):
            advice = "If that is somebody’s name, add an initial."
            remarks.append(f"Taken as an unnamed seat, with no record: {unnamed}. {advice}")
        return remarks

    def _seated(self, *, named: bool) -> Iterator[str]:
        for checked in self.games:
            for seat, name in enumerate(checked.game.line_ups[-1]):
                if is_placeholder(name, seat) != named:
                    yield name

    def compare(self) -> None:
        if self._former:
            self._follow_renames()
        self._match_results()

    def _follow_renames(self) -> None:
        """A name that somebody else has taken since is theirs, unless the file's games deny it."""
        became = defaultdict(set)
        for checked in with_pauses(self.games):
            if (stored := self.stored.get(checked.identity.game)) and (here := stored.summary):
                for old, new in zip(checked.game.line_ups[-1], here.players, strict=False):
                    became[fold_name(old)].add(fold_name(new))
        names = {}
        for old, later in self._former.items():
            listed = [name for name in map(fold_name, later) if name in self.players]
            shown = [name for name in listed if name in became[old]]
            choices = shown or ([] if old in self.players else listed)
            if choices and old not in (choices[0], *(became[old] & self.players.keys())):
                names[old] = self.players[choices[0]]
        for index, checked in enumerate(with_pauses(self.games)):
            game = checked.game.renamed(names)
            pairs = zip(checked.game.line_ups[-1], game.line_ups[-1], strict=True)
            self.renamed |= {old: new for old, new in pairs if old != new}
            self.games[index] = checked._replace(game=game)

    def _match_results(self) -> None:
        """Each stored game stands for one of the file's at most, since two may well end alike."""
        wanted = [each for each in self.games if each.known_by and self.is_new(each)]
        claimed = {each.identity.game for each in self.games}
        # Those with a time choose first.
        for known_by in sorted({each.known_by for each in wanted}, reverse=True):
            alike = defaultdict(list)
            for key, stored in with_pauses(self.stored.items()):
                if key not in claimed and not stored.deleted and (summary := stored.summary):
                    alike[_result_key(stored, summary, known_by)].append(key)
            for each in with_pauses(wanted if alike else ()):
                if each.known_by == known_by and (
                    keys := alike.get(_result_key(each.details, each.summary, known_by))
                ):
                    claimed.add(keys.pop())
                    self.same_result.add(each.identity.game)


def _result_key(when: GameDetails | IdentifiedGame, summary: Summary, known_by: str) -> object:
    result = summary.result
    sides = frozenset(
        (
            frozenset(fold_name(summary.players[seat]) for seat in seats),
            score,
            side == result.winner,
        )
        for side, (seats, score) in enumerate(zip(summary.sides, result.scores, strict=True))
    )
    return local_moment(when.started, when.zone).strftime(known_by), result.ending, sides
