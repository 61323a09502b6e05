"""Each reader, followed by all that the product does with an input that it accepts.

Each says whether the input was accepted. Whatever it raises is a fault.
"""

import json
from functools import lru_cache, wraps
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import engine
from benchmarks.fuzz.exchanges import fresh_server
from engine.catalogue import GAMES
from engine.text_files import decode
from engine.words import LANGUAGES
from lessons import Lesson, course
from lessons.puzzles.model import Puzzle
from tutorial.classroom.work import work_in
from tutorial.commands.check import check
from tutorial.commands.explain import explain
from tutorial.learning.activities import Studying, own_rules, summary
from tutorial.paper.exercises import exercises_of
from tutorial.play import mistakes
from tutorial.play.one_phone import PassingRound
from tutorial.play.playing import Playing
from tutorial.play.saving import SavedMatch, SavedOnOnePhone
from tutorial.progress import files, schedule
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record, now
from tutorial.teaching import links
from tutorial.teaching.drafts import (
    EditorSketch,
    LessonInProgress,
    PositionInHand,
    SharedFile,
    TaskForm,
)
from tutorial.teaching.editors import EDITORS
from tutorial.teaching.editors.sketch import read_sketch
from tutorial.teaching.lesson_draft import LessonDraft
from tutorial.teaching.materials import read_materials
from tutorial.teaching.opening import sit_down_to
from tutorial.teaching.write_form import Form
from tutorial.teaching.writing import Writing
from tutorial.visit.messages import BadMessage
from tutorial.voices import voice
from tutorial.web.teacher.edit_form import form

_SCRATCH = TemporaryDirectory(prefix="fuzz-input-")
_TAPS = ("hint", "hint", "hint", "next", "forward", "back")
_DRAFTS = (EditorSketch, PositionInHand, TaskForm, LessonInProgress, SharedFile)
_once = lru_cache(maxsize=256)


def _may_refuse(use):
    """Only with one of our own errors, which must word itself in both languages."""

    @wraps(use)
    def accepted(*arguments):
        try:
            use(*arguments)
        except (engine.BadFile, engine.IllegalMove) as error:
            worded = {error.text(lang).encode() for lang in LANGUAGES}
            assert len(worded) == len(LANGUAGES) and all(worded), worded
            return False
        return True

    return accepted


def _send(shown):
    """A page or a terminal takes only what UTF-8 can hold."""
    json.dumps(shown, ensure_ascii=False, allow_nan=False).encode()


def _draw(sitting, taps=()):
    for lang in LANGUAGES:
        _send(sitting.screen(lang))
    for tap in taps:
        sitting.act({"serial": sitting.serial, "do": tap})
        _send(sitting.screen(LANGUAGES[0]))


def _report(command, data):
    (path := Path(_SCRATCH.name) / "input.toml").write_bytes(data)
    report = command(str(path), LANGUAGES[len(data) % len(LANGUAGES)])
    _send([report.as_json(), report.as_text()])
    return report


@_may_refuse
def _open(text, seat=0):
    material = read_materials(text)[0]
    taps = _TAPS if isinstance(material, Lesson | Puzzle) else _TAPS[-2:]
    _draw(sit_down_to(material, seat, (), ()), taps)


@_once
@_may_refuse
def _share(text):
    cargo = links.carried(text)
    assert links.read_token(links.token(cargo)) == cargo


@_may_refuse
def scenario(data):
    game = _report(explain, data).replay.game
    assert engine.loads(game.to_toml()) == game == engine.loads(links.shortest_file(game))
    if _open(decode(data)):
        _draw_editor(game.name, EDITORS[game.name].sketch_of(game.history()[0]))


@_may_refuse
def lesson(data):
    """Or a file of puzzles or of demonstrations."""
    _report(check, data)
    text = decode(data)
    _open(text)
    # The rest prove it all over again, so they take turns.
    uses = (
        lambda: exercises_of(read_materials(text), LANGUAGES[0]),
        lambda: list(work_in(text)),
        lambda: _edit_lesson(LessonDraft.from_file(text)),
    )
    _may_refuse(uses[len(data) % len(uses)])()


@_may_refuse
def link(data):
    cargo = links.read_token(data.decode(errors="replace"))
    read_materials(cargo.text)
    if _open(cargo.text, cargo.seat):
        _share(cargo.text)


@_may_refuse
def progress(data):
    record, keeper = files.loads(decode(data)), Keeper()
    written = files.dumps(record)
    assert files.loads(written) == record
    keeper.absorb({1: written})
    keeper.keep(keeper.record.importing(record))
    _send([voice(LANGUAGES[0]).say(summary(record)), [s.names for s in record.sheets.values()]])
    for name in record.lessons.keys() & course().keys():
        _draw(Studying(name, keeper), ["next"])
    for game in GAMES:
        schedule.next_rule(record, own_rules(record, game), None, now(), Random(0))
        schedule.to_review(record.puzzles, record.puzzles, now())
        _continue_match(game, SavedMatch(game).text_in(record))
        _pass_round(game, SavedOnOnePhone(game).text_in(record))
        _retry(game, tuple(record.mistakes.items()))
        _open_drafts(game, *(kind(game).text_in(record) for kind in _DRAFTS))
    assert files.loads(files.dumps(keeper.record)) == keeper.record


def visit(data):
    """The envelopes of one connection, as `{"envelopes": [...]}`. Anything else is one envelope."""
    text = data.decode(errors="replace")
    try:
        envelopes = [json.dumps(envelope) for envelope in json.loads(text)["envelopes"]]
    except (KeyError, RecursionError, TypeError, ValueError):
        envelopes = [text]
    with fresh_server() as line:
        try:
            for envelope in envelopes:
                line.take(envelope)
        except BadMessage:
            return False
    return True


# A change leaves most of a record as it was, so each part is tried only when it is new.


@_once
@_may_refuse
def _pass_round(game, text):
    keeper = Keeper()
    SavedOnOnePhone(game).keep_text(keeper, text)
    if match := SavedOnOnePhone(game).of(keeper.record):
        _draw(PassingRound(match, keeper), ["nobody", "undo", "agree", "deal"])


@_once
@_may_refuse
def _continue_match(game, text):
    keeper = Keeper()
    SavedMatch(game).keep_text(keeper, text)
    if match := SavedMatch(game).of(keeper.record):
        playing = Playing(match, keeper)
        _draw(playing, ["undo", "save", "deal"])
        assert SavedMatch(game).of(keeper.record) == playing.match


@_once
def _retry(game, kept):
    record = Record(mistakes=dict(kept))
    if moment := mistakes.next_mistake(record, game):
        _draw(mistakes.Retrying(moment, Keeper(), ("on", summary(record))), ["hint"])


@_once
def _open_drafts(game, sketch, position, typed, lesson, shared):
    if sketch:
        _open_sketch(game, sketch)
    _write(position, typed)
    _open_lesson(game, lesson)
    _send(shared)
    _share(shared)


@_once
def _open_sketch(game, text):
    _draw_editor(game, read_sketch(text))


@_once
def _open_lesson(game, text):
    _edit_lesson(LessonDraft.unpacked(game, text))


def _draw_editor(game, sketch):
    editor = EDITORS[game](sketch)
    _send([form(editor, editor.outcome(), voice(LANGUAGES[0])), editor.tapped("again").dumps()])


@_once
@_may_refuse
def _write(position, text):
    typed = Form.loads(text)
    _send(typed.dumps())
    if (game := engine.loads(position)).to_move:
        written = Writing(game, typed).written()
        _send([written.file, *(voice(lang).tell(written.problems) for lang in LANGUAGES)])


def _edit_lesson(draft):
    _send([draft.file, draft.packed()])
    if draft.steps:
        _send([voice(lang).tell(draft.problems()) for lang in LANGUAGES])
        _may_refuse(draft.moved)(0, len(draft.steps) - 1)
        _may_refuse(draft.reworded)(0, "say", LANGUAGES[0], "…")
    _may_refuse(draft.titled)(LANGUAGES[0], "…")


READERS = {
    "scenario": scenario,
    "lesson": lesson,
    "link": link,
    "progress": progress,
    "visit": visit,
}
