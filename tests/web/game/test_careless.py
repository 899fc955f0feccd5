"""Careless players, on two phones and in every format, reach the referee's score.

They press only keys that are on the page. `CARELESS_SEEDS=200 pytest` tries many more games.
"""

import os
import random
import re
from itertools import groupby

import pytest

from scorekeeper.gamelog.history import History
from scorekeeper.rules import Card
from scorekeeper.rules.moves import Peg
from scorekeeper.rules.typed import parse_card
from scorekeeper.table.draft import Draft
from scorekeeper.table.keys import press
from scorekeeper.table.scene import Scene
from tests.support.games import NAMES, TABLES, new_game
from tests.support.referee import Referee
from tests.support.table_client import TableClient

SEEDS = range(int(os.environ.get("CARELESS_SEEDS", 2)))
TARGET = 61


class LaxReferee(Referee):
    def right_of_leader(self):
        """One deal in four is led by whoever is quickest."""
        return self.rng.randrange(self.seats) if self.rng.random() < 0.25 else self.dealer


class Players:
    def __init__(self, app, clock, seed, format, sides, mode):
        self.rng, self.clock, self.sides = random.Random(f"{seed} {sides}"), clock, sides
        seats = sum(map(len, sides))
        dealer = self.rng.randrange(seats)
        events = LaxReferee(self.rng, format, sides, TARGET, dealer).play()
        self.deals = [list(deal) for _, deal in groupby(events, key=lambda event: event.deal)]
        # Nobody changes the first dealer at set-up, unless three for last shows that it is wrong.
        first = dealer if (format, mode) == ("five-card", "points") else 0
        options = {"format": format, "sides": sides, "target": TARGET, "first_dealer": first}
        self.table = TableClient(app, players=NAMES[:seats], **options)
        self.other = TableClient(app, self.table.game).tap("mode:points")
        self.fixed_keys = set(re.findall(r'data-key="((?:peg|mode):[^"]+)"', self.table.html))
        self.tap(f"mode:{mode}")

    def sometimes(self, chance):
        return self.rng.random() < chance

    def side_of(self, seat):
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def tap(self, *keys):
        for key in keys:
            drawn = f"count:{self.table['at']}" if key == "count" else key
            assert key in self.fixed_keys or f'data-key="{drawn}"' in self.table.html, key
            self.clock.now += 20
            self.table.tap(key)

    @property
    def scores(self):
        return [int(score) for score in re.findall(r'class="score">(\d+)', self.table.html)]

    @property
    def over(self):
        return self.table["screen"] == "over"

    def enter_twice(self, key, second_key):
        """The other phone pegs the same call a moment later, with or without having seen it."""
        self.other.tap("look")
        self.tap(key)
        self.clock.now += self.rng.uniform(0, 3)
        self.other.tap(*["look"] * self.sometimes(0.5))
        assert self.other.press(second_key), "the second phone was not told"

    def move_crib(self, dealer):
        for _ in self.sides[0]:
            if self.table.state["dealer"] != dealer:
                self.tap(f"crib:{self.side_of(dealer)}")
        assert self.table.state["dealer"] == dealer


def true_scores(event):
    return [front for front, _ in event.pegs]


@pytest.mark.parametrize(("format", "sides"), TABLES)
@pytest.mark.parametrize("seed", SEEDS)
def test_in_points_no_lapse_sends_a_score_to_another_side(app, clock, seed, format, sides):
    players = Players(app, clock, seed, format, sides, "points")
    table, sometimes = players.table, players.sometimes
    for deal in players.deals:
        if sometimes(0.3):
            before = players.scores
            players.move_crib(deal[0].dealer)
            assert players.scores == before
        for event in deal:
            if event.kind in ("hand", "crib") and table.offers("show") and sometimes(0.5):
                players.tap("show")
            key = f"peg:{players.side_of(event.seat)}:{event.points}"
            if event.points and sometimes(0.2):
                players.enter_twice(key, key)
            elif event.points:
                players.tap(key)
            elif event.kind in ("hand", "crib") and table.offers("total:0"):
                players.tap(*players.rng.choice([["total:0"], [f"skip-hand:{table['at']}"], []]))
            if table.offer and sometimes(0.6):
                players.tap(table.offer if sometimes(0.8) else table.decline)
            assert players.scores == true_scores(event)
            assert "Not counted" not in table.html
        if table.offers(passing := f"next:{table.state['deal']}") and sometimes(0.4):
            clock.now += 20
            assert "already" in (table.press(passing) or "already")
    assert players.over


@pytest.mark.parametrize(("format", "sides"), TABLES)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_key_of_the_points_screen_moves_pegs_but_a_sides_own(seed, format, sides):
    rng = random.Random(f"{seed} {sides}")
    for _ in range(10):
        # A first score settles five-card's three for last, which until then goes with the crib.
        history = History(new_game(format, sides=sides, target=181)).enter(Peg(1, side=0))
        draft, scores = Draft("points", "total"), list(history.game.scores)
        keys = []
        for _ in range(25):
            scene, side, points = Scene(history, draft), rng.randrange(len(sides)), 0
            line = ["total:0", f"skip-hand:{scene.at}", "back"]
            line = line if scene.at_show else ["show", "show"]
            line += [f"next:{scene.deal.number}"] * (not scene.crib_just_counted)
            key = rng.choice([*line, f"crib:{side}", f"crib:{side}", *["peg"] * 5])
            if key == "peg":
                points = rng.choice((1, 2, 4, 6, 8))
                key = f"peg:{side}:{points}"
            keys.append(key)
            draft, submissions = press(scene, key)
            history = history.enter_together(*submissions)
            scores[side] += points
            assert list(history.game.scores) == scores, " ".join(keys)
            assert not any(step.set_aside for step in history.steps), " ".join(keys)


@pytest.mark.parametrize(("format", "sides"), TABLES)
@pytest.mark.parametrize("seed", SEEDS)
def test_by_cards_the_tables_own_fixes_reach_the_true_score(app, clock, seed, format, sides):
    players = Players(app, clock, seed, format, sides, "cards")
    for deal in players.deals:
        play = [event for event in deal if event.kind not in ("hand", "crib")]
        play_carelessly(players, play)
        assert players.scores == true_scores(play[-1])
        for event in deal[len(play) :]:
            count(players, event)
            assert players.scores == true_scores(event)
        assert "Not counted" not in players.table.html
    assert players.over


def play_carelessly(players, play):
    """Say no go, mistap some cards, and mend it all now and then or only at the end."""
    table, cards = players.table, [event for event in play if event.kind == "card"]
    # Close to the game hole every point is watched, so each card is checked as it is laid.
    watchful = max(true_scores(play[-1])) > TARGET - 25
    if watchful:
        players.move_crib(play[0].dealer)
    players.tap(f"rank:{play[0].cards[0][0]}")
    for done, event in enumerate(cards):
        rank, running = event.cards[0][0], table.state["count"]
        # A mistap that ends the play, or is a fifth of its rank, is seen at once.
        wrong = players.rng.randint(1, 13)
        unused = all(wrong != each.cards[0][0] for each in (play[0], *cards))
        may_slip = unused and not watchful and (len(cards) > 6 or running + wrong < 21)
        if table["screen"] != "play" or (len(cards) <= 6 and running > 11):
            mend(players, play[0].dealer, cards[:done])
        players.tap(f"rank:{wrong if may_slip and players.sometimes(0.1) else rank}")
        last = table.state["last"]
        if players.over and last["type"] == "play" and last["seat"] != event.seat:
            lay_again(players, event)
        if watchful or players.sometimes(0.15):
            mend(players, play[0].dealer, cards[: done + 1])
    mend(players, play[0].dealer, cards)
    if table["screen"] == "play":
        players.tap("rank:13")


def lay_again(players, event):
    """The card has won the game for the wrong player, so now the go is said."""
    players.tap("undo")
    while players.table.state["turn"] != event.seat:
        players.tap("go")
    players.tap(f"rank:{event.cards[0][0]}")


def mend(players, dealer, cards):
    """Move the crib, then put each card right, the earliest first."""
    table = players.table
    if players.over:
        return
    players.move_crib(dealer)
    for index, event in enumerate(cards):
        open_the_play(players)
        laid = re.findall(r'(?s)data-key="(laid:\d+)".*?Change (\w+)’s.*?>(\w+)<', table.html)
        key, owner, label = laid[index]
        rank = event.cards[0][0]
        fixes = [f"rank:{rank}"] * (label != Card(rank).label)
        fixes += [f"whose:{event.seat}"] * (owner != NAMES[event.seat])
        for fix in fixes:
            open_the_play(players)
            players.tap(key)
            if fix.startswith("rank") or table.offers(fix):
                players.tap(fix)
        if players.over:
            return
    if table["screen"] == "change":
        players.tap("cancel")


def open_the_play(players):
    """The starter opens the same row of cards as any of them does."""
    if players.table["screen"] != "change" or "starter chosen" not in players.table.html:
        players.tap("slot:4")


def count(players, event):
    table = players.table
    unseen = [rank for rank, _ in event.cards]
    for label in table.hand().split():
        unseen.remove(parse_card(label).rank)
    players.tap(*(f"rank:{rank}" for rank in unseen))
    if event.flush:
        players.tap(f"flush:{event.flush}")
    if event.nobs and not re.search(r'data-key="nobs"\s+aria-pressed="true"', table.html):
        players.tap("nobs")
    if event.points and players.sometimes(0.3):
        players.enter_twice("count", f"peg:{players.side_of(event.seat)}:{event.points}")
    else:
        players.tap("count")
