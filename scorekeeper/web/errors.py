"""Turns each refusal into a status and a message, as JSON for programs and a page for people."""

from functools import cache

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ..actions.errors import Conflict, TooLarge
from ..rules.errors import CribbageError, Unreadable
from ..store.errors import NotFound, StorageError
from .access import NoToken, WrongToken
from .context import from_htmx, is_api
from .guards import CrossSite
from .limits import RateLimited, too_large_message

_STATUSES: dict[type[CribbageError], int] = {
    Unreadable: 400,
    NoToken: 401,
    WrongToken: 403,
    CrossSite: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    RateLimited: 429,
    StorageError: 503,
}
_HTTP = {
    404: ("not_found", "There is nothing at this address. Check the link."),
    405: ("wrong_method", "This address does not take that kind of request."),
    500: ("server_fault", "The scorekeeper hit a fault. Reload to see how the game stands."),
}


def status_of(refusal: CribbageError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 422)


def install(app: Flask) -> None:
    # Once for each cause, because every phone retries every two seconds.
    log_once = cache(app.logger.error)

    @app.errorhandler(CribbageError)
    def refused(refusal: CribbageError) -> Response:
        response = _reply(status_of(refusal), refusal.code, refusal.message)
        if isinstance(refusal, RateLimited):
            response.headers["Retry-After"] = str(refusal.wait)
        elif isinstance(refusal, StorageError):
            log_once(refusal.message)
        return response

    @app.errorhandler(HTTPException)
    def failed(failure: HTTPException) -> Response:
        status = failure.code or 500
        if status == 413:
            return _reply(status, "too_large", too_large_message())
        code, message = _HTTP.get(status, ("bad_request", "That request cannot be read."))
        response = _reply(status, code, message)
        if isinstance(failure, MethodNotAllowed):
            response.allow.update(sorted(failure.valid_methods or ()))
        return response


def _reply(status: int, code: str, message: str) -> Response:
    if is_api() or request.accept_mimetypes.best == "application/json" or from_htmx():
        response = jsonify(error={"code": code, "message": message})
    else:
        response = make_response(render_template("error.html", code=code, message=message))
    response.status_code = status
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
