import os
import warnings

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.phones import HOST, PHONE, launch, open_phone
from tests.browser.wifi import Wifi
from tests.support.servers import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error:
            if os.environ.get("CI"):
                raise
            message = (
                "BROWSER TESTS SKIPPED: install Chromium, or run `playwright install chromium`"
            )
            warnings.warn(message, stacklevel=1)
            pytest.skip(message)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), public_host=HOST) as running:
        yield running


@pytest.fixture
def wifi(server):
    with Wifi(server) as link:
        yield link


@pytest.fixture
def phone(browser):
    """Opens phones, and fails the test if any of them hit a script error."""
    pages = []

    def open_one(size=PHONE, **options):
        pages.append(open_phone(browser, size, **options))
        return pages[-1]

    yield open_one
    for page in pages:
        page.context.close()
    assert [fault for page in pages for fault in page.faults] == []
