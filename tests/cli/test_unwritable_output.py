"""The real command, in a process whose streams or files cannot be written."""

import os
import subprocess
import sys

import pytest

from tests.commands import tilework

COMMAND = [sys.executable, "-m", "tilework"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /dev/full")


def in_shell(line, folder):
    """The status, output and errors of a line of sh, in which ``"$@"`` is the command."""
    done = subprocess.run(
        ["sh", "-c", line, "sh", *COMMAND], input="", capture_output=True, text=True, cwd=folder
    )
    return done.returncode, done.stdout, done.stderr


@on_linux
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"$@" --help >/dev/full', "no space left on device"),
        ('"$@" play scribble --players Ann,Bob >/dev/full', "no space left on device"),
        ('"$@" serve --no-browser --port 0 >/dev/full', "no space left on device"),
        ('ulimit -f 0; "$@" rules scrabble >rules.txt', "file too large"),
        ('PYTHONUNBUFFERED=1 "$@" --version >/dev/full', "no space left on device"),
        ('"$@" games >&-', "bad file descriptor"),
    ],
)
def test_standard_output_gets_one_line_and_status_2(line, cause, tmp_path):
    assert in_shell(line, tmp_path) == (2, "", f"Cannot write to standard output: {cause}.\n")


@on_linux
def test_an_export_fails_likewise_and_a_report_leaves_the_old_one(tmp_path):
    tilework("play", "scrabble", "--players", "Ann,Bob", typed=["pass"])
    full = "Cannot write to standard output: no space left on device.\n"
    assert in_shell('"$@" export 1 --format gcg >/dev/full', tmp_path) == (2, "", full)
    (tmp_path / "old.html").write_text("old")
    too_large = in_shell('ulimit -f 0; "$@" review 1 --time 0.01 --html old.html', tmp_path)
    assert too_large == (2, "", 'Cannot write "old.html": file too large.\n')
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@on_linux
def test_a_file_that_a_library_writes_gets_one_line_too(tmp_path):
    # Typer installs for the shell that is its parent, so bash must not hand over its process.
    line = """ulimit -f 0; HOME=$PWD bash -c '"$@" --install-completion; exit' bash "$@" """
    status, _, errors = in_shell(line, tmp_path)
    assert (status, errors) == (2, "The system reported an error: File too large.\n")


@on_linux
@pytest.mark.parametrize("errors", ["2>/dev/full", "2>&-"])
def test_without_standard_error_the_status_still_tells(errors, tmp_path):
    assert in_shell(f'"$@" rules chess {errors}', tmp_path) == (2, "", "")


@on_linux
def test_closed_input_is_the_end_of_input(tmp_path):
    status, output, errors = in_shell('"$@" play scribble --players Ann,Bob <&-', tmp_path)
    assert (status, errors) == (0, "")
    assert "tilework resume" in output


@pytest.mark.parametrize("arguments", [["--help"], ["rules", "scrabble"]])
def test_a_reader_that_has_gone(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [*COMMAND, *arguments], stdout=pipe, stderr=subprocess.PIPE, text=True
        )
    if sys.platform == "win32":
        expected = 2, "Cannot write to standard output: its pipe is closed.\n"
    else:
        expected = 0, ""
    assert (done.returncode, done.stderr) == expected
