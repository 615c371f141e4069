"""The names that this computer answers to, and the addresses by which a phone can reach it."""

import ipaddress
import re
import socket
import time

import ifaddr

from tilework.errors import BadInput
from tilework.text import listed, quoted

LOOPBACK = "127.0.0.1"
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
