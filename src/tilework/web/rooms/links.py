"""Links that let a phone use one screen, such as a scoresheet, and nothing else."""

import threading
from urllib.parse import urlencode

from tilework.web.protocol.errors import TooMany
from tilework.web.protocol.responses import LinkJson
from tilework.web.rooms import tokens
from tilework.web.rooms.invitations import OFFLINE_HELP, qr_rows
from tilework.web.rooms.limits import RateLimiter
from tilework.web.rooms.services import Services

JUDGE, ANALYSIS = "judge", "analysis"


def sheet_screen(sheet_id: str) -> str:
    return f"score/{sheet_id}"


class Links:
    """A screen is named by its address on the page. Thread-safe."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._lock = threading.Lock()
        self._shown: dict[str, str] = {}
        self._requests: dict[str, RateLimiter] = {}

    def show(self, screen: str, page_address: str, part: str = "") -> LinkJson:
        """``part`` ends the address that the link opens.

        Each start makes a new token, as only digests are saved. Old ones stay valid.
        """
        network = self._services.network
        with self._lock:
            if screen not in self._shown:
                self._shown[screen] = self._services.rooms.new_link_token(screen)
            fields = {"link": self._shown[screen], "to": screen} | ({"at": part} if part else {})
        address = network.address_for_phones(page_address)
        url = f"http://{address}/#{urlencode(fields, safe='/')}"
        return {
            "url": url,
            "qr": qr_rows(url),
            "address": address,
            "addresses": network.addresses,
            "lan": network.lan,
            "help": OFFLINE_HELP if network.lan and not network.addresses else None,
        }

    def revoke(self, screen: str) -> None:
        with self._lock:
            self._services.rooms.delete_links(screen)
            self._shown.pop(screen, None)

    def admits(self, token: str, screen: str) -> bool:
        return bool(tokens.find_digest(token, self._services.rooms.link_digests(screen)))

    def count_request(self, client_address: str) -> None:
        limits = self._services.limits
        with self._lock:
            self._requests = {k: v for k, v in self._requests.items() if not v.is_empty}
            fresh = RateLimiter(limits.link_requests, limits.messages_within)
            requests = self._requests.setdefault(client_address, fresh)
            if requests.is_full:
                raise TooMany("That is too many requests at once: wait a moment, then try again.")
            requests.record()
