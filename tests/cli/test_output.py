import pytest

from tilework.cli.output import print_table


def test_a_table_aligns_text_left_and_numbers_right_by_their_width_on_screen(capsys):
    print_table([("Name", "Note", "Score"), ("李明", "", 7), ("Bo", "out", 102.46), ("", "", -1)])
    assert capsys.readouterr().out.splitlines() == [
        "Name  Note  Score",
        "李明            7",
        "Bo    out   102.5",
        "               -1",
    ]


@pytest.mark.parametrize("term", ["xterm-256color", "dumb"])
def test_a_cell_is_never_styled_wrapped_or_read_as_markup(capsys, monkeypatch, term):
    for name, value in {"TERM": term, "FORCE_COLOR": "1", "COLUMNS": "20"}.items():
        monkeypatch.setenv(name, value)
    name = "[bold]x[/y] :smile: http://a.b " * 20 + "\\"
    print_table([("N", "Name"), (1, name)])
    assert capsys.readouterr().out == f"N  Name\n1  {name}\n"
