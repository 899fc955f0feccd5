"""Rights are unguessable links. A browser keeps the keys that it has opened in one cookie."""

from flask import Flask, Response, g, request

from ..actions.starting import start_book
from ..rules.errors import CribbageError
from ..store.books import Book, no_such_book
from ..store.games import StoredGame
from ..store.matches import StoredMatch
from ..store.tokens import KeyKind, same_key, subject_of
from .context import is_api, store

_BOOKS, _MATCHES = "books", "matches"
MOST_KEYS = 20
# Browsers keep a cookie for 400 days at most, so starting a game renews it.
_COOKIE_SECONDS = 400 * 24 * 3600


class NoKey(CribbageError):
    pass


class WrongKey(CribbageError):
    pass


def install(app: Flask) -> None:
    @app.after_request
    def save_cookies(response: Response) -> Response:
        for name, value in g.get("cookies", {}).items():
            secure = request.is_secure
            response.set_cookie(
                name, value, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax"
            )
        return response


def keep_cookie(name: str, value: str) -> None:
    g.setdefault("cookies", {})[name] = value


def scoring_key(stored: StoredGame) -> str:
    return store().key("match", stored.match_id, stored.match_generation)


def keeping_key(book: Book) -> str:
    return store().key("book", book.id, book.generation)


def may_score(stored: StoredGame) -> bool:
    def holds(cookie: str, kind: KeyKind, subject: str, generation: int) -> bool:
        keys = [key for key in _held(cookie) if subject_of(key) == subject]
        return any(same_key(key, store().key(kind, subject, generation)) for key in keys)

    return holds(_MATCHES, "match", stored.match_id, stored.match_generation) or holds(
        _BOOKS, "book", stored.book_id, stored.book_generation
    )


def game_to_score(game_id: str) -> StoredGame:
    stored = store().game(game_id)
    if may_score(stored):
        return stored
    if not is_api():
        raise WrongKey("wrong_key", "This phone cannot score this game. Scan its scoring code.")
    if not _held(_MATCHES):
        raise NoKey("no_key", "Send the game's key as Authorization: Bearer <key>.")
    raise WrongKey("wrong_key", "That is not this game's key, or it has been replaced.")


def book_to_read(read_id: str) -> Book:
    book = store().book_read_by(read_id)
    if book is None:
        raise no_such_book()
    return book


def may_keep(book: Book) -> bool:
    return any(same_key(key, keeping_key(book)) for key in _held(_BOOKS))


def book_to_keep(read_id: str) -> Book:
    book = book_to_read(read_id)
    if not may_keep(book):
        raise WrongKey("wrong_key", "This phone can only read this scorebook. Scan its code.")
    return book


def book_opened_by(key: str) -> Book | None:
    book = store().find_book(subject_of(key))
    return book if book and same_key(key, keeping_key(book)) else None


def match_opened_by(key: str) -> StoredMatch | None:
    match = store().find_match(subject_of(key))
    if match and same_key(key, store().key("match", match.id, match.generation)):
        return match
    return None


def kept_books() -> list[Book]:
    """The scorebooks that this request may keep, the one in use first."""
    return [book for key in _held(_BOOKS) if (book := book_opened_by(key))]


def joined_matches() -> list[StoredMatch]:
    return [match for key in _held(_MATCHES) if (match := match_opened_by(key))]


def own_book() -> Book:
    """This browser's scorebook in use. A first-time visitor gets a new one."""
    book = next(iter(kept_books()), None) or start_book(store())
    hold_book(book)
    return book


def book_of_api_key() -> Book | None:
    """The scorebook whose key an API request carries, if it carries one."""
    # A program may still be sending its last game's key, which asks for no scorebook.
    if not _held(_BOOKS) or joined_matches():
        return None
    for book in kept_books():
        return book
    raise WrongKey("wrong_key", "That is not a scorebook's key, or it has been replaced.")


def hold_book(book: Book) -> None:
    """Keep a scorebook's key in this browser, and make it the one in use."""
    _hold(_BOOKS, keeping_key(book))


def hold_match(key: str) -> None:
    _hold(_MATCHES, key)


def _hold(cookie: str, key: str) -> None:
    others = [each for each in _held(cookie) if subject_of(each) != subject_of(key)]
    keep_cookie(cookie, "|".join([key, *others][:MOST_KEYS]))


def _held(cookie: str) -> list[str]:
    """The API never reads cookies, so no other site can borrow a browser's rights there."""
    if is_api():
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        return [key.strip()] if scheme.lower() == "bearer" and key.strip() else []
    value = g.get("cookies", {}).get(cookie) or request.cookies.get(cookie, "")
    return value.split("|")[:MOST_KEYS] if value else []
