import gzip
import json
import random
from itertools import permutations, product

import pytest

from tilework.errors import BadInput
from tilework.text import clean
from tilework.words import load_lexicon, tile_set
from tilework.words.importing import content as list_content
from tilework.words.importing.entries import DropReason
from tilework.words.importing.reader import read_list

WORDS = ["APPLE", "CAFE", "DOG", "QI", "WORD", "ZEBRA"]
PLAIN = "apple\ncafé\ndog\nqi\nword\nzebra\n"


def each(template, before=""):
    rows = [template.format(w=w.lower(), W=w, n=n) for n, w in enumerate(WORDS, 1)]
    return before + "\n".join(rows) + "\n"


def read(content, language="english", **options):
    content = content.encode() if isinstance(content, str) else content
    return read_list(content, "list.txt", tile_set(language), **options)


def counts(imported):
    return {reason: dropped.count for reason, dropped in imported.dropped.items()}


SAME_LIST = {
    "plain": PLAIN,
    "any case": "Apple\nCAFE\ndog\nQi\nword\nZEBRA",
    "unsorted": "zebra\nword\napple\nqi\ndog\ncafe\n",
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "dos end of file": PLAIN + "\x1a",
    "double spaced": PLAIN.replace("\n", "\n\n"),
    "padded": each("  {w}\u00a0 \t"),
    "decomposed": PLAIN.replace("é", "e\u0301"),
    **{
        encoding: PLAIN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")
    },
    "gzip": gzip.compress(PLAIN.encode("utf-16")),
    "quoted": each('"{w}"'),
    "curly quotes": each("“{w}”").encode("cp1252"),
    "source code": each("  '{w}',"),
    "json": '["apple", "cafe", "dog",\n"qi", "word", "zebra"]',
    "json keys": json.dumps({word: ["a meaning"] for word in WORDS}),
    "json objects": json.dumps([{"id": 1, "Word": word} for word in WORDS], indent=2),
    "json wrapped": json.dumps({"name": "Club", "words": WORDS}),
    "comments": each("{w}  # fine", "# my words\n// more\n; and more\n"),
    "title": each("{w}", "My word list\n"),
    "title in capitals": each("{W}", "CLUB LIST 2024\n=====\n"),
    "one-word title": each("{w}", "ENABLE\n\n"),
    "heading": each("{w}", "word\n"),
    "heading over quotes": each('"{W}"', '"Words"\n'),
    "two title lines": each("{W}", "Club words\nExported on 3 May, 2024\n\n"),
    "numbered": each("{n}. {w}"),
    "bullets": each("- {w}"),
    "study marks": each("{W}#"),
    "frequencies": each("{w} {n}00"),
    "definitions": each("{W} some thing, or other [n -S]"),
    "lower-case definitions": each("{w} some thing"),
    "definitions under a title": each("{w} some thing", "My word list\n"),
    "colon": each("{w}: some thing"),
    "dash": each("{w} - some thing"),
    "a few definitions": "apple\ta fruit\ncafe\ndog (a pet)\nqi\nword\nzebra\n",
    "tabs under a title": each('{W}\t"some thing', "Club words (2019). With definitions.\n\n"),
    "tabs under a one-word title": each("{W}\tsome thing", "Values\t\n"),
    "tabs, the first without a definition": "APPLE\n" + each("{W}\tsome thing").split("\n", 1)[1],
    "one line": "apple, cafe, dog, qi, word, zebra",
    "runs": "apple cafe dog\nqi word zebra\n",
    "csv": each('{w},"some, thing"', "word,definition\n"),
    "csv without a header": each("{n},noun,{w}"),
    "csv, second column": each("{n},meaning{w},{w}", "#,Meaning,Word\n"),
    "csv, unknown header": each("{w},{n}", "item,count\n"),
    "csv, lines in a cell": each('{w},"some\nthing"', "word,note\n"),
    "semicolons under a title": each("{w};{n};", "Club list;;\n;;\nWord;Score;\n"),
    "excel's separator line": each("{w},{n}", "sep=,\nword,score\n"),
    "two header rows": each("{w},{n},a thing", "Details,,More\nword,score,meaning\n"),
    "total": each("{w},{n},a thing", "word,score,meaning\n") + "Total,21,\n",
}


@pytest.mark.parametrize("content", SAME_LIST.values(), ids=SAME_LIST)
def test_a_list_reads_the_same_however_it_was_saved(content):
    assert sorted(read(content).lexicon) == WORDS


@pytest.mark.parametrize("text", ["cat", "CAT\nDOG", "cat\n\ndog\n\nbird", "Dog\ncat\nEmu\n"])
def test_a_tiny_list_loses_nothing_to_guesses_about_titles(text):
    assert sorted(read(text).lexicon) == sorted(text.upper().split())


@pytest.mark.parametrize("column", ["2", "english"])
def test_a_column_can_be_chosen(column):
    imported = read("Rank,English,Word\n1,dog,chien\n2,cat,chat\n", column=column)
    assert list(imported.lexicon) == ["CAT", "DOG"]


def test_what_was_dropped_is_reported_with_lines():
    text = "My list\ncat\nCat\nit's\n'tis\nad hoc\na\nmisunderstandings\nłza\ncafé\ndog\nemu\nfox\n"
    imported = read(text)
    assert sorted(imported.lexicon) == ["CAFE", "CAT", "DOG", "EMU", "FOX"]
    assert imported.folded == 1
    assert counts(imported) == {
        DropReason.TITLE: 1,
        DropReason.PHRASE: 1,
        DropReason.NOT_A_WORD: 2,
        DropReason.NO_TILE: 1,
        DropReason.TOO_SHORT: 1,
        DropReason.TOO_LONG: 1,
        DropReason.REPEAT: 1,
    }
    assert [entry[:2] for entry in imported.dropped[DropReason.NOT_A_WORD].examples] == [
        (4, "it's"),
        (5, "'tis"),
    ]


def test_capitals_mark_names_only_in_a_spell_checkers_list():
    letters = "bcdfghjklmn"
    common = [a + b + c for a in letters for b in letters for c in letters]
    text = "\n".join([*common, "Paris", "NATO"])
    assert counts(read(text)) == {DropReason.NAME: 2}
    assert "PARIS" in read(text, keep_capitals=True).lexicon
    assert "PARIS" in read("bread\ncheese\nwine\nParis").lexicon


@pytest.mark.parametrize(
    ("language", "entries", "words"),
    [
        ("french", "été cœur garçon abat-jour Paris", "COEUR ETE GARCON"),
        ("german", "süß grün für neu alt rot Bär GmbH ADAC", "ALT BÄR FÜR GRÜN NEU ROT SÜSS"),
        ("spanish", "ñandú perro ch kilo", "PERRO ÑANDU"),
        ("dutch", "ĳs café auto's", "CAFE IJS"),
        ("italian", "città blu l'uomo jazz", "BLU CITTA"),
        ("polish", "żółć łza quiz", "ŁZA ŻÓŁĆ"),
        ("catalan", "col·legi any plaça què qatar ny", "ANY COL·LEGI PLAÇA QUE"),
    ],
)
def test_each_language_keeps_what_its_tiles_can_spell(language, entries, words):
    lexicon = read(entries.replace(" ", "\n"), language).lexicon
    assert sorted(lexicon) == words.split()
    assert not lexicon.tiers


def test_length_is_counted_in_tiles():
    assert list(read("achicharrarrarrar\nabcdefgabcdefgab", "spanish").lexicon) == [
        "ACHICHARRARRARRAR"
    ]


def test_english_words_take_our_tiers_and_offensiveness():
    lexicon = read("the\nqat\nzzxq\nshit\n").lexicon
    assert [lexicon.tier(word) for word in ("THE", "QAT", "ZZXQ")] == [10, 80, 80]
    assert lexicon.offensive == {"SHIT"}


REFUSED = {
    "holds no words": b"# nothing\n\n",
    "no words of 2 to 15": b"word,score,meaning\n",
    "no words of 2": b"id,word,score\n",
    "line 21 holds binary data": b"cat\ndog\n" * 10 + b"\0\1\2",
    "it is binary data": b"cat\ndog\n\0\1\2",
    "line 2 holds binary data": b"cat\n\x1b[31mdog\n",
    "too short to show its encoding; save it as UTF-8": "été".encode("utf-16-le"),
    "gzip file is cut short": gzip.compress(PLAIN.encode())[:-9],
    "gzip file is damaged": gzip.compress(PLAIN.encode())[:-8] + bytes(8),
    "line 6 is cut short or damaged; save it as UTF-8": PLAIN.encode("utf-16")[:-3],
    '"cafÃ" on line 7 are garbled': f"{each('{w}')}café".encode()[:-1],
    '"fÃªte" on line 2 are garbled': "apple\nfête\n".encode() + "thé\nzebra\n".encode("latin-1"),
    '"fÃªte" on line 7 are garbled': f"{PLAIN}fÃªte\n".encode(),
    '"cafŽ" on line 2 are garbled': PLAIN.encode("mac-roman"),
    "line 3 has a quote that is misplaced or never closed": b'cat,"a pet"\ndog,"a pet"\nemu,"a b',
    "JSON is cut short or damaged at line 2": b'["cat",\n"do',
    "JSON is not an array of words": b'["cat", {"a": 1}]',
    "Hunspell dictionary": b"3\nand\ncat/SM\nthe\n",
    "zip archive": b"PK\x03\x04....",
    "PDF": b"%PDF-1.7\n",
    'not words, such as ">ann" on line 2': b"#player1 ann\n>ann: AEHRSTW 8D WHEAT +30 30\n",
    'not words, such as "<html>" on line 1': b"<html>\n<body>\n<p>\nhello\n</html>\n",
    "or a phrase": b"Dear Ann and Bo\nwe had a fine time\nThe sun shone\nall day long\n",
    "cannot be spelt in English tiles": "кот\nпёс\n".encode(),
    "line 2 is longer than the limit": b"cat\n" + b"x" * 200_000,
}


@pytest.mark.parametrize(("cause", "content"), REFUSED.items(), ids=list(REFUSED))
def test_a_bad_file_is_refused_with_its_cause(cause, content):
    with pytest.raises(BadInput, match=f'^Cannot read the word list "list.txt": .*{cause}.*[.]$'):
        read(content)


def test_polish_in_an_old_encoding_is_refused_rather_than_misread():
    with pytest.raises(BadInput, match="not UTF-8, which Polish lists"):
        read("kot\nręka\nlas\n".encode("iso-8859-2"), "polish")


def test_accented_capitals_in_utf8_are_not_taken_for_latin1():
    text = "DÉBOÎTÉ ÉTOUPILLERAI RÉACCOUTUMANT ÉPROUVÉ ANIMALISÂT DÉMAILLOTERIEZ DÉSEMPRISONNAS"
    lexicon = read(f"{text} MODIQUEMENT".replace(" ", "\n"), "french").lexicon
    assert len(lexicon) == 8
    assert "DEBOITE" in lexicon


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_a_list_of_one_to_three_accented_words_is_read(encoding, ending):
    words = {"été": "ETE", "café": "CAFE", "pâté": "PATE", "élève": "ELEVE", "créée": "CREEE"}
    for size, case in product((1, 2, 3), (str.lower, str.upper)):
        for chosen in permutations(words, size):
            lexicon = read(case("\n".join(chosen) + ending).encode(encoding), "french").lexicon
            assert set(lexicon) == {words[word] for word in chosen}


@pytest.mark.parametrize("content", [b"dex\ncat\n", b"dex\r\ncat\r\n\x1a"])
def test_a_short_list_is_not_taken_for_binary_data(content):
    assert list(read(content).lexicon) == ["CAT", "DEX"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
def test_one_accent_deep_in_a_long_list_is_read(encoding):
    text = "chat\n" * 3_000 + "cœur\n" + "chien\n" * 7_000
    assert list(read(text.encode(encoding), "french").lexicon) == ["CHAT", "CHIEN", "COEUR"]


def test_limits_hold_even_inside_gzip(monkeypatch):
    monkeypatch.setattr(list_content, "MAX_BYTES", 2_000_000)
    monkeypatch.setattr(list_content, "MAX_LINES", 1_000)
    with pytest.raises(BadInput, match="larger than the limit of 2 MB"):
        read(gzip.compress(b"cat\n" * 600_000))
    with pytest.raises(BadInput, match="larger than the limit of 2 MB"):
        read(b"cat\n" * 600_000)
    with pytest.raises(BadInput, match="limit of 1,000 lines"):
        read(b"cat\n" * 1_001)


def test_a_mangled_list_is_read_or_refused_but_never_crashes():
    rng = random.Random(6)
    seeds = [text.encode() if isinstance(text, str) else text for text in SAME_LIST.values()]
    outcomes = set()
    for _ in range(1_500):
        content = bytearray(rng.choice(seeds))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(content) + 1)
            content[at : at + rng.randint(0, 30)] = rng.choices(b'\n\t",;#[ a1\xc3\0', k=2)
        try:
            lexicon = read(bytes(content), "catalan").lexicon
        except BadInput as error:
            assert str(error) == clean(str(error))
            outcomes.add("refused")
        else:
            assert all(word in lexicon for word in lexicon)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def test_a_foreign_list_with_english_tiles_is_pointed_out():
    english = [word for word in load_lexicon() if len(word) == 3][:300]
    foreign = [f"{word}ÉZ" for word in english]

    def doubts(words, language="english"):
        report = read("\n".join(words).encode(), language)
        flags = [choice.flag for line in report.lines() for choice in line.choices]
        return "--tiles french" in flags, "few of its words are English" in report.summary()

    assert doubts(foreign) == (True, True)
    assert doubts(english) == doubts(foreign, "french") == (False, False)


def test_a_list_too_small_for_a_game_is_pointed_out():
    assert "Too few words" in read(b"cat\ndog\n").lines()[2].text
