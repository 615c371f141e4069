"""Each form is read whole and named. A file that fits two is refused until an option decides."""

import re

import pytest

from tilework.cli import run
from tilework.errors import BadInput
from tilework.words import load_lexicon
from tilework.words.importing.entries import DropReason
from tilework.words.importing.forms import read_text
from tilework.words.importing.options import AmbiguousList, ReadOptions
from tilework.words.importing.reader import read_list


def read(text, **options):
    return read_list(text.encode(), "list.txt", **options)


def words(text, **options):
    return " ".join(sorted(read(text, **options).lexicon))


ZYZZYVA = """CAT a small pet, furry [n -S]
CATS <cat=n> [n]
KITTY {cat=n} [n KITTIES]
MEGABYTE 1,048,576 bytes [n -S]
TELLY TV set [n TELLIES]
ABANDONER
"""
FORMS = [
    ("definitions", ZYZZYVA, "ABANDONER CAT CATS KITTY MEGABYTE TELLY"),
    ("definitions", "big: large, huge\ncat: a pet\ndog: a pet, too\n", "BIG CAT DOG"),
    ("definitions", 'CAT a pet\n"DOG a pet, too"\nEMU a bird\n', "CAT DOG EMU"),
    ("definitions", "cat -- a pet\ndog -- a pet\n", "CAT DOG"),
    ("counts", "36236371 QI\n 1000.5 CAT\n    2,5 DOG\n 1.2e-05 EMU\n", "CAT DOG EMU QI"),
    ("counts", "qi 5000\ncat 1000.5\ndog 3 0.25\nemu\n", "CAT DOG EMU QI"),
    ("counts", "Count Word\n12 cat\n3 dog\n", "CAT DOG"),
    ("lines", "cat\n10 eurobiljet\nad hoc\ndog\nemu\n", "CAT DOG EMU"),
    ("definitions", "WORDS = [\n  'cat',\n  'dog',\n]\n", "CAT DOG"),
    ("several", "['cat', 'dog', 'eel']\n", "CAT DOG EEL"),
    ("several", "Two letter words\n\nAA AB AD\nAE AG AH\nAI\n", "AA AB AD AE AG AH AI"),
    ("several", "aa\tab\tad\nae\tag\tah\n", "AA AB AD AE AG AH"),
    ("table", "Word,Plural\nant,ants\nbee,bees\ncat,cats\n", "ANT BEE CAT"),
    ("table", "item,count\nyak,NaN\ncat,3\nowl,4\nTotal,7\n", "CAT OWL YAK"),
    ("table", "yak,NaN\ncat,3\ntotal,4\n", "CAT TOTAL YAK"),
    ("table", "| Word | Meaning |\n|---|---|\n| cat | a pet |\n| dog | a pet |\n", "CAT DOG"),
    ("definitions", "cat: small pet\n", "CAT"),
    ("definitions", "ELAND a large\n    antelope\nGNU an\nantelope\nYAK an ox\n", "ELAND GNU YAK"),
    ("hooks", "   AAH s\n b AAL s\nbk AAS\n   ZOA\n", "AAH AAL AAS ZOA"),
    (
        "lines",
        "AAABIPS\n  PIASABA\nBILLOWY\n  BILLOWY\nAET\n  ATE\n  EAT\n",
        "ATE BILLOWY EAT PIASABA",
    ),
    ("lines", "act\ncat\nbin\nnib\n", "ACT BIN CAT NIB"),
    (
        "lines",
        "aa\nab\nad\nxi\nxu\nya\nye\nyo\n\nWords\naah\nzoo\n",
        "AA AAH AB AD XI XU YA YE YO ZOO",
    ),
    ("several", "AA AB AD\nAG #AH AI\n#AM AN AR # the last\n", "AA AB AD AG AH AI AM AN AR"),
    ("several", "aa ab ad #check these\nae ag ah ai\n", "AA AB AD AE AG AH AI"),
    ("several", "A: aa, ab, ad\nB: ba, be\n", "AA AB AD BA BE"),
    ("several", "words = ['OWL', 'CAT']", "CAT OWL"),
    ("several", "words = set(['owl', 'cat'])", "CAT OWL"),
    ("several", "{'OWL', 'CAT', 'YAK'}", "CAT OWL YAK"),
    ("table", 'Word\tNote\nCAT\t"a pet\nalso\nslang"\nDOG\ta pet\n', "CAT DOG"),
    ("table", "word,valid\ncat,TRUE\nzzq,FALSE\ndog,TRUE\n", "CAT DOG"),
    ("table", "word,rude\ncat,FALSE\ndog,FALSE\n", "CAT DOG"),
    ("table", "cat,true\nzzq,false\ndog,true\n", "CAT DOG"),
    ("table", '# the "best\nword,note\ncat,a pet\n', "CAT"),
    ("tilework", "2 words of 3 tiles\n  ACT CAT\nyeet\nQI ZA\nsee me\n", "ACT CAT QI YEET ZA"),
    ("json", '{"cat": true, "zzq": false}', "CAT"),
    ("json", '{"word": {"0": "cat", "1": "dog"}, "score": {"0": 5, "1": 5}}', "CAT DOG"),
    ("json", '[["note", "word"], ["a pet", "cat"]]', "CAT"),
    ("json", '{"name":"club","version":2,"words":["cat","dog"]}', "CAT DOG"),
    ("json", '{"cat": {"kind": "noun"}, "dog": {"kind": "verb"}}', "CAT DOG"),
    ("json", '{"word": "cat"}\n{"word": "dog"}\n', "CAT DOG"),
]


@pytest.mark.parametrize(("form", "text", "expected"), FORMS)
def test_a_form_is_recognised_and_can_be_named(form, text, expected):
    assert (read(text).form, words(text), words(text, form=form)) == (form, expected, expected)


def test_headings_among_runs_of_words_are_dropped_and_reported():
    twos, threes = "aa ab ad ae ag ah ai al am an", "aah aal aas aba abs aby ace act add ado"
    report = read(f"Two letters\n{twos}\n\nThree letters\n{threes}\n")
    assert " ".join(report.lexicon) == f"{twos} {threes}".upper()
    assert [entry.line for entry in report.dropped[DropReason.TITLE].examples] == [1, 4]


def test_a_later_heading_in_the_same_case_is_dropped_even_when_the_form_is_named():
    report = read("AA AB\nAD\n\nTHREE LETTER WORDS\nAGE AGO AID\n", form="several")
    assert " ".join(report.lexicon) == "AA AB AD AGE AGO AID"
    assert [entry.line for entry in report.dropped[DropReason.TITLE].examples] == [4]


def test_definitions_that_begin_far_down_a_list_are_seen():
    text = "cat\n" * 3_000 + "big: large, huge\n" + "dog: a pet\n" * 3_000
    assert words(text) == "BIG CAT DOG"


# For each file, the words that each choice gives.
QUESTIONS = {
    "zebra, apple\ncat, yak\nowl, bee\n": {
        "--column 1": "CAT OWL ZEBRA",
        "--column 2": "APPLE BEE YAK",
        "--column all": "APPLE BEE CAT OWL YAK ZEBRA",
    },
    "English,French\ncat,chat\ndog,chien\n": {
        "--column English": "CAT DOG",
        "--column French": "CHAT CHIEN",
        "--column all": "CAT CHAT CHIEN DOG",
    },
    "Twos,Threes\nAA,AAH\n,AAL\n,AAS\n,ABA\n,ABS\n": {
        "--column 1": "AA",
        "--column 2": "AAH AAL AAS ABA ABS",
        "--column all": "AA AAH AAL AAS ABA ABS",
    },
    "9 OWL CAT\n8 YAK BEE\n": {
        "--form several": "BEE CAT OWL YAK",
        "--form first-word": "OWL YAK",
        "--column 3": "BEE CAT",
    },
    '[["cat", "a pet"], ["dog", "hound"]]': {
        "--column 1": "CAT DOG",
        "--column all": "CAT DOG HOUND",
    },
    "owl cat\nyak bee\nemu\n": {
        "--form several": "BEE CAT EMU OWL YAK",
        "--form first-word": "EMU OWL YAK",
        "--form lines": "EMU",
    },
    "owl, cat, hen\nyak, bee\n": {
        "--form several": "BEE CAT HEN OWL YAK",
        "--form first-word": "OWL YAK",
    },
    "Animals\nowl\ncat\n": {"--skip 1": "CAT OWL", "--skip 0": "ANIMALS CAT OWL"},
    "Pets\nowl\ncat\n\nYak\n": {"--skip 1": "CAT OWL YAK", "--skip 0": "CAT OWL PETS YAK"},
    "animals\n\nowl\ncat\n": {"--skip 1": "CAT OWL", "--skip 0": "ANIMALS CAT OWL"},
    "My list\nword\nowl\ncat\n": {"--skip 2": "CAT OWL", "--skip 1": "CAT OWL WORD"},
    "item,note\nowl,a bird\ncat,a pet\n": {"--skip 1": "CAT OWL", "--skip 0": "CAT ITEM OWL"},
    '{"name": "club", "data": ["cat", "dog"]}': {
        "--column data": "CAT DOG",
        "--column keys": "DATA NAME",
    },
    '{"pets": ["cat"], "birds": {"owl": 1}}': {
        "--column pets": "CAT",
        "--column birds": "OWL",
        "--column all": "CAT OWL",
        "--column keys": "BIRDS PETS",
    },
    '[{"en": "cat", "fr": "chat"}]': {"--column en": "CAT", "--column fr": "CHAT"},
    "3 words of 3 tiles\n  ACT CAT": {"--form tilework": "ACT CAT"},
}


@pytest.mark.parametrize(("text", "answers"), QUESTIONS.items())
def test_two_readings_are_refused_and_each_choice_settles_it(text, answers):
    with pytest.raises(AmbiguousList) as refusal:
        read(text)
    choices = refusal.value.choices
    assert {one.flag: words(text, **{one.option: one.value}) for one in choices} == answers
    assert all(flag in str(refusal.value) for flag in answers)
    assert "--" not in refusal.value.cause


def test_a_header_is_no_word_when_its_column_is_given_by_number():
    assert words("english,french\ncat,chat\ndog,chien\n", column="1") == "CAT DOG"


def test_every_line_with_content_is_kept_or_reported():
    report = read("Club list\n# mine\nid,word\n1,cat\n2,\n3,ad hoc\n4,dog\n5,cat\n6,emu\n")
    assert report.description == 'the column "word" of a table with commas'
    lines = {reason: [one.line for one in all.examples] for reason, all in report.dropped.items()}
    assert lines == {
        DropReason.TITLE: [1, 3],
        DropReason.COMMENT: [2],
        DropReason.EMPTY_CELL: [5],
        DropReason.NOT_A_WORD: [6],
        DropReason.REPEAT: [8],
    }


@pytest.mark.parametrize(("form", "text"), [row[:2] for row in FORMS if row[0] != "json"])
def test_no_line_loses_a_possible_word_unreported(form, text):
    entries = list(read_text(text, ReadOptions()).entries)
    for number, line in enumerate(text.splitlines(), 1):
        found = [entry for entry in entries if entry.line == number]
        lost = set(re.findall("[A-Za-z]{2,}", line)) - {entry.text for entry in found}
        is_in_a_cell = form == "table" and any(line.rstrip('"') in one.text for one in entries)
        is_syntax = lost <= {"true", "TRUE", "words", "of", "tiles"} and form in (
            "table",
            "tilework",
        )
        assert not lost or is_in_a_cell or is_syntax or any(one.dropped for one in found), line


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Word,Plural\nant,ants\n", '"ants" on line 2'),
        ("cat\ndog #emu\n", '"#emu" on line 2'),
        ('{"cat": "kitten"}', '"kitten"'),
        ('[{"word": "cat", "young": "kitten"}]', '"kitten"'),
    ],
)
def test_text_beside_the_words_is_in_the_report_and_the_summary(text, left_out):
    report = read(text)
    line = report.lines()[-1]
    assert (line.text, line.examples) == ("Left out text beside the words in 1 place", left_out)
    assert report.summary().endswith(f"; left out text beside the words, such as {left_out}.")


def test_all_takes_a_column_that_begins_far_down():
    assert words("word,more\n" + "cat,\n" * 1_100 + "dog,emu\n", column="all") == "CAT DOG EMU"


def test_a_field_is_taken_only_from_lines_that_have_the_usual_fields():
    report = read("AET TEA\nDGO DOG\nEMU EMU\nAKY YAK\nsee also these\n", column="2")
    assert list(report.lexicon) == ["DOG", "EMU", "TEA", "YAK"]
    assert report.dropped[DropReason.ODD_LINE].count == 1


@pytest.mark.parametrize(
    "text", ["9 OWL CAT\n8 YAK\n7 BEE\n", "CAT CATS a pet\nEEL a fish\nGNU an antelope\n"]
)
def test_a_first_line_of_several_words_is_not_called_a_title(text):
    dropped = read(text).dropped
    assert DropReason.PHRASE in dropped
    assert DropReason.TITLE not in dropped


def test_alphagrams_in_text_are_refused():
    sevens = [word for word in load_lexicon() if len(word) == 7][:50]
    with pytest.raises(BadInput, match="alphagrams"):
        read("\n".join(sorted("".join(sorted(word)) for word in sevens)))


@pytest.mark.parametrize("as_json", [[], ["--json"]])
@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("anagram tca", "ACT CAT"),
        ("anagram qi_", "QIS"),
        ("anagram --all tca", "ACT AT CAT TA"),
        ("anagram --pattern zo", "ZO"),
        ("word qi", "QI"),
        ("word qi catdog mice", "MICE QI"),
    ],
)
def test_our_own_output_reads_back(command, as_json, expected, capsys, tmp_path):
    (path := tmp_path / "few.txt").write_text("act\nat\ncat\nmice\nqi\nqis\nta\nzo\n")
    run([*command.split(), *as_json, "--lexicon", str(path)])
    assert words(capsys.readouterr().out) == expected


def test_our_own_output_reads_back_when_it_is_wrapped(capsys):
    run(["anagram", "--pattern", "__"])
    twos = [word for word in load_lexicon() if len(word) == 2]
    assert list(read(capsys.readouterr().out).lexicon) == twos


def test_a_file_given_to_a_command_is_reported_every_time_but_not_by_the_library(tmp_path, capsys):
    (path := tmp_path / "pets.txt").write_text("cat\nit's\ndog\n")
    for _ in ("parsed", "cached"):
        assert run(["word", "cat", "--json", "--lexicon", str(path)]) == 0
        assert capsys.readouterr().err == (
            'Word list "pets.txt": read as one word to a line; kept 2 words, '
            'dropped 1, such as "it\'s" on line 2 (not just letters).\n'
        )
    load_lexicon(path)
    assert capsys.readouterr() == ("", "")
