"""Measures a large import and export on the real server, and another table's taps meanwhile.

python -m benchmarks.transfer
"""

import time
from tempfile import TemporaryDirectory

from benchmarks.scorebook import StoredBook, fetch, taps_during
from benchmarks.server_rig import peak_megabytes
from scorekeeper.notation import WrittenGame, write_game
from tests.support.games import sample_game
from tests.support.servers import Server

GAMES = 1000


def main() -> None:
    games = [write_game(WrittenGame(sample_game(seed).history())) for seed in range(50)]
    text = "\n".join(games * (GAMES // len(games)))
    form = f'--x\r\nContent-Disposition: form-data; name="text"\r\n\r\n{text}\r\n--x--\r\n'
    with (
        TemporaryDirectory() as folder,
        Server(folder, env={"SCOREKEEPER_RATE_LIMIT": "off"}) as server,
    ):
        started = server.open("/books", "")
        book = StoredBook({}, started.getheader("Set-Cookie").partition(";")[0])
        path = started.getheader("Location")

        def run(name: str, route: str, body: str | None, expected: str) -> None:
            def job() -> None:
                took, page = fetch(
                    server, book, path + route, body, "multipart/form-data; boundary=x"
                )
                assert expected in page, page[:2000]
                print(f"{name} {GAMES:,} games by cards: {took / 1000:.1f} s")

            print("  meanwhile", taps_during(server, job))
            print(f"  the server's peak memory so far: {peak_megabytes(server):.0f} MB")

        print("With nothing else going on:", taps_during(server, lambda: time.sleep(3)))
        run("Importing", "/import", form, f"{GAMES:,} games added")
        run("Exporting", "/export.txt", None, "Result: ")


if __name__ == "__main__":
    main()
