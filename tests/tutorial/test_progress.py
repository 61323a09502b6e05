import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import BadFile
from engine.text_files import decode
from tutorial.learning.activities import Studying
from tutorial.progress import files
from tutorial.progress.clashes import open_file
from tutorial.progress.keepers import FolderKeeper
from tutorial.progress.record import Place, Record, Sheet, Skill
from tutorial.progress.schedule import due_at, next_lesson, to_review
from tutorial.voices import voice

SAMPLE = (Path(__file__).parent.parent / "samples/progress/format-1.json").read_text("utf-8")
DAY = 86_400_000
seeded = settings(derandomize=True, max_examples=80, deadline=None)

names, times = st.sampled_from("abc"), st.integers(0, 50)
tries = st.lists(st.tuples(times, st.booleans()), max_size=15).map(tuple)
records = st.builds(
    Record,
    st.dictionaries(
        names,
        st.builds(Place, times, times, st.booleans(), st.integers(0, 3), st.tuples(times), times),
    ),
    st.dictionaries(names, tries.map(lambda made: Skill().merged(Skill(0, made)))),
    st.dictionaries(names, times),
    st.dictionaries(names, st.builds(Sheet, times, st.just(("রুমি",)), st.just(((0, 5),)))),
)


@seeded
@given(records, records)
def test_two_tabs_agree_whichever_writes_last(one, other):
    merged = one.merged(other)
    assert files.dumps(merged) == files.dumps(other.merged(one))
    assert files.loads(files.dumps(merged)) == merged == merged.merged(one)


@seeded
@given(records, records)
def test_importing_never_lowers_anything(own, imported):
    record = own.importing(imported)
    for source in (own, imported):
        for name, place in source.lessons.items():
            assert record.place(name).done >= place.done
            assert record.place(name).step >= place.step or own.place(name).done
        assert all(record.rules[rule].level >= skill.level for rule, skill in source.rules.items())
        assert all(record.tests[game] >= best for game, best in source.tests.items())
    for name, sheet in {**imported.sheets, **own.sheets}.items():
        assert record.sheet(name)[1:] == sheet[1:]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens_whole(encoding):
    assert files.loads(decode(SAMPLE.replace("\n", "\r\n").encode(encoding))) == Record(
        {"cards/reading": Place(5, 0, True), "continental/sets": Place(9, 4, False)},
        {"c.set": Skill(2, ((6, True), (7, True), (8, False)))},
        {"twenty-nine": 75},
        {"continental": Sheet(3, ("রুমি", ""), ((0, 35), (1, -10)))},
        {"continental/m1": Skill(1, ((4, True),))},
    )


UNREADABLE = {
    "is damaged": SAMPLE[:-40],
    "damaged": SAMPLE.replace('"step": 4', '"step": "four"'),
    "format 2": SAMPLE.replace('"format": 1', '"format": 2'),
    "not a progress file": 'game = "29"',
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_record_is_kept_and_reported(cause):
    keeper = FolderKeeper()
    keeper.folder.mkdir()
    keeper.path(1).write_text(UNREADABLE[cause], encoding="utf-8")
    keeper.keep(keeper.record.at_step("a", 3))
    assert keeper.path(1).read_text("utf-8") == UNREADABLE[cause]
    assert cause in keeper.troubles(voice("en"))[0]
    assert FolderKeeper().record.place("a").step == 3


@seeded
@given(st.data())
def test_a_changed_value_is_read_or_named_as_damage(data):
    record = part = json.loads(SAMPLE)
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not isinstance(part[key], dict | list) or data.draw(st.booleans()):
            break
        part = part[key]
    part[key] = data.draw(st.sampled_from([None, -1, 10**30, 1.5, "x", [], [[]], {}, {"a": 1}]))
    try:
        assert all(due_at(skill) >= 0 for skill in files.loads(json.dumps(record)).rules.values())
    except BadFile as error:
        assert error.text("bn")


def test_two_notebooks_do_not_wipe_each_other():
    one, other = FolderKeeper(), FolderKeeper()
    one.keep(one.record.at_step("a", 1))
    other.keep(other.record.at_step("b", 2))
    assert set(FolderKeeper().record.lessons) == {"a", "b"}


def test_a_stale_notebook_does_not_move_the_learner_back():
    ahead, stale = (Studying("twenty-nine/first-hand", FolderKeeper()) for _ in range(2))
    for sitting, action in [*[(ahead, "next")] * 3, (stale, "next"), (stale, "next")]:
        sitting.act({"serial": sitting.serial, "do": action})
    assert FolderKeeper().record.place(ahead.name).step == 3
    ahead.act({"serial": ahead.serial, "do": "back"})
    assert FolderKeeper().record.place(ahead.name).step == 2


def test_tries_from_a_fast_clock_do_not_outlast_new_ones():
    record = Record().answered(["r"], False, 900 * DAY).answered(["r"], True, DAY)
    assert to_review(record.rules, ["r"], DAY) == []


def test_a_folder_that_cannot_be_written_is_reported_and_the_lesson_goes_on():
    keeper = FolderKeeper()
    keeper.folder.touch()
    keeper.keep(keeper.record.at_step("a", 1))
    assert "cannot be saved" in keeper.troubles(voice("en"))[0]
    assert keeper.record.place("a").step == 1


def test_a_rule_comes_back_at_longer_and_longer_gaps():
    record, at, gaps = Record().answered(["r"], False, DAY), DAY, []
    for _ in range(4):
        gaps.append(due_at(record.rules["r"]) - at)
        at += gaps[-1]
        assert to_review(record.rules, ["r"], at) == ["r"]
        record = record.answered(["r"], True, at)
        assert to_review(record.rules, ["r"], at) == []
    assert gaps == sorted(set(gaps)) and gaps[0] < DAY <= gaps[1]


def test_the_next_lesson_is_the_one_left_half_way_or_the_first_not_done():
    record = Record().at_step("a", 0, done=True)
    assert next_lesson(record, "abc") == "b"
    assert next_lesson(record.at_step("c", 2), "abc") == "c"
    assert next_lesson(record, "a") is None


@seeded
@given(st.lists(st.integers(1, 400 * DAY), min_size=1, max_size=40))
def test_right_answers_never_bring_a_rule_nearer(waits):
    record, at = Record(), 0
    for _ in range(6):
        record = record.answered(["r"], True, at)
        at = due_at(record.rules["r"])
    at = record.rules["r"].tries[-1][0]
    for wait in [1] * 13 + waits:
        due, at = due_at(record.rules["r"]), at + wait
        record = files.loads(files.dumps(record.answered(["r"], True, at)))
        assert due_at(record.rules["r"]) >= due


def test_a_summary_of_earlier_tries_opens_whole():
    sample = Path(__file__).parent.parent / "samples/progress/format-1-earlier.json"
    skill = files.loads(sample.read_text("utf-8")).rules["t.follow"]
    assert due_at(skill) - skill.tries[-1][0] > 1000 * DAY


def sheet_of(*entries):
    return Record().with_sheet("continental", Sheet(0, ("", ""), entries))


@pytest.mark.parametrize("ours", [(), ((0, 5),)], ids=["blank", "its-beginning"])
def test_a_files_sheet_is_taken_where_ours_adds_nothing(ours):
    file = sheet_of((0, 5), (1, 9))
    record, opened = open_file(sheet_of(*ours), file)
    assert (record.sheet("continental").entries, opened.clashes) == (((0, 5), (1, 9)), ())


def test_where_both_hold_something_ours_stands_until_the_files_is_chosen():
    ours = sheet_of((0, 1)).with_draft("match/twenty-nine", "a").with_draft("test/continental", "b")
    file = sheet_of((0, 2)).with_draft("match/twenty-nine", "c").with_draft("test/continental", "d")
    record, opened = open_file(ours, file)
    assert (record, len(opened.clashes)) == (ours, 3)
    for clash in opened.clashes:
        record = clash.taken(record, opened.file)
    kept = ours.merged(record)
    assert kept.sheet("continental").entries == ((0, 2),)
    assert (kept.draft("match/twenty-nine"), kept.draft("test/continental")) == ("c", "d")


def test_an_old_miss_in_a_file_does_not_undo_what_was_learnt_since():
    record, at = Record(), 10 * DAY
    for number in range(18):
        record = record.answered(["r"], True, at)
        at = due_at(record.rules["r"]) if number < 5 else at + 1
    opened = record.importing(Record().answered(["r"], False, DAY))
    assert due_at(opened.rules["r"]) == due_at(record.rules["r"])


def test_a_lessons_own_moves_come_with_the_place_that_is_kept():
    ahead = Record().at_step("a", 9)
    behind = Record().at_step("a", 6).with_draft("line/a", "bid 20")
    assert ahead.importing(behind).draft("line/a") == behind.importing(ahead).draft("line/a") == ""
