"""A teacher's tasks, puzzles and lessons, from the form to the file and back."""

import re
import tomllib

import pytest

import engine
from engine import BadFile
from lessons.catalogue import course, course_files
from lessons.puzzles.catalogue import puzzles_of
from lessons.puzzles.reading import puzzles_from
from lessons.reading import loads, read_data
from tutorial.cli import main
from tutorial.learning.runner import Run
from tutorial.teaching import editable_files
from tutorial.teaching.lesson_draft import LessonDraft
from tutorial.teaching.write_form import Form
from tutorial.teaching.writing import Writing
from tutorial.voices import voice

AWKWARD = 'Say "no" \\n \\ “so” ১৬\n```\n<b>x</b> ![a](pic.png) = # 🙂'
FRESH = engine.new_game("twenty-nine", seed=1)
TRICK = engine.new_game(
    "twenty-nine",
    dealer=1,
    hands=["9C KC 7H 8H 7S 8S 7D 8D", "QC JS", "8C", "AC"],
    moves=[
        *("2 bid 16", "3 pass", "4 pass", "1 pass", "2 trump D"),
        *("2 play QC", "3 play 8C", "4 play AC"),
    ],
)
UNDRAWN = engine.new_game(
    "continental",
    round=2,
    hands=["8C 9C KD", "3D 3H"],
    discard="10C",
    table=["1 set 8H 8D 8S", "1 run 4C 5C 6C 7C"],
)
DRAWN = UNDRAWN.play("1 take")


def written(position, aim, **form):
    return Writing(position, Form(aim=aim, **form)).written()


def told(result):
    voice("bn").tell(result.problems)
    return voice("en").tell(result.problems)


def passes(text, tmp_path, *flags):
    (tmp_path / "own.toml").write_text(text, encoding="utf-8")
    return main(["check", *flags, str(tmp_path / "own.toml")]) == 0


@pytest.mark.parametrize(
    ("position", "is_puzzle", "names"),
    [
        (FRESH, False, "win-auction lowest-bid move allowed"),
        (FRESH, True, ""),
        (TRICK, True, "win-trick win-hand take"),
        (UNDRAWN, True, ""),
        (DRAWN, True, "close keep-at-most"),
    ],
)
def test_only_goals_that_make_sense_are_offered(position, is_puzzle, names):
    assert [aim.name for aim in Writing(position, Form(is_puzzle)).aims] == names.split()


@pytest.mark.parametrize(
    ("position", "aim", "moves", "rule"),
    [
        (FRESH, "win-auction", (), "t.auction"),
        (FRESH, "lowest-bid", (), "t.bid"),
        (TRICK, "win-trick", (), "t.trick"),
        (TRICK, "take", (), "t.points"),
        (TRICK, "playable", (), "t.follow"),
        (TRICK, "allowed", ("1 play 7H",), "t.follow"),
        (UNDRAWN, "close", (), "c.take"),
        (DRAWN, "keep-at-most", (), "c.add"),
        (DRAWN, "move", ("1 discard KD", "1 discard 9C"), "c.discard"),
    ],
)
def test_a_task_gets_its_script_and_its_rules(position, aim, moves, rule, tmp_path):
    file = written(position, aim, moves=moves).file
    assert passes(file, tmp_path)
    assert rule in loads(file).rules and loads(file).steps[0].scenario == position


def test_each_chosen_move_is_right_and_no_other():
    file = written(DRAWN, "move", moves=("1 discard KD", "1 discard 9C")).file
    run = Run.begin(loads(file))
    phases = [run.play(DRAWN.read_move(f"1 discard {card}")).phase for card in ("KD", "9C", "8C")]
    assert phases == ["right", "right", "wrong"]


def test_a_puzzle_needs_no_theme_and_one_hint_will_do(tmp_path):
    texts = {"hint.bn": "আটটি কোথায়?", "then.bn": "বাহ"}
    file = written(DRAWN, "close", is_puzzle=True, texts=texts).file
    assert passes(file, tmp_path, "--one-language") and not passes(file, tmp_path)
    step = puzzles_from(tomllib.loads(file))[0].lesson().steps[0]
    assert (step.hint("en"), step.then("en")) == tuple(texts.values())
    assert "K♦" in step.later_hints[0]("en")


def test_a_puzzle_that_needs_a_guess_is_sound_with_open_hands():
    listed = (each.read() for each in puzzles_of("twenty-nine").values() if "open" in each.keys)
    short = (p for p in listed if len(p.start.hands[0]) <= 3 and p.goal_text == "win-hand")
    start = next(
        p.start for p in short if "guess" in told(written(p.start, "win-hand", is_puzzle=True))
    )
    assert "open = true" in written(start, "win-hand", is_puzzle=True, open_hands=True).file


@pytest.mark.parametrize(
    ("position", "form", "problem"),
    [
        (TRICK, Form(aim="close"), "Choose a goal"),
        (TRICK, Form(aim="win-trick", texts={"say.bn": "??? ???"}), "question marks"),
        (TRICK, Form(aim="move", moves=("1 play JH",)), "Choose a move"),
        (TRICK, Form(aim="win-trick", texts={"hint.en": "J♠"}), "“Hint” names J♠"),
        (TRICK, Form(aim="win-trick", texts={"say.en": "9♣", "say.bn": "K♣"}), "same cards"),
        (TRICK, Form(aim="win-trick", texts={"title.en": "x" * 81}), "81 letters"),
        (TRICK.play("1 play KC"), Form(True, "win-hand"), "open the hands"),
        (engine.new_game("continental", hands=["2C 9D KS", "3D"]), Form(aim="close"), "No way"),
    ],
)
def test_a_problem_says_what_to_do(position, form, problem):
    result = Writing(position, form).written()
    assert problem in told(result) and not result.file


def test_a_puzzle_put_in_a_lesson_still_tells_its_goal():
    writing = Writing(DRAWN, Form(True, "close", texts={"say.en": "Look twice."}))
    say = loads(writing.as_task().written().file).steps[0].say
    assert say("en") == "Look twice. Close the round in this turn."


def test_awkward_text_comes_back_as_typed(tmp_path):
    form = Form(aim="win-trick").worded("say", "bn", AWKWARD)
    assert Form.loads(form.dumps()) == form
    task = Writing(TRICK, form).written().file
    draft = LessonDraft.blank("twenty-nine").titled("en", AWKWARD).with_task(task)
    again = LessonDraft.from_file(LessonDraft.unpacked("twenty-nine", draft.packed()).file)
    said = {"bn": f"{AWKWARD} এই পিঠটি নিশ্চিতভাবে দলের ঘরে আনুন।"}
    assert (again.data["title"], again.steps[0]["say"]) == ({"en": AWKWARD}, said)
    assert passes(again.file, tmp_path, "--one-language")


@pytest.mark.parametrize("kept", ["", "[", "[1]", '{"format": 2}'])
def test_damaged_work_gives_a_blank_page(kept):
    assert Form.loads(kept) == Form()
    assert LessonDraft.unpacked("continental", kept).is_blank


def test_every_built_in_lesson_keeps_its_keys():
    for name, path in course_files().items():
        text = path.read_text("utf-8")
        if len(tomllib.loads(text)["step"]) == len(course()[name].steps):
            assert tomllib.loads(LessonDraft.from_file(text).file) == tomllib.loads(text)


def test_a_lesson_with_a_step_for_other_tables_is_not_edited_by_the_wrong_numbers():
    steps = ('say.en = "A"', 'say.en = "B"\nonly_if = { reverse = true }', 'say.en = "C"')
    with pytest.raises(BadFile, match="only for other tables"):
        LessonDraft.from_file("\n[[step]]\n".join(['game = "29"\ntitle.en = "T"', *steps]))


def test_a_step_keeps_its_table_when_it_is_parted_from_the_one_before():
    draft = LessonDraft.from_file(course_files()["twenty-nine/first-hand"].read_text("utf-8"))
    index = next(n for n, step in enumerate(draft.steps) if n > 2 and "scenario" not in step)
    tables = draft.tables
    assert draft.without(index - 1).tables == tables[: index - 1] + tables[index:]
    assert draft.moved(index, 0).tables == [tables[index], *tables[:index], *tables[index + 1 :]]


def test_rewording_finds_a_key_however_it_is_spelled_and_keeps_the_rest():
    file = (
        written(TRICK, "win-trick").file.replace("say.", "Say.").replace(".en", ".EN")
        + 'hint.cards = "9C"\n'
    )
    draft = LessonDraft.from_file(file).reworded(0, "say", "en", "Go").reworded(0, "hint", "en", "")
    step = draft.lesson.steps[0]
    assert step.say("en") == "Go" and step.hint_cards
    with pytest.raises(engine.BadFile, match="needs something to say"):
        draft.reworded(0, "say", "en", "").reworded(0, "say", "bn", " ")
    with pytest.raises(engine.BadFile, match="150 KB"):
        draft.reworded(0, "say", "en", "x" * 160_000)


def test_a_file_that_is_no_lesson_is_named_as_that():
    with pytest.raises(engine.BadFile, match="not a lesson"):
        LessonDraft.from_file(TRICK.to_toml())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: re.sub(r'(?<=[ \[])"', "“", text).replace('"', "”"),
        lambda text: text.replace("seat = 1", "seat = ১").replace("\n", "\r\n\u200b"),
    ],
)
def test_a_word_processor_changes_no_text(spoil):
    form = Form(aim="win-trick", texts={"say.bn": "১৬ ডাক – “আছি” বললে it’s"})
    file = Writing(TRICK, form).written().file
    data = read_data(spoil(file))
    assert spoil(file) != file and data == tomllib.loads(file)


def test_a_file_saved_in_the_wrong_form_names_the_cause():
    file = written(TRICK, "win-trick").file
    with pytest.raises(engine.BadFile, match="saved as ANSI"):
        loads(file.encode("cp1252", "replace").decode("cp1252"))
    with pytest.raises(engine.BadFile, match="word processor"):
        loads("{\\rtf1\\ansi " + file + "}")


def test_a_list_of_tables_inside_a_table_is_written_inline():
    data = {"own": {"step": [{"say": {"en": "Look."}, "more": [{"a": 1}]}], "none": {}}}
    assert tomllib.loads(editable_files.dumps(data)) == data
