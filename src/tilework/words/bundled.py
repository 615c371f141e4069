"""The data files that come with Tilework, and the credit that their licences ask for."""

from pathlib import Path

DATA = Path(__file__).parent / "data"

_CREDITS = (
    "Words: SCOWL, copyright 2000-2011 Kevin Atkinson, modified for Tilework. It draws on ENABLE, "
    "by M. Cooper and Alan Beale, and on the UK Advanced Cryptics Dictionary: "
    "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. "
    "It is not an official or tournament word list. Recent words and commonness draw on wordfreq, "
    "by Robyn Speer (data CC BY-SA 4.0), which includes the freely available SUBTLEX lists of "
    "Marc Brysbaert and others.",
    "Meanings: those of short, common and recent words, and of many that WordNet lacks, are "
    "model-written. The rest are from WordNet 3.0, copyright 2006 by Princeton University. "
    "All rights reserved.",
    "Scrabble is a trademark of its owners, Hasbro in the United States and Canada and Mattel "
    "elsewhere. Tilework is not affiliated with them or endorsed by them.",
)


def data_lines(name: str) -> list[str]:
    """The lines of a bundled text file, without its comments and empty lines."""
    lines = (DATA / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def credits() -> str:
    """Three short paragraphs for an About screen, unwrapped, with an empty line between them."""
    return "\n\n".join(_CREDITS)


def licences() -> str:
    """The data's licence notices in full."""
    paths = sorted((DATA / "licences").glob("*.txt"))
    return "\n\n".join(f"== {path.stem} ==\n\n{path.read_text('utf-8')}" for path in paths)
