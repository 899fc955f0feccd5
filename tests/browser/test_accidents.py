"""What a phone shows when the server loses games that it had acknowledged."""

import shutil

import pytest
from playwright.sync_api import expect

from scorekeeper.config import DATABASE_NAME
from scorekeeper.store.database import back_up
from tests.browser.phones import HOST, SMALL_PHONE, Table
from tests.browser.quick_taps import notice
from tests.support.servers import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data", public_host=HOST) as running:
        yield running


@pytest.fixture
def table(server, phone, wifi, tmp_path):
    """Backed up at 4-0, and now at 4-12."""
    table = wifi.join(phone(SMALL_PHONE), server.new_game())
    table.tap("mode:points", "peg:0:4")
    back_up(server.data / DATABASE_NAME, tmp_path / "backup")
    table.tap("peg:1:12")
    return table


def restore(server):
    server.kill()
    shutil.rmtree(server.data)
    server.data.mkdir()
    shutil.copy(server.data.with_name("backup"), server.data / DATABASE_NAME)
    server.start()


@pytest.mark.parametrize("waiting", range(3))
def test_a_restore_that_takes_points_away_names_the_score(server, wifi, table, waiting):
    wifi.become("down")
    expect(table.page.locator("#offline")).to_contain_text("Offline")
    table.tap(*["peg:0:2"] * waiting)
    restore(server)
    wifi.become("up")
    table.expect_scores(4 + 2 * waiting, 0)
    table.tap("peg:1:1")
    table.page.reload()
    expect(notice(table)).to_have_text(
        f"The server has gone back to an earlier score. This phone had {4 + 2 * waiting}–12."
    )


def test_a_table_opened_after_a_restore_names_the_score(server, table):
    address = table.page.url
    table.page.goto("about:blank")
    restore(server)
    table.page.goto(address)
    Table(table.page).expect_scores(4, 0)
    expect(notice(table)).to_contain_text("This phone had 4–12.")


def test_a_deleted_folder_is_named_and_then_so_is_the_lost_score(server, table):
    shutil.rmtree(server.data)
    table.tap("peg:0:2")
    line = table.page.locator("#offline")
    expect(line).to_contain_text("restart the scorekeeper. This game is saved on this phone.")
    assert line.evaluate(
        """(line) => {
            const { x, y, width } = line.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + 4) === line;
        }"""
    )
    assert server.kill().count("deleted or replaced") == 1
    server.start()
    expect(table.page.get_by_role("link", name="Home")).to_be_attached()
    expect(notice(table)).to_have_text(
        "Not entered: +2 Ann. The server no longer has this game (Ann, Bob). This phone had 6–12."
    )
