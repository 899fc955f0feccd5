"""Runs the real `scorekeeper` command on loopback."""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request

# pytest's own filters do not reach another process.
_STRICT = {"PYTHONUTF8": "1", "PYTHONWARNINGS": "error::DeprecationWarning"}
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def patched(code):
    """A `command` for a server that first runs this Python, such as a lower limit."""
    main = "import sys, scorekeeper.cli; sys.exit(scorekeeper.cli.main())"
    return [sys.executable, "-c", f"{code}\n{main}"]


def next_event(stream):
    """The name and data of a stream's next event, or None once it has ended."""
    fields = {}
    while line := stream.readline().decode():
        if line == "\n" and "event" in fields:
            return fields["event"], json.loads(fields["data"])
        name, _, value = line.partition(": ")
        fields[name] = value.removesuffix("\n")
    return None


class Server:
    """With `public_host`, links carry that name, which the test browser maps to loopback."""

    def __init__(self, data, *arguments, public_host=None, command=None, cwd=None, env=None):
        self.data, self.port, self.cwd = data, free_port(), cwd
        self.local = f"http://127.0.0.1:{self.port}"
        self.url = f"http://{public_host}:{self.port}" if public_host else self.local
        self.command = [*(command or [sys.executable, "-m", "scorekeeper"]), *arguments]
        self.command += ["--host", "127.0.0.1", "--port", str(self.port)]
        self.command += ["--data", str(data)] if data else []
        self.command += ["--public-url", self.url] if public_host else []
        self.env = os.environ | _STRICT | (env or {})
        self.process = None

    def start(self):
        self.process = subprocess.Popen(
            self.command,
            cwd=self.cwd,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        return self.wait_until_ready()

    def wait_until_ready(self):
        deadline = time.monotonic() + 30
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                _direct.open(f"{self.local}/healthz", timeout=5).close()
                return self
            except OSError:
                time.sleep(0.03)
        raise RuntimeError(f"The server did not start:\n{self.kill()}")

    def kill(self):
        """End it without warning, and return all that it printed."""
        self.process.kill()
        return self.process.communicate()[0] if not self.process.stdout.closed else ""

    def stop(self, how=signal.SIGINT):
        """End it as Ctrl-C does, and return all that it printed."""
        self.process.send_signal(how)
        return self.process.communicate(timeout=20)[0]

    def connect(self, sent=b""):
        """A bare socket, for requests that no client library would send."""
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=20)
        connection.sendall(sent)
        return connection

    def open(self, path, body=None, headers=None, timeout=20):
        """The reply to a GET, or to a POST of `body`, still unread and with no redirect taken."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=timeout)
        method = "GET" if body is None else "POST"
        connection.request(method, path, body, {"Connection": "close"} | (headers or {}))
        return connection.getresponse()

    def __enter__(self):
        return self.start()

    def __exit__(self, *failure):
        self.kill()

    def api(self, path, body=None, token=None):
        """GET, or POST when there is a body. Returns the JSON reply, whatever its status."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = urllib.request.Request(f"{self.local}/api/v1{path}", data, headers)
        try:
            with _direct.open(request, timeout=10) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as refusal:
            with refusal:
                return json.load(refusal)

    def new_game(self, *entries, players=("Ann", "Bob"), **options):
        game = self.api("/games", {"players": players, **options})
        self.enter(game, *entries)
        return game

    def enter(self, game, *entries):
        for entry in entries:
            state = self.api(f"/games/{game['id']}/entries", entry, game["key"])
            assert "error" not in state, state

    def scores(self, game):
        return [side["score"] for side in self.api(f"/games/{game['id']}")["sides"]]
