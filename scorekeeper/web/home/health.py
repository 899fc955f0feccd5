"""For service managers and proxies."""

from flask import Blueprint

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def ready() -> dict[str, str]:
    return {"status": "ok"}
