"""Phones on Linux speak the real protocol to a server on Windows."""

import socket
import struct
from contextlib import ExitStack, suppress

from tests.waiting import eventually
from tilework.web.server.windows import MOST_CONNECTIONS

NAMES = ("Ann", "Zoë 李", "Bob")


def reset(connection):
    """End it as a phone that has left the Wi-Fi does: with a reset, not a goodbye."""
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RD)  # wakes any thread that is reading it
    connection.close()


def reset_connections(port):
    """Some before they are accepted, some in mid-request and some in mid-answer."""
    request = f"GET /styles.css HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n".encode()
    for sent in (b"", request[:10], request) * 7:
        connection = socket.create_connection(("127.0.0.1", port))
        connection.sendall(sent)
        reset(connection)


def play(screen, phones, turns):
    """Each phone takes the hint on its turn, until this many are played or the game is over."""
    while not (game := screen.game)["ending"] and game["turns"] < turns:
        is_word_open = game["mover"] is None
        phone = phones[game["question"]["waiting"][0] if is_word_open else game["mover"]]
        phone.until(lambda page: page.game["revision"] == game["revision"])
        if is_word_open:
            phone.act("accept")
        else:
            phone.take_hint()
        screen.until(lambda page: page.game["revision"] > game["revision"])


def test_an_evening_survives_reset_connections_and_a_killed_server(windows):
    with windows.serve() as host:
        assert "<title>" in host.http.get("/").text
        assert (
            host.http.get("/static/main.js").headers["content-type"].startswith("text/javascript")
        )
        screen, *phones = host.party("scrabble", NAMES)
        for turn in range(1, 7):
            play(screen, phones, turn)
            reset_connections(host.port)
            dropped = phones[turn % 3]
            reset(dropped.socket.socket)
            phones[turn % 3] = host.enter(dropped.room, dropped.token)
        racks = [phone.catch_up().game["rack"] for phone in phones]

    with windows.serve() as host:
        screen, *phones = (host.enter(page.room, page.token) for page in (screen, *phones))
        assert (screen.game["turns"], [phone.game["rack"] for phone in phones]) == (6, racks)
        play(screen, phones, 100)
        assert screen.game["ending"]
        assert min(screen.game["scores"]) > 50

        path = f"/api/reviews/{screen.game['id']}"
        eventually(lambda: host.call("GET", path).get("turns"))
        assert {turn["player"] for turn in host.call("GET", path)["turns"]} == set(NAMES)
        host.call("POST", f"{path}/stop")

        screen, *phones = host.party("scribble", NAMES, options={"target": 30})
        play(screen, phones, 300)
        assert max(screen.game["scores"]) >= 30


def test_more_connections_than_select_can_take_do_not_end_a_game(windows):
    with windows.serve() as host:
        page = host.room("scribble", ["Ann", "Bob"])
        with ExitStack() as idle:
            for _ in range(MOST_CONNECTIONS + 50):
                last = idle.enter_context(socket.create_connection(("127.0.0.1", host.port), 60))
            with suppress(ConnectionResetError):
                assert last.recv(1) == b""
            page.act("shuffle")
        page.act("shuffle")
        assert host.enter(page.room).game["turns"] == 2
