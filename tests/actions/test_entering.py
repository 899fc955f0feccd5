"""The one write path: repeats, versions, and several phones at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from contextvars import Context

import pytest

from scorekeeper.actions import duplicates, entering
from scorekeeper.actions.duplicates import DuplicateEntry
from scorekeeper.actions.entering import Sender, submit
from scorekeeper.actions.errors import Conflict, TooLarge
from scorekeeper.actions.starting import replace_match_token, start_game
from scorekeeper.gamelog.entries import Undo
from scorekeeper.gamelog.history import History
from scorekeeper.rules.errors import Illegal
from scorekeeper.rules.match import Terms
from scorekeeper.rules.moves import Peg, Show
from scorekeeper.store import Store
from scorekeeper.store.errors import NotFound
from scorekeeper.store.games import cached_only
from tests.support.games import cut, laid, new_game

TWO = Peg(2, side=0)
FIVE, SIX, TEN = laid("5 6 10")


@pytest.fixture
def enter(store, clock):
    """Submits to one game, and returns its version afterwards."""
    game = start_game(store, None, History(new_game()), Terms())

    def enter(submission, device="", version=None, **more):
        sender = Sender(device=device, version=version, **more)
        return submit(store, game.id, submission, sender).history.version

    return enter


def test_a_repeated_request_changes_nothing_even_after_an_undo(enter):
    assert [enter(TWO, version=0, request_id="a") for _ in range(2)] == [1, 1]
    enter(Undo())
    assert enter(TWO, version=0, request_id="a") == 2


def test_a_request_id_cannot_be_reused_but_a_refusal_does_not_use_it_up(enter):
    with pytest.raises(Illegal):
        enter(Peg(30, side=0), request_id="a")
    assert enter(TWO, request_id="a") == 1
    with pytest.raises(Conflict, match="different entry"):
        enter(Peg(3, side=0), request_id="a")


def test_racing_repeats_are_each_entered_once(enter):
    with ThreadPoolExecutor(8) as pool:
        versions = list(pool.map(lambda n: enter(TWO, request_id=str(n // 4)), range(40)))
    assert max(versions) == 10


def test_a_program_needs_the_exact_version(enter):
    enter(TWO)
    for version in (0, 2):
        with pytest.raises(Conflict, match="moved on to version 1"):
            enter(Peg(3, side=1), version=version)


def test_a_phones_own_taps_never_make_its_next_stale(enter):
    assert [enter(each, "a", 0) for each in (cut("5"), FIVE, FIVE, TWO, TWO)] == [1, 2, 3, 4, 5]


def test_a_card_is_refused_after_an_entry_that_its_phone_has_not_seen(enter):
    enter(FIVE, "a", 0)
    with pytest.raises(Conflict, match="got there first"):
        enter(SIX, "b", 0)
    assert enter(SIX, "b", 1) == 2


def test_different_scores_from_two_phones_both_count(enter):
    enter(TWO, "a", 0)
    assert [enter(Peg(2, side=1), "b", 0), enter(Peg(3, side=0), "b", 0)] == [2, 3]


def test_the_same_score_unseen_counts_once_however_late_it_arrives(enter, clock):
    enter(TWO, "a", 0)
    clock.now += 60
    with pytest.raises(DuplicateEntry, match="2 for Ann") as twice:
        enter(TWO, "b", 0)
    assert enter(TWO, "b", 0, known_duplicates=(twice.value.duplicate_of,)) == 2


def test_the_same_score_counts_again_once_there_was_time_to_read_the_first(enter, clock):
    enter(TWO, "a", 0)
    with pytest.raises(DuplicateEntry):
        enter(TWO, "b", 1)
    clock.now += duplicates.SCORE_SECONDS + 0.1
    assert enter(TWO, "b", 1) == 2


@pytest.mark.parametrize(("between", "seen", "twice"), [(7, 8, True), (8, 9, False), (20, 0, True)])
def test_a_score_that_was_seen_is_fresh_for_eight_entries(enter, between, seen, twice):
    enter(TWO, "a", 0)
    for _ in range(between):
        enter(Peg(1, side=1), "a", 0)
    with pytest.raises(DuplicateEntry) if twice else nullcontext():
        assert enter(TWO, "b", seen) == between + 2


def test_points_that_a_card_already_scored_count_once(enter):
    enter(FIVE, "a", 0)
    enter(TEN, "a", 1)
    with pytest.raises(DuplicateEntry):
        enter(TWO, "b", 1)


def test_a_score_that_was_undone_is_no_duplicate(enter):
    enter(TWO, "a", 0)
    enter(Undo(), "a", 1)
    assert enter(TWO, "b", 0) == 3


@pytest.mark.parametrize(
    ("first", "second"),
    [(FIVE, FIVE), (cut("5"), FIVE), (Show(points=8), Show(points=8)), (Undo(), Undo())],
)
def test_the_same_key_on_two_phones_at_once_counts_once(enter, clock, first, second):
    enter(TWO)
    enter(TWO)
    enter(first, "a", 2)
    with pytest.raises(DuplicateEntry):
        enter(second, "b", 3)
    clock.now += duplicates.SCORE_SECONDS + 0.1
    assert enter(second, "b", 3) == 4


def test_a_full_game_refuses_more_but_still_answers_a_repeat(enter, monkeypatch):
    monkeypatch.setattr(entering, "MOST_ENTRIES", 1)
    enter(TWO, request_id="a")
    with pytest.raises(TooLarge):
        enter(TWO)
    assert enter(TWO, request_id="a") == 1


def test_viewers_are_woken_only_by_a_committed_entry(store, enter):
    seen = []
    store.on_change = lambda subjects: seen.append(store.game(subjects[0]).history.version)
    enter(TWO, request_id="a")
    enter(TWO, request_id="a")
    with pytest.raises(Illegal):
        enter(Peg(30, side=0))
    assert seen == [1]


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_refresh_reuses_the_game_just_saved_until_anything_else_is_written(store, elsewhere):
    first, second = (start_game(store, None, History(new_game()), Terms()) for _ in range(2))
    refresh = Context()
    refresh.run(cached_only.set, True)
    for game in (first, first, second):
        submit(store, game.id, TWO, Sender())
    assert store.just_entered(first.id) is None
    for subject in (first.id, first.match_id):
        assert refresh.run(store.just_entered, subject) == store.game(first.id)
    with closing(Store(store.db.path.parent)) if elsewhere else nullcontext(store) as writer:
        replace_match_token(writer, first)
    assert store.changed_elsewhere() == elsewhere
    assert refresh.run(store.just_entered, first.id) is None
    submit(store, second.id, TWO, Sender())
    assert refresh.run(store.just_entered, first.id) is None
    assert refresh.run(store.just_entered, second.id).history.version == 2


def test_the_game_just_saved_never_hides_another_programs_change(store):
    game = start_game(store, None, History(new_game()), Terms())
    assert submit(store, game.id, TWO, Sender()) is store.game(game.id)
    with pytest.raises(NotFound):
        store.game(game.match_id)
    with closing(Store(store.db.path.parent)) as other:
        submit(other, game.id, TWO, Sender())
        assert store.game(game.id).history.version == 2
        assert submit(store, game.id, TWO, Sender()).history.version == 3
        replace_match_token(other, game)
        checked = []
        store.game(game.id, checked.append)
        assert [owners.match_generation for owners in checked] == [game.match_generation + 1]


def test_the_game_just_saved_is_still_checked_against_the_senders_key(store):
    game, checked = start_game(store, None, History(new_game()), Terms()), []
    submit(store, game.id, TWO, Sender())
    store.game(game.id, checked.append)
    assert checked == [game.owners]
