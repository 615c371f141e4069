"""A seeded random walk through a game night, for a host and three phones.

The walk chooses each step and says what every device should then show. A subclass takes the steps,
over sockets or in a browser. ``TILEWORK_TEST_WALKS=10x500`` runs ten seeds of 500 steps.
"""

import os
from collections import Counter, defaultdict
from random import Random

from tilework import Store, Table

NAMES = ("Ann", "Bob", "Cy")


def walks(default):
    """Each walk's seed and length."""
    seeds, steps = map(int, os.environ.get("TILEWORK_TEST_WALKS", default).split("x"))
    return [(seed, steps) for seed in range(seeds)]


class NightWalk:
    """What is expected comes from the steps taken and the saved games, never from the room."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.joined, self.awake, self.seated = set(), set(), set()
        self.game_id = None
        self.game_ids = []
        self.at_screen = defaultdict(set)  # names, by game
        self.taken = []

    @property
    def table(self):
        with Store() as store:
            return Table.open(store, self.game_id) if self.game_id else None

    def run(self, steps):
        for _ in range(steps):
            options = {step: list(each) for step, each in self._options().items() if each}
            # Favouring the steps taken least lets a short walk reach them all.
            counts = Counter(step for step, _ in self.taken)
            weights = [1 / (1 + counts[step]) ** 2 for step in options]
            (step,) = self.random.choices(list(options), weights)
            argument = self.random.choice(sorted(options[step]))
            self.taken.append((step, argument))
            try:
                getattr(self, step)(argument)
                self._record(step, argument)
                self.check()
            except Exception as error:
                error.add_note(f"Step {len(self.taken)}, after {self.taken[-15:]}")
                raise

    def seat_of(self, name, table):
        """The seat that this person's phone should be playing, if any."""
        names = [player.name for player in table.setup.players]
        if name not in names or name in self.at_screen[table.id]:
            return None
        return None if names.index(name) in table.lent_seats else names.index(name)

    def _options(self):
        """The arguments that each step could have now."""
        table, asleep = self.table, self.joined - self.awake
        options = {
            "join": set(NAMES) - self.joined,
            "sleep": self.awake,
            "wake": asleep,
            "reload": self.awake,
            "restart": [""],
            "leave_and_return": [""],
            "continue_game": set(self.game_ids) - {self.game_id},
        }
        if table is None:
            return options | {
                "sit": self.awake - (self.seated - self.at_screen[None]),
                "remove": self.seated,
                "start": ["scrabble", "scribble"] * (len(self.seated) > 1),
            }
        view = table.view
        people = {player.name for player in table.setup.players}
        lent = {view.name(seat) for seat in table.lent_seats}
        playing = {view.name(seat) for seat in view.people}
        on_phones = playing - self.at_screen[table.id]
        options["to_lobby"] = [""]
        if view.finished:
            return options | {"rematch": [""], "review": self.awake & people}
        mover = set() if view.mover is None else {view.name(view.mover)}
        waiting = set(map(view.name, view.question.waiting if view.question else ()))
        return options | {
            "move": mover & on_phones & self.awake,
            "accept": waiting & on_phones & self.awake,
            "resign": on_phones & self.awake,
            "lend": on_phones,
            "take_back": lent,
            "to_screen": on_phones,
            "to_phone": playing - on_phones,
            "change_phone": on_phones & asleep,
        }

    def _record(self, step, argument):
        match step:
            case "join" | "wake" | "change_phone":
                self.joined.add(argument)
                self.awake.add(argument)
            case "sleep":
                self.awake.remove(argument)
            case "sit":
                self.seated.add(argument)
                self.at_screen[None].discard(argument)
            case "remove":
                self.seated.remove(argument)
                self.at_screen[None].discard(argument)
            case "to_screen":
                self.at_screen[self.game_id].add(argument)
            case "to_phone":
                self.at_screen[self.game_id].remove(argument)
            case "continue_game":
                self.game_id = argument
            case "to_lobby":
                self.seated |= {player.name for player in self.table.setup.players}
                self.at_screen[None] = set(self.at_screen[self.game_id])
                self.game_id = None
            case "start" | "rematch":
                with Store() as store:
                    (new,) = {game.id for game in store.games()} - set(self.game_ids)
                self.at_screen[new] = set(self.at_screen[self.game_id])
                self.game_ids.append(new)
                self.game_id = new
