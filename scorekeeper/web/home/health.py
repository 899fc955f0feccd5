"""For service managers and proxies."""

from flask import Blueprint

from ...gamelog.entry_json import Json
from ...store.errors import StorageError
from ..context import store

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def ready() -> tuple[Json, int]:
    """Whether a tap could be saved now."""
    try:
        store().check_writable()
    except StorageError as failure:
        return {"error": {"code": failure.code, "message": failure.message}}, 503
    return {"status": "ok"}, 200
