"""The Flask app: pages, the JSON API, and who may do what."""

from collections.abc import Callable

from flask import Flask
from htmx_flask import Htmx

from ..config import RESOURCES, default_data_folder
from ..store import Store
from ..table.shared_hand import SharedHands
from . import (
    access,
    api,
    assets,
    book,
    errors,
    game,
    guards,
    home,
    limits,
    offline,
    templating,
    tools,
)


def create_app(
    store: Store | None = None,
    link_base: Callable[[], str] | None = None,
    *,
    rate_limit: bool = True,
) -> Flask:
    """Without `link_base`, shared links carry the address that the page was opened at."""
    app = errors.TokenSafeFlask(
        __name__,
        template_folder=RESOURCES / "templates",
        static_folder=RESOURCES / "static",
        static_url_path=assets.STATIC_PATH,
    )
    app.extensions["store"] = store or Store(default_data_folder())
    app.extensions["shared_hands"] = SharedHands()
    app.extensions["link_base"] = link_base
    Htmx(app)
    limits.install(app, rate_limit)
    for part in (guards, access, assets, errors, templating):
        part.install(app)
    for blueprint in (
        *home.BLUEPRINTS,
        *game.BLUEPRINTS,
        *book.BLUEPRINTS,
        *tools.BLUEPRINTS,
        *offline.BLUEPRINTS,
        *api.BLUEPRINTS,
    ):
        app.register_blueprint(blueprint)
    return app
