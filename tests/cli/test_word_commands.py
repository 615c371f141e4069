import json

import pytest

from tilework.cli import run


@pytest.fixture
def ask(capsys):
    def ask(*arguments):
        status = run([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return ask


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def test_word_defines_and_hooks(ask):
    assert ask("word", "qi") == (
        0,
        "QI is valid.\n"
        "  (noun) the life force, in Chinese thought\n"
        "  Front hooks: none\n"
        "  Back hooks: S\n",
        "",
    )


def test_word_says_no_with_its_status_and_answers_for_each(ask):
    status, output, _ = ask("word", "za", "catdog", "--json")
    assert status == 1
    assert [(one["word"], one["valid"], one["definition"]) for one in objects(output)] == [
        ("ZA", True, "(noun) pizza (slang)"),
        ("CATDOG", False, None),
    ]


def test_house_words_last_until_forgotten(ask):
    assert ask("lexicon", "allow", "zzyeet") == (0, "Allowed ZZYEET.\n", "")
    ask("lexicon", "ban", "cat")
    assert ask("word", "zzyeet")[0] == 0
    assert ask("word", "cat") == (1, "CAT is banned as a house word.\n", "")
    assert objects(ask("anagram", "tca", "--json")[1]) == [{"letters": "TCA", "words": ["ACT"]}]
    assert "Allowed as house words\n  ZZYEET\n" in ask("lexicon", "list")[1]
    ask("lexicon", "forget", "cat", "zzyeet")
    assert (ask("word", "cat")[0], ask("word", "zzyeet")[0]) == (0, 1)


def test_a_list_is_imported_reported_listed_and_used(ask, tmp_path):
    path = tmp_path / "mots.txt"
    path.write_bytes("été\r\ntête\r\nabat-jour\r\net\r\n".encode("latin-1"))
    status, report, _ = ask("lexicon", "import", path, "--name", "mots", "--tiles", "french")
    assert status == 0
    assert "Kept 3 words\n" in report
    assert 'Dropped 1: not just letters\n  "abat-jour" on line 3\n' in report
    _, listing = objects(ask("lexicon", "list", "--json")[1])
    assert listing.pop("checksum") in report
    assert listing == {"name": "mots", "words": 3, "tiles": "french", "default": False}
    assert ask("anagram", "té_", "--all", "--lexicon", "mots")[1] == (
        "1 word of 3 tiles\n  ETe\n1 word of 2 tiles\n  ET\n"
    )
    assert ask("anagram", "t*", "--pattern", "--lexicon", "mots")[1].split()[-1] == "TETE"
    assert "replaces" in ask("lexicon", "import", path, "--name", "mots")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["word", ""], "nothing to look up"),
        (["word", "cat", "--lexicon", "nwl"], "no word list"),
        (["anagram", "c4t"], '"4"'),
        (["anagram", "cat", "--all", "--pattern"], "not both"),
        (["lexicon", "allow", "it's"], "cannot be a house word"),
        (["lexicon", "import", "gone.txt", "--name", "x"], "no such file"),
        (["lexicon", "import", "x", "--name", "x", "--tiles", "elvish"], "no tiles"),
    ],
)
def test_bad_input_gets_one_line(ask, arguments, cause):
    status, output, complaint = ask(*arguments)
    assert (status, output, complaint.count("\n")) == (2, "", 1)
    assert cause in complaint
