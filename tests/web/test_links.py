"""The word judge, and the links that give a phone one sheet or the judge."""

import copy
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.web.client import refused
from tests.web.test_access import PUBLIC, ROUTES
from tests.web.test_scoresheet import Sheet, new_sheet


def phone(host, link):
    """The host's client, with only the token that a link holds."""
    device = copy.copy(host)
    (device.token,) = parse_qs(urlsplit(link["url"]).fragment)["link"]
    return device


def open_to(device, game_id):
    """Every route that does not refuse this device's token."""
    headers = {"Authorization": f"Bearer {device.token}"}
    return {
        f"{method} {route.path}"
        for route in ROUTES
        for method in getattr(route, "methods", ())
        if route.path not in PUBLIC
        for path in [re.sub(r"\{.*?\}", game_id, route.path)]
        if device.http.request(method, path, headers=headers).status_code != 401
    }


def test_the_judge_gives_one_verdict_and_singles_out_no_word(host):
    def judge(text):
        return host.call("POST", "/api/judge", {"text": text})

    assert judge("cat, dog")["valid"]
    first, second = judge("cta dog"), judge("cat dgo")
    assert not first["valid"]
    assert str(first).replace("CTA", "CAT").replace("DOG", "DGO") == str(second)
    host.call("POST", "/api/house", {"change": "allow", "words": ["cta"]})
    assert judge("cta dog")["valid"]
    with refused("bad_input", "in full"):
        judge("c?t")


@pytest.mark.usefixtures("only_a_glance")
def test_a_sheets_link_opens_that_sheet_and_its_review_alone(host):
    sheet, other = new_sheet(host), new_sheet(host)
    device = phone(host, host.call("POST", f"{sheet.path}/link"))
    assert Sheet(device, sheet.id).type("8G CAT").seen["totals"] == [10, 0]
    assert open_to(device, other.id) == set()
    allowed = open_to(device, sheet.id)
    assert "GET /api/reviews/{source}" in allowed
    assert all(re.search("/api/(sheets|reviews)/{", route) for route in allowed)
    assert not any(route.endswith(("/link", "/play")) for route in allowed)


def test_the_judges_link_opens_the_judge_alone(host):
    device = phone(host, host.call("POST", "/api/judge/link"))
    assert open_to(device, new_sheet(host).id) == {"GET /api/judge", "POST /api/judge"}
    host.call("DELETE", "/api/judge/link")
    with refused("unauthorized"):
        device.call("GET", "/api/judge")


def test_a_link_outlasts_a_restart_until_it_is_revoked(start, home):
    host = start()
    path = new_sheet(host).path
    link = host.call("POST", f"{path}/link")
    assert host.call("POST", f"{path}/link") == link
    host = start()
    old, new = phone(host, link), phone(host, host.call("POST", f"{path}/link"))
    assert old.call("GET", path) == new.call("GET", path)
    assert old.token.encode() not in (home / "rooms.sqlite3").read_bytes()
    host.call("DELETE", f"{path}/link")
    for device in (old, new):
        with refused("unauthorized"):
            device.call("GET", path)
    assert phone(host, host.call("POST", f"{path}/link")).call("GET", path)


def test_a_phone_is_limited_and_the_host_is_not(start):
    host = start({"link_requests": 3})
    device = phone(host, host.call("POST", "/api/judge/link"))
    for _ in range(3):
        device.call("GET", "/api/judge")
    with refused("too_many"):
        device.call("GET", "/api/judge")
    assert host.call("GET", "/api/judge")["lexicons"]
