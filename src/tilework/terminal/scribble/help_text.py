"""Scribble's page of How to play."""

HELP = """
# The game
You start with five letters, and everyone shares a pool of seven. On your turn, do one thing: take \
a letter from the pool, shuffle the pool, or make a word from your hand. With a full hand of \
twelve you may discard instead. A joker, *, is any letter.

A word scores its letters, plus a bonus for length, less a penalty for each tile left in your \
hand. So collect with a word in mind: long words win, and a short one can lose points. Real \
letters are spent before jokers.

Others may object to your word, and a computer always objects to one that is not in the word list. \
If the objection stands you are fined, keep your letters and go again. By the book the fine is 10 \
and the first to 200 wins; the figures and the judge can be changed when you set up a game.

# Keys
e Enter\tTake a letter, or * for a joker. Left and Right also choose one.
word Enter\tMake a word. Spell it in full; jokers fill in by themselves.
Enter\tWith nothing typed, shuffle the pool.
-x Enter\tDiscard X from a full hand.
Tab and =\tMix and sort your hand.
Mouse\tClick a letter in the pool to take it, or those in your hand to spell a word.
"""
