"""Linux's Python drives the command in Windows' Python. `.ci/wine` installs it and runs these."""

import os
import subprocess
from contextlib import closing, contextmanager

import pytest

from tests.commands import Result
from tests.web.client import Host

PATIENCE_SECONDS = 600


class Windows:
    """A computer with its own saves. Commands run in ``folder``."""

    def __init__(self, folder, cache):
        self.folder = folder
        saves = folder / "saves"
        saves.mkdir(parents=True)
        (saves / "cache").symlink_to(cache)
        self._environment = os.environ | {"TILEWORK_HOME": f"Z:{saves}", "PYTHONPATH": ""}

    def remove_compiled_engine(self):
        self._environment["PYTHONPATH"] = f"Z:{os.environ['WINDOWS_INTERPRETED']}"

    @contextmanager
    def _python(self, *arguments):
        command = ["wine", os.environ["WINDOWS_PYTHON"], *map(str, arguments)]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        with subprocess.Popen(
            command, cwd=self.folder, env=self._environment, encoding="utf-8", **pipes
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def python(self, *arguments, typed=()):
        with self._python(*arguments) as process:
            out, err = process.communicate("".join(f"{t}\r\n" for t in typed), PATIENCE_SECONDS)
        return Result(process.returncode, out, err)

    def tilework(self, *arguments, typed=()):
        return self.python("-m", "tilework", *arguments, typed=typed)

    @contextmanager
    def serve(self):
        """The host's browser. The server is killed at the end, and must have logged no error."""
        with self._python("-m", "tilework", "serve", "--no-browser", "--port", 0) as process:
            with closing(Host(process.stdout.readline().strip())) as host:
                yield host
                process.kill()
            assert process.stderr.read().endswith("Ctrl-C stops the server.\n")


@pytest.fixture(scope="session")
def windows_cache(tmp_path_factory):
    """Apart from Linux's, so that the word graphs are built on Windows."""
    return tmp_path_factory.mktemp("windows-cache")


@pytest.fixture
def windows(tmp_path, windows_cache):
    if "WINDOWS_PYTHON" not in os.environ:
        pytest.fail("These tests need Windows' Python: run .ci/wine", pytrace=False)
    return Windows(tmp_path / "Zoë’s 李 files", windows_cache)
