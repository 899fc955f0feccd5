"""Real proxies on loopback, set up from the recipes in docs/hosting.md."""

import http.client
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import time
import warnings
from contextlib import suppress

import pytest

from tests.support.hosting_doc import recipe
from tests.support.servers import free_port

NAME = "crib.example.org"

# What a distribution's nginx.conf supplies, with every log as talkative as its default.
_AROUND_NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    {site}
}}
"""
# Caddy would otherwise ask a public authority for a certificate, and listen on every interface.
_CADDY_ON_LOOPBACK = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
    http_port {plain_port}
    https_port {port}
    servers {{
        protocols h1 h2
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


def _replaced(text, *pairs):
    for printed, here in pairs:
        assert printed in text
        text = text.replace(printed, here)
    return text


class _Proxy:
    """The name is only spoken in the handshake and the Host header, and never looked up."""

    addresses = ("127.0.0.1",)

    def __init__(self, folder, app, name=NAME):
        self.folder, self.app, self.name = folder, app, name
        self.port, self.plain_port = free_port(), free_port()

    def __enter__(self):
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        with open(self.folder / "printed.log", "w") as log:
            self._process = subprocess.Popen(self.prepare(), env=homes, stdout=log, stderr=log)
        deadline = time.monotonic() + 30
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                self.open("/healthz").close()
                return self
            time.sleep(0.05)
        self.__exit__()
        raise RuntimeError((self.folder / "printed.log").read_text())

    def __exit__(self, *failure):
        self._process.kill()
        self._process.wait()

    def open(self, path, body=None, headers=None, address="127.0.0.1"):
        trusting = ssl.create_default_context(cafile=self.folder / self.AUTHORITY)
        connection = http.client.HTTPSConnection(address, self.port)
        plain = socket.create_connection((address, self.port), timeout=20)
        connection.sock = trusting.wrap_socket(plain, server_hostname=self.name)
        headers = {"Host": self.name, "Connection": "close"} | (headers or {})
        connection.request("GET" if body is None else "POST", path, body, headers)
        return connection.getresponse()

    def open_plain(self, path, address):
        connection = http.client.HTTPConnection(address, self.plain_port, timeout=20)
        connection.request("GET", path, headers={"Host": self.name, "Connection": "close"})
        return connection.getresponse()


class Caddy(_Proxy):
    AUTHORITY = "caddy/pki/authorities/local/root.crt"
    ALWAYS_LOGGED = "serving initial configuration"

    def prepare(self):
        printed = recipe("reverse_proxy").removeprefix("{\n")
        site = _replaced(printed, (NAME, self.name), (":8121", f":{self.app.port}"))
        path = self.folder / "Caddyfile"
        path.write_text(_CADDY_ON_LOOPBACK.format(**vars(self)) + site)
        adapt = [program("caddy"), "adapt", "--config", path]
        self._check_it_stays_here(json.loads(subprocess.check_output(adapt)))
        return [program("caddy"), "run", "--config", path]

    def _check_it_stays_here(self, config):
        apps = config["apps"]
        assert config["admin"] == {"disabled": True}
        assert apps["pki"]["certificate_authorities"] == {"local": {"install_trust": False}}
        policies = apps["tls"]["automation"]["policies"]
        assert {issuer["module"] for each in policies for issuer in each["issuers"]} == {"internal"}
        (server,) = apps["http"]["servers"].values()
        assert server["listen"] == [f"127.0.0.1:{self.port}"]


class Nginx(_Proxy):
    AUTHORITY = "fullchain.pem"
    ALWAYS_LOGGED = "Connection refused"

    def prepare(self):
        nginx = program("nginx")
        certificate = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem"
            f" -out fullchain.pem -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
        )
        subprocess.run([program("openssl"), *certificate.split()], cwd=self.folder, check=True)
        site = _replaced(
            recipe("proxy_pass"),
            (":8121", f":{self.app.port}"),
            ("listen 80", f"listen 127.0.0.1:{self.plain_port}"),
            ("listen 443", f"listen 127.0.0.1:{self.port}"),
            ("[::]:80", f"[::1]:{self.plain_port}"),
            ("[::]:443", f"[::1]:{self.port}"),
            (f"/etc/letsencrypt/live/{NAME}", str(self.folder)),
        )
        said = subprocess.check_output([nginx, "-v"], stderr=subprocess.STDOUT, text=True)
        if tuple(map(int, re.findall(r"\d+", said))) < (1, 25, 1):
            site = _replaced(site, ("http2 on;", ""), (" ssl;", " ssl http2;"))
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
            self.addresses = ("127.0.0.1", "::1")
        except OSError:
            site = re.sub(r"listen \[.*", "", site)
        (self.folder / "nginx.conf").write_text(_AROUND_NGINX.format(site=site))
        return [nginx, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]
