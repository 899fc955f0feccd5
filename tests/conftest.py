import pytest

from scorekeeper.store import Store
from scorekeeper.web import create_app
from tests.support.routes import with_template_cache

LINK_BASE = "http://crib.test:8121"


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "data")
    yield opened
    opened.close()


@pytest.fixture
def app(store):
    return with_template_cache(create_app(store, lambda: LINK_BASE))


@pytest.fixture
def client(app):
    return app.test_client()
