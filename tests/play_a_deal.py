"""Starts the installed app and plays a deal on it: `python -m tests.play_a_deal`.

It needs only the standard library, so it runs on a Python that the test tools do not support yet.
"""

import gzip
import html
import platform
import re
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from tests.support.servers import Server, next_event

KEYS = [
    *(f"rank:{rank}" for rank in (5, 4, 7, 6, 8, 6, 9, 11, 13)),
    *("nobs", "count:1.0", "count:1.1"),
    *(f"rank:{rank}" for rank in (2, 3, 10, 12)),
    "count:1.2",
]


def read(server, path, body=None, headers=None):
    with server.open(path, body, {"Accept-Encoding": "gzip"} | (headers or {})) as reply:
        data = reply.read()
    assert reply.status in (200, 201), (path, reply.status, data)
    return gzip.decompress(data) if reply.getheader("Content-Encoding") else data


def play(server):
    game = server.new_game(players=["Zoë", "Bob"], first_dealer=1)
    table, watch = f"/table/{game['id']}", game["watch_url"].removeprefix(server.local)
    phone = {
        "Cookie": f"matches={game['key']}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    page = read(server, table, headers=phone).decode()
    for path in re.findall(r'"(/static/[^"]+)"', page):
        read(server, path)
    with server.open(f"{watch}/stream") as stream:
        for key in KEYS:
            draft = html.unescape(re.search('data-draft="([^"]*)"', page)[1])
            tap = urlencode({"key": key, "draft": draft})
            page = read(server, f"{table}/tap", tap, phone).decode()
        assert server.scores(game) == [17, 19]
        events = (str(next_event(stream)[1]) for _ in range(2 * len(KEYS)))
        assert ["17", "19"] in (re.findall(r'class="score">(\d+)', event) for event in events)
    assert "Zoë" in read(server, f"/games/{game['id']}").decode()
    text = read(server, f"/games/{game['id']}/export.txt").decode()
    assert b'"score":19' in read(server, "/api/v1/games/import", text.encode("cp1252"))


def main():
    # Started from another folder, so that it runs the installed copy and not the checkout.
    with TemporaryDirectory() as folder, Server(folder, cwd=folder) as server:
        play(server)
        printed = server.stop()
    assert "Warning" not in printed, printed
    assert "Traceback" not in printed, printed
    print(f"Python {platform.python_version()}: played a deal in {len(KEYS)} taps, 17 to 19.")


if __name__ == "__main__":
    main()
