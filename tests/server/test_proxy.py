"""The documented https recipe, against a real nginx on loopback."""

import http.client
import json
import os
import shutil
import socket
import ssl
import subprocess
import time
import warnings
from contextlib import closing, suppress

import pytest

from tests.support.api_client import GAMES, bearer, peg, scores
from tests.support.hosting_doc import recipe
from tests.support.servers import Server, free_port, next_event, patched

NAME = "crib.example.org"
ONE_GAME_EACH = patched("from scorekeeper.web import limits; limits.NEW_GAMES_AN_HOUR = 1")
PLAYERS = json.dumps({"players": ["Ann", "Bob"]})

# What a distribution's nginx.conf supplies, with every log as talkative as its default.
_AROUND = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    {site}
}}
"""


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if not found:
        message = f"PROXY TESTS SKIPPED: install {name}"
        assert not os.environ.get("CI"), message
        warnings.warn(message, stacklevel=1)
        pytest.skip(message)
    return found


class Site:
    """Only the ports and the certificate's folder differ from the doc."""

    def __init__(self, folder, app):
        self.folder, self.app, self.port = folder, app, free_port()
        site = recipe("proxy_pass")
        for printed, here in [
            ("listen 443", f"listen 127.0.0.1:{self.port}"),
            (":8121", f":{app.port}"),
            (f"/etc/letsencrypt/live/{NAME}", str(folder)),
        ]:
            assert printed in site
            site = site.replace(printed, here)
        (folder / "nginx.conf").write_text(_AROUND.format(site=site))

    def open(self, path, body=None, headers=None):
        """The name is only spoken in the handshake and the Host header, and never looked up."""
        trusting = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        connection = http.client.HTTPSConnection("127.0.0.1", self.port)
        plain = socket.create_connection(("127.0.0.1", self.port), timeout=20)
        connection.sock = trusting.wrap_socket(plain, server_hostname=NAME)
        headers = {"Host": NAME, "Connection": "close"} | (headers or {})
        connection.request("GET" if body is None else "POST", path, body, headers)
        return connection.getresponse()

    def wait(self):
        for _ in range(500):
            with suppress(ConnectionRefusedError):
                return self.open("/healthz").close()
            time.sleep(0.02)
        raise RuntimeError((self.folder / "error.log").read_text())


@pytest.fixture
def site(tmp_path):
    nginx = [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
    certificate = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem"
        f" -out fullchain.pem -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    )
    subprocess.run([program("openssl"), *certificate.split()], cwd=tmp_path, check=True)
    arguments = recipe("--trusted-proxy").split()[1:]
    with Server(tmp_path / "data", *arguments, command=ONE_GAME_EACH) as app:
        site = Site(tmp_path, app)
        with subprocess.Popen(nginx) as process:
            try:
                site.wait()
                yield site
            finally:
                process.kill()


def test_the_recipe_serves_a_live_game_over_https_and_logs_no_key(site):
    game = json.load(site.open(GAMES, PLAYERS))
    path, join = f"{GAMES}/{game['id']}", f"/join/{game['key']}"
    assert game["score_url"] == f"https://{NAME}{join}"

    joined = site.open(join)
    assert joined.headers["Location"] == f"/table/{game['id']}"
    cookie, *attributes = joined.headers["Set-Cookie"].split("; ")
    assert "Secure" in attributes

    def tap(origin):
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        headers = {"Origin": origin, "Cookie": cookie, **form}
        return site.open(f"/table/{game['id']}/tap", "key=peg:0:2", headers).status

    with closing(site.open(f"{path}/stream")) as stream:
        assert scores(next_event(stream)[1]) == [0, 0]
        assert (tap("https://elsewhere.test"), tap(f"http://{NAME}")) == (403, 403)
        assert tap(f"https://{NAME}") == 200
        assert scores(next_event(stream)[1]) == [2, 0]
        site.open(f"{path}/entries", json.dumps(peg(1, 3)), bearer(game["key"])).read()
        assert scores(next_event(stream)[1]) == [2, 3]

    # A visitor cannot escape a limit by naming another address, and meets the app's own limits.
    assert site.open(GAMES, PLAYERS, {"X-Forwarded-For": "127.0.0.9"}).status == 429
    assert json.load(site.open(GAMES, b" " * 70_000))["error"]["code"] == "too_large"

    printed = site.app.kill()
    assert (site.open(join).status, site.open("/").status) == (502, 502)
    logs = "".join(log.read_text() for log in site.folder.glob("*.log"))
    assert "Connection refused" in logs
    assert game["key"] not in logs + printed


@pytest.mark.parametrize("trusted", [False, True])
def test_forwarded_headers_count_only_from_a_trusted_proxy(tmp_path, trusted):
    arguments = ["--trusted-proxy", "127.0.0.1"] if trusted else []
    with Server(tmp_path, *arguments, command=ONE_GAME_EACH) as server:
        game = server.new_game()
        forwarded = {"X-Forwarded-For": "127.0.0.9", "X-Forwarded-Proto": "https"}
        assert server.open(GAMES, PLAYERS, forwarded).status == (201 if trusted else 429)
        cookie = server.open(f"/join/{game['key']}", headers=forwarded).headers["Set-Cookie"]
        assert ("; Secure" in cookie) == trusted
