"""A teacher's unfinished work, as a release left it in the browser, opens whole."""

from pathlib import Path

import pytest

import engine
from engine.cards import written
from engine.catalogue import GAMES
from tutorial.packing import pack
from tutorial.progress import files
from tutorial.teaching.editors import EDITORS
from tutorial.teaching.editors.sketch import read_sketch
from tutorial.teaching.lesson_draft import LessonDraft
from tutorial.teaching.materials import read_materials
from tutorial.teaching.opening import as_a_lesson
from tutorial.teaching.write_form import Form

SAMPLE = Path(__file__).parents[1] / "samples/progress/format-1-drafts.json"
RECORD = files.loads(SAMPLE.read_text("utf-8"))
TEXTS = {
    "title.bn": "শেষ চাল",
    "title.en": "The last move",
    "say.bn": "ভেবে দেখুন – “কোন তাস” আগে?",
    "say.en": 'Think: which card goes "first"?',
    "hint.bn": "১টি পথই আছে।",
}
PLACED = {
    "twenty-nine": {"seat-1": "JH 7C", "seat-2": "9H AC", "seat-3": "8H KC", "seat-4": "AH QC"},
    "continental": {
        "seat-1": "8C 9C KD",
        "seat-2": "3D JK",
        "set-1-1": "8H 8D 8S",
        "run-1-2": "4C 5C 6C 7C",
        "pile": "10C",
        "stock": "2H",
    },
}
SETTINGS = {
    "twenty-nine": {"start": "ending", "bid": "18", "trump": "S", "shown": "yes", "sixes-1": "2"},
    "continental": {"players": "2", "round": "2", "has_card": "no"},
}
HOUSE_RULES = {"twenty-nine": {"redouble": True}, "continental": {"joker_swap": "runs"}}

each_game = pytest.mark.parametrize("game", PLACED)


def kept(name, game):
    return RECORD.draft(f"teacher/{name}/{game}")


@each_game
def test_the_editor_has_every_card_and_setting(game):
    editor = EDITORS[game](read_sketch(kept("sketch", game)))
    placed = {place.name: written(editor.cards(place.name)) for place in editor.places()}
    assert {name: cards for name, cards in placed.items() if cards} == PLACED[game]
    assert editor.values().items() >= SETTINGS[game].items()
    assert editor.options(GAMES[game].house_rules).changed() == HOUSE_RULES[game]
    assert editor.at == list(PLACED[game])[-1]
    assert set(written(editor.outcome().position.hands[0]).split()) >= set(placed["seat-1"].split())


@pytest.mark.parametrize(
    ("game", "hand"), [("twenty-nine", {"JH", "7H", "7C"}), ("continental", {"8C", "9C", "KD"})]
)
def test_the_position_in_hand_is_the_same(game, hand):
    position = engine.loads(kept("position", game))
    assert (position.to_move, set(map(str, position.hands[0]))) == (1, hand)
    assert position.state.table.options.changed() == HOUSE_RULES[game]


def test_the_writers_form_has_every_choice_and_text():
    assert Form.loads(kept("form", "twenty-nine")) == Form(True, "take", 21, (), True, TEXTS)
    assert Form.loads(kept("form", "continental")) == Form(
        aim="move", moves=("1 take",), texts=TEXTS
    )


@each_game
def test_the_lesson_in_progress_has_every_step_and_text(game):
    draft = LessonDraft.unpacked(game, kept("lesson", game))
    task, question = draft.lesson.steps
    assert draft.lesson.title.by_language == {"bn": "আমার পাঠ", "en": "My lesson"}
    assert task.say("bn") == f"{TEXTS['title.bn']}: {TEXTS['say.bn']}" and task.goal
    assert question.say("en") == TEXTS["say.en"] and question.ask
    assert task.hint("bn") == question.hint("bn") == TEXTS["hint.bn"]
    assert draft.tables == [engine.loads(kept("position", game))] * 2
    assert draft.problems() == ()


@each_game
def test_the_file_being_shared_can_be_played(game):
    (material,) = read_materials(kept("shared", game))
    lesson = as_a_lesson(material)
    assert lesson.title("bn") == TEXTS["title.bn"]
    assert lesson.steps[0].scenario == engine.loads(kept("position", game))


def test_the_record_is_written_back_with_every_draft():
    assert len(RECORD.drafts) == 10
    assert files.loads(files.dumps(RECORD)) == RECORD


def test_a_damaged_draft_opens_blank():
    mixed = pack('step = [{ say.en = "x" }, []]')
    assert LessonDraft.unpacked("continental", mixed).is_blank
    assert Form.loads(kept("form", "continental").replace("Think", "\\ud83d")) == Form()
