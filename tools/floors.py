"""Print the oldest version of each dependency that pyproject.toml allows, as pins for pip.

python tools/floors.py [EXTRA...]
"""

import re
import sys
import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"


def pins(extras: list[str]) -> list[str]:
    """For building, running and these extras. Two floors for one package will make pip refuse."""
    settings = tomllib.loads(PYPROJECT.read_text("utf-8"))
    requirements = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    for extra in extras:
        requirements += settings["project"]["optional-dependencies"][extra]
    for requirement in requirements:
        if not re.match(r"[\w.-]+>=", requirement):
            sys.exit(f"{requirement} in pyproject.toml must begin NAME>=VERSION.")
    return sorted({requirement.replace(">=", "==", 1) for requirement in requirements})


if __name__ == "__main__":
    print(*pins(sys.argv[1:]), sep="\n")
