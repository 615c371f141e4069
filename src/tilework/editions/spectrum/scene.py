"""The game as the screen has it so far, which trails the table while each turn is acted out."""

from collections import Counter
from collections.abc import Collection, Iterable

from tilework.editions.console import Steps
from tilework.editions.spectrum import board
from tilework.editions.spectrum.console import SpectrumConsole
from tilework.editions.spectrum.names import names_of, short_names
from tilework.games.scrabble.board import Board
from tilework.games.scrabble.view import ScrabbleView
from tilework.table import Table
from tilework.text import counted
from tilework.words.tiles import on_rack

_COMPUTER_DRAW_SECONDS = 0.3


class Scene:
    """``looking`` is the person whose rack may be shown, under rules that hide them."""

    def __init__(self, console: SpectrumConsole, table: Table, dealt: bool) -> None:
        self.console = console
        self.table = table
        view = self.view
        self.names = short_names(view)
        self.scores = list(view.scores)
        self.racks = [self.rack(seat) if dealt else () for seat in range(len(view.players))]
        self.bag = view.bag_size + (0 if dealt else sum(view.rack_sizes))
        self.mover: int | None = None
        self.looking: int | None = None
        self.look_away()
        board.lay_table(console, view.tile_set)
        self.show_board(view.board)

    @property
    def view(self) -> ScrabbleView:
        view: ScrabbleView = self.table.view
        return view

    def rack(self, seat: int) -> tuple[str, ...]:
        return tuple(self.table.seat(seat).view.rack)

    def can_see(self, seat: int) -> bool:
        return self.view.open_racks is not None or seat == self.looking

    def look_away(self) -> None:
        """One person alone has nobody to hide from."""
        people = self.view.people
        self.looking = people[0] if len(people) == 1 else None

    def show_board(self, tiles: Board, flashing: Collection[tuple[int, int]] = ()) -> None:
        board.show_board(self.console.screen, tiles, flashing)
        self.show_panels()

    def show_panels(self) -> None:
        view, screen = self.view, self.console.screen
        names, have_moved = names_of(view), {turn.seat for turn in view.history}
        board.show_bag(screen, self.bag)
        for place, seat in enumerate(view.order):
            rack = board.starred(self.racks[seat])
            has_score = seat in have_moved or self.scores[seat] != 0
            board.show_panel(
                screen,
                place,
                len(view.order),
                names[seat],
                rack if self.can_see(seat) else "?" * len(rack),
                self.scores[seat] if has_score else None,
                seat == self.mover,
            )

    def spend(self, seat: int, tiles: Iterable[str]) -> None:
        kept = Counter(self.racks[seat]) - Counter(map(on_rack, tiles))
        self.racks[seat] = tuple(kept.elements())

    def catch_up(self) -> None:
        view = self.view
        self.scores, self.bag = list(view.scores), view.bag_size
        self.racks = [self.rack(seat) for seat in range(len(view.players))]
        self.show_board(view.board)

    def draw_tiles(self, seat: int, still_undealt: int = 0) -> Steps[None]:
        """Bring out the tiles that the table has dealt to a seat, a key or a beat for each."""
        console, view, rack = self.console, self.view, self.rack(seat)
        self.racks[seat] = tuple((Counter(self.racks[seat]) & Counter(rack)).elements())
        coming = list((Counter(rack) - Counter(self.racks[seat])).elements())
        console.random.shuffle(coming)
        total, self.mover = len(coming), seat
        is_person = seat in view.people
        while True:
            self.bag = view.bag_size + still_undealt + len(coming)
            self.show_panels()
            if not coming:
                return
            tiles = counted(len(coming), "tile" if len(coming) == total else "more tile")
            if is_person and self.can_see(seat):
                console.say(f"Take {tiles} from the bag: any key draws one.", self.names[seat])
                yield from console.any_key()
            elif not is_person and not console.reduced_motion:
                console.say(f"I am taking {tiles}.")
                yield from console.pause(_COMPUTER_DRAW_SECONDS)
            self.racks[seat] = view.tile_set.sorted((*self.racks[seat], coming.pop()))
