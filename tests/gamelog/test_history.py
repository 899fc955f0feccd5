"""Undo, corrections, reneges and the stored form."""

import random
from dataclasses import replace

import pytest

from scorekeeper.gamelog.entries import Correct, Redo, Renege, Undo
from scorekeeper.gamelog.history import History
from scorekeeper.gamelog.mending import Mending
from scorekeeper.gamelog.stored import dump_entry, dump_setup, load_entry, load_setup
from scorekeeper.notation import WrittenGame, read_game, write_game
from scorekeeper.rules import Card, CribbageError
from scorekeeper.rules import moves as m
from tests.support.games import TABLES, cut, laid, new_game, sample_game, shown


def reloaded(history):
    entries = [load_entry(entry.id, dump_entry(entry)) for entry in history.log]
    return History(load_setup(dump_setup(history.start))).replay(entries)


@pytest.mark.parametrize(("format", "sides"), TABLES)
def test_undo_and_redo_to_any_depth_survive_storage(format, sides):
    rng, sample = random.Random(format), sample_game(1, format, style="mixed", sides=sides)
    history = sample.history()
    games = [history.start, *(step.after for step in history.steps)]
    at = last = len(games) - 1
    for goal in [0, *(rng.randrange(last) for _ in range(5)), last]:
        history = history.enter(*[Undo()] * (at - goal), *[Redo()] * (goal - at))
        at = goal
        assert history.game == games[at]
    assert reloaded(history) == history
    with pytest.raises(CribbageError, match="nothing to redo"):
        history.enter(Undo(), sample.moves[-1], Redo())


def test_replay_applies_stored_awards_not_todays_rules():
    history = History(new_game()).enter(*laid("7 8"))
    old = dump_entry(history.log[1]).replace('"points":2,"source"', '"points":5,"source"')
    assert History(history.start).replay([history.log[0], load_entry(2, old)]).game.scores == (5, 0)


def slips(move, rng, seats):
    """Each way of entering this move wrongly: none, two, or a different one."""
    found = {"missed": [], "extra": [m.Peg(rng.randint(1, 12), rng.randrange(seats)), move]}
    match move:
        case m.Play() | m.Starter():
            found["card"] = [replace(move, card=Card(rng.randint(1, 13)))]
        case m.Peg():
            found["scorer"] = [replace(move, seat=(move.seat + 1) % seats)]
        case m.Show(points=None):
            found["suits"] = [replace(move, flush=None, nobs=not move.nobs)]
        case m.Show():
            found["total"] = [replace(move, points=rng.randrange(13))]
    return found


def with_slip(sample, index, wrong):
    """Enter a slip and whatever is accepted after it. Returns the moves still to come too."""
    history = History(sample.start).enter(*sample.moves[:index], *wrong)
    rest = sample.moves[index + 1 :]
    while rest:
        try:
            history = history.enter(rest[0])
        except CribbageError:
            break
        rest.pop(0)
    return history, rest


@pytest.mark.parametrize(("format", "sides"), TABLES)
def test_a_corrected_slip_ends_like_a_clean_game(format, sides):
    rng, tried = random.Random(format), set()
    for style in ("cards", "points", "mixed"):
        sample = sample_game(2, format, style=style, sides=sides, target=61)
        clean = sample.history()
        for index in rng.sample(range(len(sample.turns) - 1), 8):
            move = sample.moves[index]
            for kind, wrong in slips(move, rng, clean.start.rules.seats).items():
                try:
                    history, rest = with_slip(sample, index, wrong)
                except CribbageError:
                    continue
                if kind == "extra":
                    fix = Correct("remove", index + 1)
                elif wrong:
                    fix = Correct("replace", index + 1, move)
                else:
                    fix = Correct("insert", index + 1, move) if history.version > index else move
                mended = history.enter(fix, *rest)
                assert mended.game == clean.game, (style, index, kind)
                assert [s.ruling for s in mended.steps] == [s.ruling for s in clean.steps]
                tried.add(kind)
    assert tried >= {"missed", "extra", "card", "scorer", "total"}


def dealt_by(history, deal, seat):
    return Mending(history).change_dealer(seat, history.deal(deal).steps[0]).history


@pytest.mark.parametrize(("format", "sides"), TABLES)
def test_a_wrong_dealer_and_name_are_corrected(format, sides):
    sample = sample_game(3, format, sides=sides, first_dealer=0)
    wrong = new_game(format, sides=sides, first_dealer=1)._replace(
        players=("Anne", *sample.start.players[1:])
    )
    history = History(wrong).enter(*sample.moves[:30])
    history = dealt_by(history, 1, 0).enter(m.Rename(0, "Ann"), *sample.moves[30:])
    assert history.game == sample.history().game


@pytest.mark.parametrize(("format", "sides"), TABLES)
def test_a_game_with_entries_set_aside_is_stored_and_exported_whole(format, sides):
    rng, aside = random.Random(format), 0
    history = sample_game(4, format, style="mixed", sides=sides, target=61).history()
    for _ in range(6):
        broken = history.enter(Correct("remove", rng.choice(history.steps).id))
        broken = broken.enter(Correct("remove", next(s.id for s in broken.steps)))
        aside += any(step.set_aside for step in broken.steps)
        assert reloaded(broken) == broken
        assert read_game(write_game(WrittenGame(broken))).history.game == broken.game
        assert broken.enter(Undo(), Undo()).steps == history.steps
    assert aside


def test_fixing_the_dealer_keeps_a_call_on_the_last_crib():
    history = History(new_game(muggins=True))
    history = history.enter(cut("5"), shown("2 3 10 Q", of="crib", claimed=6), m.Muggins(1))
    history = history.enter(cut("4"))
    game = dealt_by(history, 2, 0).game
    assert (game.scores, game.deal.dealer) == ((6, 2), 0)


def test_a_correction_cannot_give_two_players_one_name():
    history = History(new_game()).enter(m.Rename(0, "Cy"), m.Rename(1, "Di"))
    assert history.enter(Correct("replace", 1, m.Rename(0, "Di"))).game.players == ("Di", "Bob")


def test_a_renege_goes_back_to_the_wrong_go_and_costs_two_a_card():
    history = History(new_game(first_dealer=1)).enter(*laid("K Q 5 go go 3"))
    game = history.enter(Renege()).game
    assert (history.game.scores, game.scores) == ((1, 0), (2, 0))
    assert (game.running, game.turn) == (25, 1)
    with pytest.raises(CribbageError, match="wrong go"):
        History(new_game()).enter(*laid("K Q 5 all 9"), Renege())
