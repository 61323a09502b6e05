"""Files, links and records that are endless, damaged, or changed on their way to us."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from small_class import enrol, new_class

from engine import BadFile, fields, new_game
from engine.text_files import decode, read_toml
from engine.verdicts import MOST_DEFECTS_TOLD
from lessons.catalogue import course_files
from tutorial.commands.check import check, lesson_files
from tutorial.progress import files
from tutorial.teaching import links
from tutorial.teaching.materials import read_materials

SAMPLES = Path(__file__).parents[1] / "samples"
LESSON, PUZZLE, DEMO = (
    (SAMPLES / kind / "format-1.toml").read_text("utf-8")
    for kind in ("lessons", "puzzles", "demos")
)
SCENARIO = 'game = "continental"\n'
RECORD = (SAMPLES / "progress/format-1.json").read_text("utf-8")


def refusal(read, *arguments):
    with pytest.raises(BadFile) as caught:
        read(*arguments)
    assert caught.value.text("bn") != caught.value.text("en")
    return caught.value.text("en")


def showing(rows):
    return f'{SCENARIO}title.en = "x"\n[[step]]\nsay.en = "x"\nshow = {json.dumps(rows)}'


ENDLESS = {
    "dots between braces": (SCENARIO + "x = {" + "a." * 3000 + "a = 1}", "too deeply"),
    "dots after a quoted sign": (SCENARIO + '"#".' + "'a' . " * 3000 + "a = 1", "too deeply"),
    "dots within dots": (SCENARIO + f"x = {('{' + 'a.' * 40 + 'a = ') * 40}1{'}' * 40}", "deeply"),
    "a goal": (LESSON.replace("win-trick", "win-trick or " * 999), "10000 letters"),
    "accents": (LESSON.replace("Take", "a" + "\u0301\u0323" * 6000), "10000 letters"),
    "a key": (SCENARIO + "a" * 10_001 + " = 1", "10000 letters"),
    "rules": (LESSON.replace('"t.order"', '"x", ' * 2001), "“step[1].rules” has 2001 items"),
    "melds": (SCENARIO + f"table = {['1 set 2C 2C 2C'] * 2001}", "“table” has 2001 items"),
    "a row": (showing(["2C " * 2001]), "“step[1].show” has 2001 items"),
    "rows": (showing(["2C " * 50] * 50), "“step[1].show” has 2500 items"),
    "a number": (LESSON.replace('"play KC"', "0x" + "f" * 5000) + "x = 1", "x: This name"),
}


@pytest.mark.parametrize("what", ENDLESS)
def test_something_endless_is_refused(what):
    text, cause = ENDLESS[what]
    assert cause in refusal(read_materials, text)


def test_a_long_text_full_of_stops_is_not_endless():
    said = "Look. It is 9.5... " * 500
    (lesson,) = read_materials(LESSON.replace("Take this trick.", said))
    assert lesson.steps[0].say("en") == said.strip()


@pytest.mark.parametrize(
    "text",
    [
        SCENARIO + "".join(f"k{n} = 1\n" for n in range(300)),
        LESSON.replace('"t.order"', '"x", ' * 300),
    ],
    ids=["keys", "rules"],
)
def test_no_nearest_name_is_sought_for_a_defect_that_is_only_counted(text, monkeypatch):
    sought = []
    monkeypatch.setattr(fields, "nearest", lambda word, known: sought.append(word) or "x")
    assert refusal(read_materials, text).endswith("and 100 more.")
    assert len(sought) == MOST_DEFECTS_TOLD


MISTYPED = {
    "step: Its heading needs two brackets": LESSON.replace("[[step]]", "[step]"),
    "wrong: Its heading needs two brackets": LESSON.replace("[[step.wrong]]", "[step.wrong]"),
    "puzzle: Its heading needs two brackets": PUZZLE.replace("[[puzzle]]", "[puzzle]"),
    "The nearest known one is “puzzle”": PUZZLE.replace("[[puzzle]]", "[[Puzzles]]"),
    "The nearest known one is “demo”": DEMO.replace("[[demo", "[[demos"),
    "write a backslash twice": LESSON.replace("Take this", "Take \\ this"),
    "title.bn: The Bengali has turned into Latin letters": LESSON.replace(
        "নহলা", "নহলা".encode().decode("cp1252")
    ),
}


@pytest.mark.parametrize("cause", MISTYPED)
def test_a_slip_of_a_teacher_or_an_editor_is_named(cause):
    assert cause in refusal(read_materials, MISTYPED[cause])


def test_bengali_is_not_garbled_in_silence_by_one_ansi_letter():
    data = showing(["2C"]).encode() + '\nsay.bn = "নহলা"'.encode() + "\n# Zoë".encode("cp1252")
    assert "Latin letters" in refusal(read_materials, decode(data))


def test_check_counts_a_files_moves_together_as_the_app_does(tmp_path):
    step = '[[step]]\nsay.en = "x"\nscript = [' + '"1 pass", ' * 150 + "]\n"
    (file := tmp_path / "long.toml").write_text('game = "29"\ntitle.en = "x"\n' + step * 150)
    assert "22500 moves" in refusal(check, str(file), "en")


def test_check_finds_the_files_that_the_app_offers(tmp_path):
    offered = ["A.TOML", "b.toml.txt", "c.toml/d.toml"]
    for name in (*offered, "._b.toml", ".ipynb_checkpoints/b-checkpoint.toml", "notes.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert list(lesson_files([str(tmp_path)])) == [str(tmp_path / name) for name in offered]


ON_THE_WAY = {
    "quoted in a reply": lambda token: f"{token[:60]}\r\n> {token[60:]}",
    "broken by a web page": lambda token: f"{token[:30]}\u200b{token[30:60]}\u00ad{token[60:]}",
    "escaped twice": lambda token: quote(f"{token[:60]}\n {token[60:]}"),
    "escaped by a chat": lambda token: token.replace("_", "\\_"),
    "dashes joined by a phone": lambda token: token.replace("--", "—"),
}


@pytest.mark.parametrize("how", ON_THE_WAY)
def test_a_link_opens_as_it_arrives(how):
    cargoes = (links.Carried(f"{PUZZLE}# {number}") for number in range(5000))
    cargo = next(c for c in cargoes if "--" in (token := links.token(c)) and "_" in token)
    arrived = ON_THE_WAY[how](links.token(cargo))
    assert arrived != links.token(cargo) and links.read_token(arrived) == cargo


@pytest.mark.parametrize("whole", ["রুমি", "c.set"])
def test_a_record_with_half_a_character_is_damaged(whole):
    assert "damaged" in refusal(files.loads, RECORD.replace(whole, "\\ud83d"))
    assert files.loads(RECORD.replace(whole, "\\ud83d\\ude00")) != files.loads(RECORD)


def test_prose_is_not_held_to_the_limit_on_a_text():
    prose = "word " * 3000
    assert read_toml(f'say.en = "{prose}"', mend=False) == {"say": {"en": prose}}


def test_a_bengali_file_with_a_stray_byte_anywhere_is_refused():
    data = LESSON.encode()
    for at in range(0, len(data), 37):
        assert "not a text file" in refusal(decode, data[:at] + b"\xe9" + data[at:])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("আশা", "\u0985\u09beশা"),
        ("র\u200d্যানা", "র\u200c্যানা"),
        ("মিতা", "মিতা\u200c"),
        ("স্যুট", "স্\u200cযুট"),
    ],
)
def test_a_name_typed_on_another_keyboard_is_a_namesake(one, other):
    teacher = new_class()
    enrol(teacher, one)
    assert enrol(teacher, other).place()[0].namesake == 2


def test_a_move_is_read_through_a_joiner():
    assert str(new_game("twenty-nine", 1).read_move("১ bid ১৭\u200c")) == "1 bid 17"


@pytest.mark.parametrize("comment", ["J♠", "রিনা", "it’s"])
def test_english_with_one_other_sign_is_read_as_utf_8(comment):
    for path in course_files().values():
        lines = [line for line in path.read_text("utf-8").splitlines() if line.isascii()]
        text = "\n".join([*lines, f"# {comment}"])
        assert decode(text.encode()) == text
