"""Where a server listens, and by which addresses others can reach it."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from labyrinth.errors import TableError, cause_of

USUAL_PORT = 8765
_EVERYWHERE = ("0.0.0.0", "::")
_MOST_OFFERED = 6
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vboxnet|bridge|u?tun|tap|wg|ppp|zt|ham)"
    r"|tailscale|zerotier|wireguard|vpn|virtual|vmware|hyper-v|wsl|tunnel",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(
    r"^(wl|en[opsx\d]|(end|eth|br|bond)\d)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe|gigabit",
    re.IGNORECASE,
)
"""A VPN can be called anything, but systems name their network cards in few ways."""
_LIKELIEST_FIRST = tuple(
    map(ipaddress.IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"))
)
_HOME_NAMES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box")
"""No stranger can point a name with these endings at this machine."""


class Listening(NamedTuple):
    host: str = _EVERYWHERE[0]
    port: int | None = None
    """None takes the usual one."""
    url: str = ""
    """What others know the server by, if that is not one of its own addresses."""


def listening_for(
    host: str | None = None, port: int | None = None, url: str | None = None
) -> Listening:
    """What is not given comes from LABYRINTH_HOST, LABYRINTH_PORT and LABYRINTH_URL."""
    if port is None and (text := os.environ.get("LABYRINTH_PORT", "").strip()):
        if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
            raise TableError(f"LABYRINTH_PORT: `{text[:60]}` is not a port, from 0 to 65535")
        port = int(text)
    host = host or os.environ.get("LABYRINTH_HOST") or _EVERYWHERE[0]
    url = url or os.environ.get("LABYRINTH_URL")
    return Listening(host.strip("[]"), port, _public_url(url) if url else "")


def _public_url(text: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(text.strip())
        plain = not (parts.query or parts.fragment or parts.username or parts.port == 0)
        if parts.scheme in ("http", "https") and parts.hostname and plain:
            return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/"
    raise TableError(f"the URL `{text[:100]}` should look like https://example.org/labyrinth/")


def listen(host: str, ports: Iterable[int]) -> socket.socket:
    """On the first of the ports that can be had. Windows refuses some that are not in use."""
    family, why = socket.AF_INET6 if ":" in host else socket.AF_INET, ""
    for port in ports:
        try:
            return socket.create_server((host, port), family=family, backlog=1024)
        except (OSError, TypeError) as error:
            in_use = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
            cause = cause_of(error)
            cause = "another program has that port" if in_use else cause.partition(" (")[0]
            why = why or f"nothing can listen at {host[:100]}, port {port}: {cause}"
    raise TableError(why)


def urls_of(listening: Listening, port: int) -> list[str]:
    """The likeliest first."""
    if listening.url:
        return [listening.url]
    hosts = own_addresses() if listening.host in _EVERYWHERE else [listening.host]
    if listening.host == "::":  # such a socket takes no IPv4
        hosts = [socket.gethostname()]
    return [url_at(host, port) for host in hosts]


def url_at(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_addresses() -> list[str]:
    """A home network's come before those of a VPN, a container or a virtual machine."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.IPv4Address(i.ip) for i in adapter.ips if i.is_IPv4):
            virtual = bool(_VIRTUAL.search(adapter.nice_name))
            unknown = not virtual and not _PHYSICAL.search(adapter.nice_name)
            kind = next(n for n, network in enumerate(_LIKELIEST_FIRST) if address in network)
            if not address.is_loopback:
                ranked.append((address.is_link_local, virtual, unknown, kind, address))
    return [str(rank[-1]) for rank in sorted(set(ranked))][:_MOST_OFFERED] or ["127.0.0.1"]


def is_own_name(host_header: str, urls: Iterable[str]) -> bool:
    """Any other may be a stranger's, pointed here so that their page counts as ours."""
    try:
        name = (urlsplit(f"//{host_header}").hostname or "").rstrip(".")
        if "." in name and not name.endswith(_HOME_NAMES):
            ipaddress.ip_address(name)
    except ValueError:
        return any(urlsplit(url).hostname == host_header.lower().split(":")[0] for url in urls)
    return bool(name)


def is_own_origin(origin: str, host_header: str, urls: Iterable[str]) -> bool:
    def site(url: str) -> str:
        return re.sub(r":(80|443)$", "", "".join(url.lower().split("/")[2:3]))

    return site(origin) in (site(f"//{host_header}"), *map(site, urls))
