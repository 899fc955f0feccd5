import pytest

from scorekeeper.actions import books, tallying
from scorekeeper.actions.starting import rematch
from scorekeeper.gamelog.entries import Correct, Redo, Undo
from scorekeeper.gamelog.history import History
from scorekeeper.insight.stats.records import Total
from scorekeeper.notation import WrittenGame, write_game
from scorekeeper.rules.moves import Peg, Rename, SetScores, Show
from scorekeeper.store import Store
from tests.support.games import new_game
from tests.support.scorebooks import Scorebook, words


@pytest.fixture
def book(store, client):
    return Scorebook(store, client)


def names(book, game_id):
    return book.store.game(game_id).history.game.players


def test_case_and_spaces_make_no_new_person_and_colours_are_nobody(book):
    book.game("Mary Ann", "Bob", scores=(121, 100))
    book.game("mary  ANN", "Blue", scores=(121, 100))
    book.client.post("/games", data={"layout": "six.2"})
    assert sorted(book.players) == ["Bob", "Mary Ann"]
    assert book.record("Mary Ann").results.wins == Total(2, 2)
    table = book.client.post("/games", data={"name": [" BOB", "Cy"]}).location
    assert names(book, table.split("/")[-1]) == ("Bob", "Cy")
    assert book.client.get("/").text.count("data-pick=") == 3


def test_a_game_from_the_api_joins_the_players(book):
    headers = {"Authorization": f"Bearer {book.token}"}
    book.client.post("/api/v1/games", json={"players": ["Ann", "Bob"]}, headers=headers)
    assert sorted(book.players) == ["Ann", "Bob"]


def test_a_rename_shows_everywhere_and_rewrites_no_log(book, store):
    game = book.game("Ann", "Bob", scores=(121, 100))
    with store.db.read() as sql:
        query = "SELECT setup, body FROM games JOIN entries ON game_id = id"
        logged = sql.execute(query).fetchall()
        book.rename("Ann", "Zoë")
        assert sql.execute(query).fetchall() == logged
    assert book.client.get(f"/api/v1/games/{game}").json["players"] == ["Zoë", "Bob"]
    exported = write_game(WrittenGame(store.game(game).history))
    for text in (words(book.get()), words(book.get("/players")), exported):
        assert "Zoë" in text
        assert "Ann" not in text
    assert names(book, rematch(store, game).id) == ("Zoë", "Bob")


def test_a_name_that_was_given_up_is_free_for_somebody_else(book):
    old = book.game("Ann", "Bob", scores=(121, 100))
    book.rename("Ann", "Anne")
    new = book.game("Ann", "Anne")
    book.enter(old, Rename(1, "Ann"))
    reopened = Store(book.store.db.path.parent)
    assert reopened.game(old).history.game.players == ("Anne", "Ann")
    assert reopened.game(new).history.game.players == ("Ann", "Anne")
    reopened.close()


def test_a_tap_that_races_a_rename_does_not_bring_the_old_name_back(book, store):
    game = book.game("Ann", "Bob")
    before = store.game(game).history
    book.rename("Ann", "Anne")
    store.game(game)
    store.games.update_cache(game, before)
    assert names(book, game) == ("Anne", "Bob")


def test_a_name_changed_at_the_table_moves_only_that_seat(book):
    book.game("Ann", "Bob", scores=(121, 100))
    game = book.game("Ann", "Bob", scores=(121, 100))
    book.enter(game, Rename(0, "Cy"))
    assert [book.record(name).results.wins.sum for name in ("Ann", "Cy")] == [1, 1]
    book.rename("Ann", "Anne")
    book.enter(game, Undo())
    assert (names(book, game), sorted(book.players)) == (("Anne", "Bob"), ["Anne", "Bob"])
    book.enter(game, Redo())
    book.rename("Cy", "Cyril")
    assert names(book, game) == ("Cyril", "Bob")


def test_a_name_that_came_by_a_correction_is_renamed_too(book):
    game = book.game("Ann", "Bob")
    book.enter(game, Peg(2, seat=0), Correct("insert", 1, Rename(1, "Cy")))
    book.rename("Cy", "Cyril")
    assert names(book, game) == ("Ann", "Cyril")


def test_a_merge_is_asked_about_and_then_joins_two_records(book):
    book.game("Ann", "Bob", scores=(121, 100))
    game = book.game("Annie", "Bob", scores=(100, 121))
    asked = book.rename("Annie", "ann")
    assert "All of Annie ’s games will become Ann ’s" in words(asked)
    assert names(book, game) == ("Annie", "Bob")
    merged = book.rename("Annie", "ann", merge="yes")
    assert merged.headers["HX-Redirect"] == f"{book.path}/players/{book.players['Ann']}"
    assert (names(book, game), sorted(book.players)) == (("Ann", "Bob"), ["Ann", "Bob"])
    assert book.record("Ann").results.wins == Total(1, 2)


def test_two_seats_of_one_game_are_never_one_person(book):
    book.game("Ann", "Bob")
    book.game("Annie", "Bob")
    both = book.game("Ann", "Annie")
    assert "cannot be one person" in words(book.rename("Annie", "Ann"))
    assert book.rename("Annie", "Ann", merge="yes").status_code == 422
    book.post(f"/games/{both}/delete")
    book.rename("Annie", "Ann", merge="yes")
    assert sorted(book.players) == ["Ann", "Bob"]
    book.post(f"/games/{both}/restore")
    assert names(book, both) == ("Ann", "Annie")


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "blank"), ("x" * 41, "up to 40"), ("red", "unnamed seat")]
)
def test_a_bad_name_is_refused_with_its_cause(book, name, cause):
    book.game("Ann", "Bob")
    assert cause in words(book.rename("Ann", name))
    assert "Ann" in book.players


def test_a_colour_is_a_surname_unless_it_would_be_taken_for_an_unnamed_seat(book):
    book.game("Ann", "Bob", "Green")
    book.game("Ann", "Bob", "Cy")
    for player in ("Ann", "Cy"):
        assert "unnamed seat" in words(book.rename(player, "green"))
    book.rename("Ann", "Brown")
    book.game("Di", "Ed", scores=(121, 90))
    book.rename("Di", "Green")
    assert sorted(book.players) == ["Bob", "Brown", "Cy", "Ed", "Green"]
    assert book.record("Green").results.wins == (1, 1)


def test_players_belong_to_their_own_scorebook(book, store, app):
    other = Scorebook(store, app.test_client())
    book.game("Ann", "Bob")
    theirs = other.game("Ann", "Bob")
    book.rename("Ann", "Anne")
    assert names(other, theirs) == ("Ann", "Bob")
    stranger = other.players["Ann"]
    assert book.get(f"/players/{stranger}").status_code == 404
    assert book.post(f"/players/{stranger}/name", name="X").status_code == 404
    assert book.get(f"/players/{10**30}").status_code == 404


def test_records_follow_corrections_undo_and_deletion(book):
    game = book.game("Ann", "Bob")
    book.enter(game, Show(points=8), SetScores((121, 80)))
    assert book.record("Bob").averages["two"].hand == Total(8, 1)
    book.enter(game, Correct("replace", 1, Show(points=12)))
    assert book.record("Bob").averages["two"].hand == Total(12, 1)
    book.enter(game, Undo(), Undo())
    assert book.record("Bob").results.wins == Total(0, 0)
    book.enter(game, SetScores((100, 121)))
    book.game("Ann", "Bob", scores=(121, 100))
    assert book.record("Bob").results.wins == Total(1, 2)
    book.post(f"/games/{game}/delete")
    assert (book.record("Bob").results.wins, book.record("Bob").averages) == (Total(0, 1), {})


def test_the_pages_say_what_each_figure_rests_on(book):
    book.add(History(new_game()).enter(Show(points=8), SetScores((121, 80))))
    book.game("Ann", "Cy", "Bob", "Di", scores=(121, 100))
    ann, bob = book.players["Ann"], book.players["Bob"]
    page = words(book.get(f"/players/{bob}"))
    assert "Wins 1 50% of 2 games Spread −20 in 2 games" in page
    assert "Hand 8.0 over 1 hand" in page
    assert [row for row in ("Crib", "Pegging", "Wins dealing", "muggins") if row in page] == []
    # The game that they won as partners is no part of their head-to-head.
    pair = words(book.get(f"/players/{ann}/against/{bob}"))
    assert "Wins 1 100% of 1 game 0 0% of 1 game Spread +41 in 1 game −41 in 1 game" in pair
    assert "Hand No hands 8.0 over 1 hand" in pair


def test_each_game_is_replayed_once_and_a_backlog_a_little_at_a_time(book, monkeypatch):
    games = [book.game("Ann", "Bob", scores=(121, 100)) for _ in range(3)]
    replayed, replay = [], tallying.replay

    def watched(sql, game_id):
        replayed.append(game_id)
        books.name_book(book.store, book.book, "Writes go on meanwhile")
        return replay(sql, game_id)

    monkeypatch.setattr(tallying, "replay", watched)
    monkeypatch.setattr(tallying, "TALLY_SECONDS", 0)
    path = f"/players/{book.players['Ann']}"
    first, _, last, _ = (words(book.get(path)) for _ in range(4))
    assert "Still reading 2 games" in first
    assert "Wins 3 100% of 3 games" in first
    assert "Still reading" not in last
    assert replayed == games


@pytest.mark.parametrize("column", ["setup", "summary", "renamings"])
def test_a_damaged_game_harms_no_other_record(book, store, column):
    damaged, sound = (book.game("Ann", "Bob", scores=(121, 100)) for _ in range(2))
    with store.db.write() as sql:
        sql.execute(f"UPDATE games SET {column} = CAST(x'ff' AS TEXT) WHERE id = ?", (damaged,))
    book.rename("Ann", "Anne")
    assert names(book, sound) == ("Anne", "Bob")
    for path in ("", "/players", f"/players/{book.players['Anne']}"):
        assert "Anne" in words(book.get(path))
