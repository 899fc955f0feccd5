"""Seeded games in every format: the phone draws, key by key, what the server then draws."""

import json
import random
import re

import pytest

from scorekeeper.gamelog.history import History
from scorekeeper.rules.errors import CribbageError
from scorekeeper.rules.formats import FORMATS
from scorekeeper.rules.game import Game
from scorekeeper.rules.match import NEXT_DEALER, SCALES, Match, Result, Terms, next_first_dealer
from scorekeeper.table.alone import read_alone, scene_alone
from scorekeeper.table.draft import Draft
from scorekeeper.table.scene import Scene
from scorekeeper.web.drawing.pegs import peg_layer
from scorekeeper.web.game.panel import panel
from scorekeeper.web.game.snapshot import settled_part, snapshot
from scorekeeper.web.game.table_view import lanes
from scorekeeper.web.game.tiles import score_tiles
from scorekeeper.web.home.setup import LAYOUTS, Setup
from scorekeeper.web.templating import macros_of
from scorekeeper.wording.narrative import undo_words
from scorekeeper.wording.position import match_score, outcome
from tests.support.games import sample_game
from tests.support.node import run_script, tidy

NAMES = ("Ann", "Bob", "C<y>", "Di & Co", "Éd", "Flo")

# The phone chooses each key, at random among those on its screen, and records what it draws.
ON_THE_PHONE = """
import * as drawing from "js/offline/drawing.js";
import { NEEDS_SERVER, pressed, viewOf } from "js/offline/game.js";
import { rematch, result } from "js/offline/ending.js";
import { matchScore } from "js/offline/words.js";

function keyFor(view, random) {
  const { rules } = view.game, pick = (list) => list[Math.floor(random() * list.length)];
  const side = pick([...rules.sides.keys()]), points = pick([1, 1, 2, 2, 3, 4, 6, 8, 12, 19]);
  const line = view.atShow
    ? ["total:0", `skip-hand:${view.now.deal}.${view.place}`, "back", `peg:${view.side}:${points}`]
    : ["show", "show", `next:${view.now.deal}`];
  const peg = `peg:${side}:${points}`;
  return pick([peg, peg, peg, peg, peg, ...line, "undo", `crib:${side}`]);
}

function drawn(view, lanes) {
  const pegs = {};
  const layer = { querySelector: (s) => ({ setAttribute: (n, v) => (pegs[`${s} ${n}`] = v) }) };
  drawing.placePegs(layer, lanes, view.now.pegs);
  const parts = [drawing.scores(view), drawing.undoKey(view), drawing.panel(view, result)];
  return { parts: parts.map((part) => part.source), pegs };
}

function answer({ game, lanes, numbers, games }) {
  const random = () => numbers.pop();
  return Array.from({ length: games }, () => {
    let view = viewOf(game, []);
    const played = { dealer: view.now.dealer, match: matchScore(game), taps: [] };
    while (!view.now.ending) {
      let key = keyFor(view, random), after = pressed(view, key);
      if (after === NEEDS_SERVER) after = pressed(view, (key = "pass-deal"));
      if (typeof after !== "string") played.taps.push({ key, ...drawn((view = after), lanes) });
      else if (!after.includes("needs the server")) played.taps.push({ key, refusal: after });
    }
    game = rematch(view, "next");
    return played;
  });
}
"""


def drawn_by_python(scene, match):
    history, game = scene.history, scene.game
    return [
        score_tiles(game, scene.turn, keys=not game.over),
        macros_of("game/table/parts.html").undo_key(scene.draft_to_undo or undo_words(history)),
        macros_of("game/result.html").result(game, outcome(game), match)
        if game.over
        else panel(scene, macros_of("game/table/panel.html").points(scene), "", ""),
    ]


def comparable(markup):
    """Without what only the server uses. It also has several ways to say that the crib moved."""
    markup = tidy(re.sub(r' data-(draft|stamp|call|moment|version)="[^"]*"', "", str(markup)))
    markup = re.sub(r"<small>(correction|crib|next deal)[^<]*", "<small>crib", markup)
    return re.sub(r'"latest[^>]*>(It is now|The deal passes|[^/]*deals<)[^/]*', "crib", markup)


def check_pegs(on_the_phone, game):
    layer = str(peg_layer(game.pegs, game.rules.target))
    assert len(on_the_phone) == 7 * len(game.pegs)
    for place, value in on_the_phone.items():
        selector, name = place.split()
        element = re.search(rf'<use class="{selector[1:].replace(".", " ")}"[^>]*>', layer)[0]
        theirs = re.search(rf' {name}="([^"]*)"', element)[1]
        numbers = [[float(n) for n in each.rstrip("%").split()] for each in (value, theirs)]
        assert numbers[0] == pytest.approx(numbers[1]), place


def check_match(history, terms, generator, games):
    game, kept = history.game, snapshot("id", Scene(history, Draft()), 41)
    results, draft = [], kept["draft"]
    kept |= settled_part(game, Match(terms, (Result.of(game),)), 0, None)
    holes = json.loads(re.search(r">(.*)<", lanes(game.rules.target, len(game.pegs)))[1])
    numbers = [generator.random() for _ in range(9000)]
    given = {"game": kept, "lanes": holes, "numbers": numbers, "games": games}
    for played in run_script(ON_THE_PHONE, given):
        match = Match.latest(terms, [*results, Result.of(history.game)])
        assert played["dealer"] == history.game.deal.dealer
        assert played["match"] == match_score(history.game, match)
        for number, tap in enumerate(played["taps"]):
            keys = " ".join(each["key"] for each in played["taps"][: number + 1][-14:])
            try:
                following, submissions = read_alone(history, draft, tap["key"])
                history, draft = history.enter_together(*submissions), following
            except CribbageError as refusal:
                assert tap.get("refusal") == refusal.message, keys  # noqa: PT017
                continue
            match = Match.latest(terms, [*results, Result.of(history.game)])
            scene = scene_alone(Scene(history, Draft.load(draft)))
            draft = scene.draft.dump()
            for mine, theirs in zip(tap["parts"], drawn_by_python(scene, match), strict=True):
                if history.game.over:
                    assert comparable(theirs) in comparable(mine), keys
                else:
                    assert comparable(mine) == comparable(theirs), keys
            check_pegs(tap["pegs"], history.game)
        assert history.game.over
        results.append(Result.of(history.game))
        dealer = next_first_dealer(terms, history.game, history.first_dealer)
        history = History(Game.begin(game.rules, game.players, dealer))
        draft = Draft("points", "total").dump()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_match_in_points(app, layout):
    choose = (generator := random.Random(layout)).choice
    terms = Terms(choose([*SCALES]), choose([None, 2, 3]), choose(NEXT_DEALER))
    start = Setup(layout, NAMES, 1, choose([61, 61, 91, 121])).history()
    with app.test_request_context():
        check_match(start, terms, generator, games=3 if layout.endswith(".2") else 2)


@pytest.mark.parametrize("name", FORMATS)
def test_a_game_by_cards_carried_on_in_points(app, name):
    generator, sample = random.Random(name), sample_game(1, name, target=61)
    played = sample.moves[: generator.randrange(len(sample.moves))]
    with app.test_request_context():
        check_match(History(sample.start).enter(*played), Terms(), generator, games=1)
