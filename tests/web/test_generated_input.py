"""No input produces a 500. Routes, field names and keys are read from the app, so none is missed.

`FUZZ_DEPTH=50 pytest tests/web/test_generated_input.py` tries fifty times as much.
"""

import io
import json
import os
import random
import re
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from scorekeeper.config import RESOURCES
from scorekeeper.gamelog import entry_json
from scorekeeper.rules.formats import FORMATS
from scorekeeper.store import Store
from scorekeeper.table import keys
from scorekeeper.table.draft import Draft
from scorekeeper.web import create_app
from tests.support.api_client import ApiGame, bearer
from tests.support.games import NAMES, sample_game
from tests.support.routes import SampleBook, choices, path_of, rules_of

DEPTH = int(os.environ.get("FUZZ_DEPTH", 1))


def tries(examples):
    return settings(
        max_examples=examples * DEPTH,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


AWKWARD = [
    "", " ", "-1", "0", "1e3", "nan", "inf", "²", "٣", "1_0", "9" * 19, "9" * 5000, "\0",
    "\r\nX: y", "<b>", "%", "../..", "0000-00-00", "9999-12-31", "0001-01-01", "1969-12-31",
    "[]", "{}", "x" * 300,
]  # fmt: skip
CARDS = ["5", "J", "10", "A", "KS", "5H", "JH", "5 5 5 J", "5H-5D-5S-JC-5C", "A 2 3 4 5 6", "4 6 5"]
SMALL = st.integers(0, 5)
TYPED = st.one_of(
    SMALL.map(str), st.sampled_from(AWKWARD), st.sampled_from(CARDS), st.text(max_size=6)
)
JSON = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), TYPED, st.just("\ud800")),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TYPED, inner, max_size=2),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def app():
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        made = create_app(store, rate_limit=False)
        made.testing = True  # A fault is raised, with its traceback.
        yield made
        store.close()


def without_fsync(app):
    with app.extensions["store"].db.read() as sql:
        sql.execute("PRAGMA synchronous = OFF")


def every_route():
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        app = create_app(store)
        store.close()
    return [(method, str(rule)) for method in ("GET", "POST") for rule in rules_of(app, method)]


@cache
def named_in_templates():
    pages = "".join(each.read_text("utf-8") for each in (RESOURCES / "templates").rglob("*.html"))
    return set(re.findall(r'name="([a-z_]+)', pages))


@cache
def vocabulary(module_name):
    """The quoted words of a route's module and the web modules it uses: its fields are there."""
    module = sys.modules[module_name]
    used = {getattr(value, "__module__", "") for value in vars(module).values()}
    names = {module_name, *(name for name in used if str(name).startswith("scorekeeper.web."))}
    source = "".join(Path(sys.modules[name].__file__).read_text("utf-8") for name in sorted(names))
    words = set(re.findall(r'"([a-z_]+)(?:\{\w+\})?"', source))
    asked = re.findall(r'(?:get|getlist|number|form|args)[(\[](?:[\w.]+, )?f?"([a-z_]+)', source)
    fields = set(asked) | (words & named_in_templates())
    fields |= {
        f"{field}{n}" for field in re.findall(r'f"([a-z_]+)\{\w+\}"', source) for n in (0, 1)
    }
    return sorted(fields or words) or ["x"], sorted(words) or ["x"]


@pytest.fixture(scope="module")
def sample_books(app):
    """Gives a household whose keys still work and whose games have not been deleted."""
    without_fsync(app)
    made = [SampleBook(app)]

    def intact():
        home = made[-1]
        keeps = home.keeper.get(f"{home.won.path}/match").status_code == 200
        keeps = keeps and home.keeper.get(home.playing.path).status_code == 200
        with app.extensions["store"].db.read() as sql:
            query = "SELECT 1 FROM books WHERE read_id = ? AND generation = ?"
            keeps = (
                keeps and sql.execute(query, (home.book.read_id, home.book.generation)).fetchone()
            )
        if not keeps:
            made.append(SampleBook(app))
        return made[-1]

    return intact


GOOD_FORM = {
    "name": ["Cy", "Di"], "score0": "121", "score1": "90", "seat": "1", "side": "0", "points": "2",
    "card": "5", "total": "8", "confirm": "", "hand": "5 5 5 J", "starter": "5", "cards": "4 6 5",
}  # fmt: skip


def damaged_file(text, odd, rng, raw):
    words = text.split(" ")
    words[rng.randrange(len(words))] = odd
    file = " ".join(words).encode(rng.choice(["utf-8", "utf-16"]))
    if raw:
        return file
    return rng.choice([{"file": (io.BytesIO(file), "game.txt")}, {"text": " ".join(words)}])


@pytest.mark.parametrize(("method", "route"), every_route())
def test_no_form_query_or_path_produces_a_500(app, sample_books, method, route):
    rule = next(rule for rule in rules_of(app, method) if str(rule) == route)
    fields, words = vocabulary(app.view_functions[rule.endpoint].__module__)
    values = SMALL.map(str) | TYPED | st.sampled_from(words)
    forms_sent = st.lists(st.tuples(st.sampled_from(fields), values), max_size=2 * len(fields))
    home = sample_books()

    @tries(8 if method == "POST" else 3)
    @given(forms_sent, st.integers(), TYPED)
    def send(pairs, seed, odd):
        nonlocal home
        rng = random.Random(seed)
        home = sample_books() if method == "POST" else home
        known = {"game_id": [home.playing.id, home.won.id], "match_id": [home.won.match_id]}
        known["read_id"] = [home.book.read_id]
        place = {}
        for name in sorted(rule.arguments):
            usual = choices(rule, name, known.get(name, CARDS))
            if isinstance(usual[0], int):
                usual = [*range(16), 1, 2, 1, 2, 10**18, 10**30]
            place[name] = rng.choice(usual)
            if rng.random() < 0.1 and usual in (known.get(name), CARDS):
                place[name] = odd
        form = {name: [v for n, v in pairs if n == name] for name, _ in pairs}
        if rng.random() < 0.7:
            # One or two slips in a good form get further in than a form of nothing but slips.
            form = GOOD_FORM | dict(list(form.items())[:2])
        if route.endswith("/import") and method == "POST":
            form = damaged_file(home.won.get("export").text, odd, rng, raw="/api/" in route)
        headers = bearer(home.token) | ({"HX-Request": "true"} if rng.random() < 0.5 else {})
        sent = {"query_string": form} if method == "GET" else {"data": form}
        reply = home.keeper.open(
            path_of(rule, place), method=method, headers=headers, buffered=True, **sent
        )
        assert reply.status_code < 500

    send()


def answered(reply):
    assert reply.status_code < 500
    assert reply.status_code < 400 or set(reply.json["error"]) == {"code", "message"}
    return reply.status_code < 400


def mostly(usual):
    """Enough good values that a request often gets as far as the rules."""
    return st.integers(0, 11).flatmap(lambda n: usual if n < 11 else JSON)


GAME_FIELDS = {
    "format": st.sampled_from(list(FORMATS)),
    "target": st.sampled_from([61, 121, 0]),
    "first_dealer": SMALL,
    "sides": st.lists(st.lists(SMALL, max_size=3), max_size=3),
    "muggins": st.booleans(),
    "match": st.dictionaries(st.sampled_from(["scale", "first_to", "next_dealer"]), JSON),
}


@tries(60)
@given(
    st.fixed_dictionaries(
        {"players": mostly(st.lists(TYPED | st.sampled_from(NAMES), min_size=2, max_size=4))},
        optional={name: mostly(usual) for name, usual in GAME_FIELDS.items()},
    )
)
def test_no_new_game_produces_a_500(app, body):
    answered(app.test_client().post("/api/v1/games", json=body))


CARD = st.sampled_from(CARDS[:7] + list("2346789QK"))
ENTRY_FIELDS = {
    "card": CARD,
    "cards": st.lists(CARD, min_size=3, max_size=4),
    "scores": st.lists(st.integers(0, 121), min_size=2, max_size=3),
    "of": SMALL | st.just("crib"),
    "name": TYPED,
    **dict.fromkeys(["heels", "all", "nobs"], st.booleans()),
}


def _fields(names):
    return {name: mostly(ENTRY_FIELDS.get(name, SMALL)) for name in names}


MOVES = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just(kind), **_fields(form.required)}, optional=_fields(form.optional)
    )
    for kind, form in entry_json._SCHEMAS.items()
)
BACK = st.integers(0, 12)
CORRECTIONS = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just("correct"), where: BACK, **({what: MOVES} if what else {})}
    )
    for where, what in entry_json._CORRECTIONS.values()
)
POSITIONS = st.tuples(
    st.sampled_from(list(FORMATS)),
    st.integers(0, 24),
    st.sampled_from([{}, {"muggins": True}, {"muggins": True, "own_count_in_play": True}]),
)


@cache
def opening(format):
    return [
        entry_json.write_submission(move) for move in sample_game(1, format, first_dealer=0).moves
    ]


def game_at(app, position):
    format, length, options = position
    without_fsync(app)
    client, players = app.test_client(), NAMES[: FORMATS[format].seats]
    game = ApiGame.start(
        client, *opening(format)[:length], players=players, format=format, **options
    )
    client.get(f"/join/{game.token}")
    return game


@tries(12)
@given(POSITIONS, st.lists(mostly(MOVES | CORRECTIONS), min_size=12, max_size=12))
def test_no_run_of_entries_produces_a_500_or_a_game_that_cannot_be_shown(app, position, entries):
    game = game_at(app, position)
    version = position[1]
    for entry in entries:
        if isinstance(entry, dict) and entry.get("type") == "correct":
            entry = {k: version - v if isinstance(v, int) else v for k, v in entry.items()}
        version += answered(game.post(entry))
    assert game.state["version"] == version
    for path in (
        f"{game.path}/entries", f"{game.path}/export", f"{game.path}/match", f"/table/{game.id}",
        f"/watch/{game.match_id}", f"/games/{game.id}/history", f"/games/{game.id}",
    ):  # fmt: skip
        assert game.client.get(path).status_code == 200, path
    store = app.extensions["store"]
    restarted = Store(store.db.path.parent)
    assert restarted.game(game.id).history.steps == store.game(game.id).history.steps
    restarted.close()


DETAILS = SMALL.map(str) | st.sampled_from(["11", "13", "0:2", "1.0", "all", "points"]) | TYPED
KEYS = st.builds("{}:{}".format, st.sampled_from(sorted(keys._KEYS)), DETAILS)
LIKE = {
    str: st.sampled_from(["cards", "points", "total", "SH--", "SSSS", "----", ""]),
    int: st.integers(-2, 13),
    bool: st.booleans(),
    tuple: st.lists(st.integers(1, 13), max_size=6),
}
TAMPERING = st.lists(
    st.one_of(
        st.tuples(st.just(name), mostly(LIKE[type(usual)]))
        for name, usual in Draft._field_defaults.items()
    ),
    max_size=3,
).map(dict)


@tries(12)
@given(POSITIONS, st.lists(st.tuples(KEYS | BACK | SMALL, TAMPERING), min_size=15, max_size=15))
def test_no_key_or_draft_produces_a_500(app, position, taps):
    """Each tap is a made-up key or one on the screen, with the page's draft tampered with."""
    game, page = game_at(app, position), ""
    for key, changes in [("look", {}), *taps]:
        shown = re.findall(r'data-key="([^"]+)"', page) or ["look"]
        carried = re.search(r'data-draft="([^"]*)"', page)
        draft = json.loads(carried[1].replace("&#34;", '"')) if page else {}
        form = {"key": key if isinstance(key, str) else shown[key * 7 % len(shown)]}
        form["draft"] = json.dumps(draft | changes)
        reply = game.client.post(f"/table/{game.id}/tap", data=form)
        assert reply.status_code < 500
        page = reply.text if reply.headers.get("X-Table") == "here" else page
