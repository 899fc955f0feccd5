"""Chooses the address that other phones can reach, from the adapter list alone."""

import re
import time
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

from ..config import Settings

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|tun|tap|utun|ppp|wg|zt|ipsec)"
    r"|vpn|virtual|wsl|hyper-v|vmware|tailscale|zerotier|wireguard|wintun|anyconnect|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_RECHECK_SECONDS = 5


def rank_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Usable IPv4 addresses, the likeliest to be the Wi-Fi first."""
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local or address.is_unspecified:
                continue
            names = (adapter.nice_name, ip.nice_name)
            virtual = any(_VIRTUAL.search(name) for name in names)
            wireless = any(_WIRELESS.search(name) for name in names)
            found.append(((virtual, not address.is_private, not wireless), ip.ip))
    return [address for _, address in sorted(found, key=lambda each: each[0])]


def _adapters() -> Iterable[ifaddr.Adapter]:
    try:
        return ifaddr.get_adapters()
    except OSError:
        return ()  # Android and some sandboxes will not list them.


class LinkBase:
    """The start of every shared link. It is looked up again, in case the network changes."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._found: list[str] = []
        self._checked: float | None = None

    def __call__(self) -> str:
        return next(iter(self.candidates()), self._url("localhost"))

    def candidates(self) -> list[str]:
        """Empty when there is no network."""
        settings = self._settings
        if settings.public_url:
            return [settings.public_url]
        if settings.host not in (None, "0.0.0.0", "::"):
            return [self._url(str(settings.host))]
        if self._checked is None or time.monotonic() - self._checked > _RECHECK_SECONDS:
            self._found, self._checked = rank_addresses(_adapters()), time.monotonic()
        return [self._url(address) for address in self._found]

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self._settings.port}"
