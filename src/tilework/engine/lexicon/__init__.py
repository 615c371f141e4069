"""A word list in the forms that move generation reads: a GADDAG and an anagram table."""
