from types import SimpleNamespace

import pytest

from scorekeeper.actions import entering
from scorekeeper.store import Store
from scorekeeper.table import shared_hand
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


@pytest.fixture
def clock(monkeypatch):
    """The time by which entries from two phones are judged to be duplicates."""
    clock = SimpleNamespace(now=1000.0, time=lambda: clock.now, monotonic=lambda: clock.now)
    monkeypatch.setattr(entering, "time", clock)
    monkeypatch.setattr(shared_hand, "time", clock)
    return clock
