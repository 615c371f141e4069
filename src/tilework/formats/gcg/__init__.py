"""GCG, the game record of Quackle, Macondo, MAGPIE and Woogles."""

from tilework.formats.gcg.other_programs import portability
from tilework.formats.gcg.reader import read_gcg
from tilework.formats.gcg.writer import write_gcg
