"""Record the rooms that a release saves, and what it answers, for test_release.py.

    python -m tests.web.record_release PYTHON FOLDER

PYTHON is an interpreter with that release installed. Run it once for each release.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.waiting import eventually
from tests.web.client import Host

DATABASES = ("rooms.sqlite3", "games.sqlite3")
_PLAIN_ROUTES = ("about", "catalogue", "games", "house")


def open_rooms(host):
    """A page for each device in four rooms: on phones, at one screen, finished, and a lobby."""
    phones = host.party(preset="1985")
    phones[1].take_hint()
    shared = host.room("scribble", ["Zoë 李", "Bob", "bot:easy"], options={"target": 100})
    shared.act("shuffle")
    finished = host.party(options={"clock": 5})
    finished[1].take_hint()
    finished[2].catch_up().act("resign")
    lobby = host.room("scribble", ["Cy", "bot:club"], phones=True, draw=True)
    guest, watcher = (host.join(code=lobby.state["invite"]["code"]) for _ in range(2))
    guest.ask("sit", name="Di")
    return [*phones, shared, *finished, lobby, guest, watcher]


def sample_answers(host):
    """One of each kind of answer that is not a state."""
    _, ann, bob = host.party()
    hint = ann.ask("hint")
    answers = {
        "hint": hint,
        "preview": ann.ask("preview", action=hint["action"]),
        "look_up": ann.ask("words", tool="look_up", text="cat"),
        "twos": ann.ask("words", tool="twos"),
        "error": host.http.get("/api/games").json(),
    }
    ann.act(**hint["action"])
    bob.catch_up().act("resign")
    scribble = host.room("scribble", ["Ann", "Bob"])
    scribble.act("shuffle")
    for _ in range(12):  # taking letters blindly, so that there are misses with words to explain
        scribble.act("take", letter=scribble.game["pool"][0])
    scribble.act("resign")
    for page, move in ((ann, {"kind": "pass"}), (scribble, {"kind": "shuffle"})):
        game, path = page.game["game"], f"/api/reviews/{page.game['id']}"
        eventually(lambda path=path: host.call("GET", path)["whole"])
        host.call("POST", f"{path}/stop")
        review = answers[f"{game} review"] = host.call("GET", path)
        turn = next((at for at, one in enumerate(review["turns"], 1) if one["asides"]), 1)
        answers[f"{game} try"] = host.call("POST", f"{path}/try", {"turn": turn, "move": move})
        answers[f"{game} report"] = host.call("GET", f"{path}/report")
    return answers | {name: host.call("GET", f"/api/{name}") for name in _PLAIN_ROUTES}


def field_paths(value, path=""):
    """Such as ``.turns[].columns[].heading``. Tables keyed by a grade or a tile are left out."""
    if isinstance(value, list):
        return {found for item in value for found in field_paths(item, f"{path}[]")}
    if isinstance(value, dict) and not path.endswith((".players[].grades", ".values")):
        return {path}.union(*(field_paths(item, f"{path}.{key}") for key, item in value.items()))
    return {path}


def main(python, folder):
    with tempfile.TemporaryDirectory() as home:
        command = [python, "-I", "-m", "tilework", "serve", "--no-browser", "--port", "0"]
        environment = os.environ | {"TILEWORK_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as run:
            try:
                with closing(Host(run.stdout.readline().strip())) as host:
                    pages = [
                        {"room": page.room, "token": page.token, "state": page.catch_up().state}
                        for page in open_rooms(host)
                    ]
                    for name in DATABASES:
                        shutil.copy(Path(home, name), folder)
                    fields = sorted(field_paths(sample_answers(host)))
            finally:
                run.terminate()
    lines = (json.dumps(page | {"state": page["state"] | {"invite": None}}) for page in pages)
    Path(folder, "pages.jsonl").write_text("\n".join(lines) + "\n", "utf-8")
    Path(folder, "fields.txt").write_text("\n".join(fields).lstrip() + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
