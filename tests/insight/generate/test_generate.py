"""The simulated players keep to the rules, and the generator repeats itself."""

from itertools import islice
from random import Random

from click.testing import CliRunner

from scorekeeper.insight.generate import __main__ as generate
from scorekeeper.insight.generate import build
from scorekeeper.insight.generate.choices import try_choices
from scorekeeper.insight.generate.deals import deals
from scorekeeper.insight.generate.pegging import DEALER, PONE, Pegging
from scorekeeper.insight.odds.replies import scoring_replies
from scorekeeper.insight.odds.tables import DATA, crib_table
from scorekeeper.rules import Card, Illegal, count_play, count_show
from scorekeeper.rules.cards import RANKS


def test_scoring_replies_agree_with_the_rules():
    random = Random(1)
    for _ in range(300):
        # Low cards make the long runs.
        ranks, table = range(1, random.choice([5, 8, 14])), ()
        while True:
            points = {}
            for rank in RANKS:
                try:
                    points[rank] = count_play([*map(Card, table), Card(rank)]).points
                except Illegal:
                    continue
            replies = {r: p for r, p in scoring_replies(table).items() if table.count(r) < 4}
            assert replies == {r: p for r, p in points.items() if p}, table
            if not (open_ranks := [rank for rank in ranks if rank in points]):
                break
            table += (random.choice(open_ranks),)


def laid(pone, dealer, order):
    play = Pegging([pone, dealer], [pone, dealer])
    for card in order:
        play.lay(card)
    assert play.hands == [(), ()]
    return play.scores


def test_simulated_play_scores_a_31_without_a_go():
    scores = laid((4, 6, 6, 11), (7, 8, 9, 13), [4, 7, 6, 8, 6, 9, 11, 13])
    assert scores == [(DEALER, 3), (PONE, 2), (DEALER, 1)]


def test_simulated_play_gives_the_go_and_passes_the_lead():
    scores = laid((8, 9, 12, 13), (6, 7, 10, 13), [13, 13, 12, 10, 9, 7, 8, 6])
    assert scores == [(DEALER, 2), (PONE, 1), (DEALER, 1), (DEALER, 1)]


def test_simulated_deals_score_heels_first_and_the_crib_last():
    for dealt in islice(deals("test", crib_table(True), crib_table(False)), 500):
        (pone, dealer), starter = dealt.hands, dealt.starter
        crib = dealt.throws[PONE] + dealt.throws[DEALER]
        assert len({*pone, *dealer, *crib, starter}) == 13
        scores = dealt.scores()
        assert scores[0] == (DEALER, 2 if starter.label == "J" else 0)
        assert scores[-3:] == [
            (PONE, count_show(pone, starter).points),
            (DEALER, count_show(dealer, starter).points),
            (DEALER, count_show(crib, starter, crib=True).points),
        ]


def test_a_trial_plays_out_both_choices_and_leaves_the_deal_alone():
    hands = [(4, 5, 9, 9), (10, 12, 13, 13)]
    play = Pegging(hands, hands)
    trial = try_choices(play)["lead_five"]
    assert (trial.punished, trial.otherwise) == (1, 0)
    assert play.finish() == Pegging(hands, hands).finish()


def test_the_same_seed_builds_the_same_files(tmp_path, monkeypatch):
    # The full sizes take minutes. The crib tables use no seed, and have a test of their own.
    monkeypatch.setattr(generate, "Effort", lambda: build.Effort(deals=15, trial_deals=30))
    monkeypatch.setattr(build, "crib_tables", lambda _: (crib_table(True), crib_table(False)))

    def files(folder, seed):
        out = tmp_path / folder
        result = CliRunner().invoke(generate.main, ["--seed", seed, "--out", str(out)])
        assert "Deals: 15 of 15" in result.stderr
        return {path.name: path.read_bytes() for path in out.iterdir()}

    first = files("first", "1")
    assert first.keys() == {path.name for path in DATA.iterdir()}
    assert files("again", "1") == first
    assert files("other", "2")["chances.json"] != first["chances.json"]


def test_the_check_fails_when_a_target_is_missed():
    result = CliRunner().invoke(generate.main, ["--check", "--games", "1"])
    assert result.exit_code == 1
    assert "First dealer wins" in result.stdout
    assert "MISSED" in result.stdout
