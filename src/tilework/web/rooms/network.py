"""The port, the names that this computer answers to, and the addresses that a phone can reach."""

import errno
import ipaddress
import re
import socket
import sys
import time

import ifaddr

from tilework.errors import BadInput
from tilework.text import listed, quoted

LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_REFRESH_SECONDS = 3
_LOOPBACK_NAMES = frozenset({"localhost", LOOPBACK, "[::1]"})

# Linux and macOS give an adapter a short name; Windows gives a description.
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|ppp|ipsec|zt|vmnet|vbox)"
    r"|docker|virtual|vmware|vpn|tunnel|wireguard|tailscale|zerotier|nordlynx",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


class Network:
    """Call `refresh` regularly, since a laptop's address changes from one Wi-Fi to the next."""

    def __init__(self, port: int, lan: bool, extra_names: tuple[str, ...] = ()) -> None:
        self.port = port
        self.lan = lan
        self.addresses: tuple[str, ...] = ()
        self._chosen: str | None = None
        self._names = _LOOPBACK_NAMES.union(extra_names, _computer_names() if lan else ())
        self._next_refresh = time.monotonic()
        self.refresh()

    @property
    def address(self) -> str | None:
        """What phones are told to open, or None if they cannot reach this computer."""
        return self._chosen if self._chosen in self.addresses else next(iter(self.addresses), None)

    def address_for_phones(self, page_address: str) -> str:
        """With its port. Without a network, it is the one that the host's page used."""
        return f"{self.address}:{self.port}" if self.address else page_address

    def answers_to(self, name: str) -> bool:
        return name in self._names or name in self.addresses

    def choose(self, address: str) -> None:
        if address not in self.addresses:
            known = listed(self.addresses, "or") or "none that a phone could reach"
            raise BadInput(f"This computer has no address {quoted(address)}; it has {known}.")
        self._chosen = address

    def refresh(self) -> bool:
        """Whether the addresses changed. Listing them is slow on Windows, so it is throttled."""
        if time.monotonic() < self._next_refresh:
            return False
        self._next_refresh = time.monotonic() + _REFRESH_SECONDS
        before, self.addresses = self.addresses, home_addresses() if self.lan else ()
        return before != self.addresses


def home_addresses() -> tuple[str, ...]:
    """This computer's IPv4 addresses, the likeliest to be on the home Wi-Fi first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := ipaddress.ip_address(ip.ip)).is_loopback:
                drawbacks = (
                    address.is_link_local,
                    bool(_VIRTUAL.search(adapter.nice_name)),
                    not address.is_private,
                    not _WIRELESS.search(adapter.nice_name),
                    not ip.ip.startswith("192.168."),
                )
                ranked.append((drawbacks, ip.ip))
    return tuple(dict.fromkeys(address for _, address in sorted(ranked)))


def _computer_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return name, short, f"{short}.local"


def listen(port: int, lan: bool) -> socket.socket:
    """Raises `BadInput` if the port cannot be had."""
    wanted, other = (_EVERY_INTERFACE, LOOPBACK) if lan else (LOOPBACK, _EVERY_INTERFACE)
    try:
        # macOS and Windows would let a server with --lan and one without share a port.
        _bind(other, port).close()
        listener = _bind(wanted, port)
        listener.listen()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use, perhaps by another tilework serve: "
                "stop that, or choose another with tilework serve --port N."
            ) from None
        raise BadInput(
            f"Cannot listen on port {port} ({error.strerror}): choose another with --port."
        ) from None
    return listener


def _bind(address: str, port: int) -> socket.socket:
    # asyncio turns off Nagle's delay only where the protocol is named.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # there, this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
    except OSError:
        listener.close()
        raise
    return listener
