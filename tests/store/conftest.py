import pytest

from scorekeeper.store import Store


@pytest.fixture
def reopen():
    """Opens a data folder as a restart would, with nothing remembered."""
    opened = []

    def open_folder(folder):
        opened.append(Store(folder))
        return opened[-1]

    yield open_folder
    for store in opened:
        store.close()
