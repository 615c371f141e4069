"""Scribble's computer players and hints."""

from dataclasses import dataclass

from tilework.analysis.scribble import Skill, best_action, static_ranking
from tilework.bots.protocol import Bot, Budget, GameBots, Hint
from tilework.games.actions import Action
from tilework.games.scribble import Discard, ScribbleView, Take, Word
from tilework.games.scribble.options import JOKER
from tilework.text import counted
from tilework.words import EVERYDAY_TIER, Lexicon

LEVEL_HELP = {
    "beginner": "Short everyday words, made as soon as it sees them",
    "easy": "Everyday words of five or six letters",
    "casual": "Everyday words, and saves up for longer ones",
    "club": "A wide vocabulary, and plans several letters ahead",
    "expert": "Knows every word and heads straight for the longest",
    "champion": "Knows every word, and watches your hand as well as its own",
}
SKILLS = {
    "beginner": Skill(comfortable=4, longest=6, foresight=1, targets=4, noise=0.5),
    "easy": Skill(comfortable=5, longest=7, foresight=2, targets=8, noise=0.3),
    "casual": Skill(comfortable=7, longest=9, foresight=2, targets=12, noise=0.2),
    "club": Skill(comfortable=9, longest=11, foresight=4, targets=24, noise=0.1),
    "expert": Skill(),
}
# Few people could follow a plan for a longer word, and everyday words seldom reward one.
_HINT_SKILL = Skill(comfortable=9, longest=9)


@dataclass(frozen=True)
class StaticBot:
    """Every level below champion: it uses the static evaluation, and ignores its opponents."""

    lexicon: Lexicon
    max_tier: int | None
    skill: Skill

    def choose(self, view: ScribbleView, budget: Budget) -> Action:
        ranking = static_ranking(view, self.lexicon, self.max_tier, self.skill)
        best = ranking[0]
        if self.skill.noise and isinstance(best.action, Take):
            # It may take the wrong letter, but never makes the wrong kind of move.
            takes = [value for value in ranking if isinstance(value.action, Take)]
            best = min(takes, key=lambda take: budget.random.gauss(take.turns, self.skill.noise))
        return best.action


@dataclass(frozen=True)
class Champion:
    lexicon: Lexicon
    max_tier: int | None

    def choose(self, view: ScribbleView, budget: Budget) -> Action:
        return best_action(view, self.lexicon, self.max_tier, budget.effort)


def make_bot(level: str, lexicon: Lexicon, max_tier: int | None) -> Bot[ScribbleView]:
    if level == "champion":
        return Champion(lexicon, max_tier)
    return StaticBot(lexicon, max_tier, SKILLS[level])


def hint(view: ScribbleView, lexicon: Lexicon) -> Hint:
    """The best action in everyday words, revealed in steps."""
    best = static_ranking(view, lexicon, EVERYDAY_TIER, _HINT_SKILL)[0]
    action = best.action
    match action:
        case Word(word):
            steps = (
                f"You can make a word worth {counted(best.score, 'point')}.",
                f"It has {len(word)} letters and starts with {word[0]}.",
                f"Make {word}.",
            )
        case Take(letter) | Discard(letter):
            verb, target = action.kind.capitalize(), best.aim
            tile = "a joker" if letter == JOKER else letter
            steps = (
                f"{verb} a letter.",
                f"Aim for a word of {len(target)} letters." if target else "No word is in sight.",
                f"{verb} {tile}, heading for {target}." if target else f"{verb} {tile}.",
            )
        case _:
            return Hint(action, ("The pool has little for you.", "Shuffle the pool."))
    return Hint(action, steps)


BOTS = GameBots(LEVEL_HELP, make_bot, hint)
