"""What each subset of a rack could score from the plays listed now, as if none blocked another."""

import cython

if not cython.compiled:
    from tilework.engine.core.bits import to_int
    from tilework.engine.core.layout import SUBSETS
    from tilework.engine.endgame.incremental import EndgamePlayer


class Outlook:
    """Tables by subset. A *net* score is less twice the points of the tiles left over.

    Attributes:
        is_stuck: whether some tile is in no play.
        best: the top score of one play that uses all the tiles, or `NO_PLAY`.
        once: the top net score of one play.
        twice: the top score of up to two plays that use all the tiles.
        slowly: the top net score of any number of plays.
    """

    def __init__(self) -> None:
        self.is_stuck = False
        if not cython.compiled:
            self.best = [0] * SUBSETS
            self.once = [0] * SUBSETS
            self.twice = [0] * SUBSETS
            self.slowly = [0] * SUBSETS

    def tabulate(self, player: EndgamePlayer) -> None:
        """Fill ``best`` and ``once``."""
        held, row = player.held, player.listed * SUBSETS
        playable = 0
        part = held & -held
        while part:  # smaller subsets first
            net = self.best[part] = to_int(player.best_scores[row + player.canonical[part]])
            playable |= part if net >= 0 else 0
            rest = part
            while rest:
                tile = rest & -rest
                rest ^= tile
                net = max(net, self.once[part ^ tile] - 2 * player.points[tile])
            self.once[part] = net
            part = (part - held) & held
        self.is_stuck = playable != held

    def tabulate_slow_play(self, player: EndgamePlayer) -> None:
        """Then fill ``twice`` and ``slowly``, which takes several times as long."""
        held = player.held
        part = held & -held
        while part:
            lowest = part & -part
            others = rest = part ^ lowest
            out = self.best[part]
            net = max(out, self.slowly[others] - 2 * player.points[lowest])
            while rest:
                out = max(out, self.best[part ^ rest] + self.best[rest])
                net = max(net, self.best[part ^ rest] + self.slowly[rest])
                rest = (rest - 1) & others
            self.twice[part], self.slowly[part] = out, net
            part = (part - held) & held
