"""The whole app, gone through by its messages alone."""

import logging
from dataclasses import replace
from pathlib import Path

import pytest
from small_lessons import TWENTY_NINE, main_line
from tab import Tab, next_tap

from engine.catalogue import GAMES
from engine.words import LANGUAGES
from lessons.catalogue import OPENING
from lessons.puzzles.catalogue import puzzles
from tutorial.learning.activities import Studying, lesson_for, route_for
from tutorial.learning.journey import deeper_for, short_route_for
from tutorial.learning.runner import Phase
from tutorial.pages.routes import FORMS, routes
from tutorial.progress import files
from tutorial.progress.record import Record, Sheet

SAMPLES = Path(__file__).parents[1] / "samples"
LESSON = "lang=en&lesson=twenty-nine/first-hand"


@pytest.fixture(autouse=True)
def failures(caplog):
    """A page that fails only apologises, so its log is watched."""
    yield caplog
    assert [r.exc_text for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.mark.parametrize(
    ("part", "lang", "table"),
    [
        (OPENING, "bn", ""),
        ("twenty-nine", "en", ""),
        ("twenty-nine", "bn", "preset=bangladesh&reverse=true"),
        ("continental", "bn", ""),
        ("continental", "en", "preset=spanish&card_values=flat&joker_limit=one"),
    ],
)
def test_the_whole_course_is_walked_from_lesson_to_lesson(part, lang, table):
    tab = Tab(f"lang={lang}&table={part}&{table}").press("adopt") if table else Tab(f"lang={lang}")
    ways = (short_route_for, deeper_for) if part in GAMES else (route_for,)
    for names in [way(tab.record, part) for way in ways]:
        tab.go(f"lang={lang}&lesson={names[0]}")
        for name in names:
            assert tab.address == f"lang={lang}&lesson={name}"
            for run in main_line(lesson_for(tab.record, name)):
                assert tab.table["phase"] == run.phase
                tab.tap(*(("on", "") if run.phase is Phase.END else next_tap(run)))
            assert tab.record.place(name).stars == 3
        assert tab.page["page"] == (f"test/{part}" if part in GAMES else "/")
    assert all(tab.record.place(name).done for name in route_for(tab.record, part))
    assert all(right for skill in tab.record.rules.values() for _, right in skill.tries)
    assert tab.notices == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_link_of_every_page_leads_to_a_page_with_one_heading_or_a_table(lang):
    tab, unvisited, seen, reached = Tab(f"lang={lang}"), [""], {""}, set()
    while unvisited:
        tab.go(f"lang={lang}&{unvisited.pop()}")
        headings = [block for block in tab.blocks if block.get("level") == 1]
        assert len(headings) == 1 or [block["kind"] for block in tab.blocks] == ["table"]
        assert not any("trouble" in block.get("style", "") for block in tab.blocks)
        assert tab.page["isAForm"] == (tab.page["page"].partition("/")[0] in FORMS)
        reached.add(tab.page["page"].partition("/")[0])
        links = {
            block["to"]
            for block in (*tab.blocks, tab.page["up"])
            if block["kind"] in ("link", "stop")
        }
        unvisited += links - seen
        seen |= links
    only_by_a_deed = {"match", "review", "mistakes", "desk", "open", "own", "attempt", "share"}
    only_by_a_deed |= {"one-phone", "tables", "replay"}
    assert reached == {"", *routes()} - only_by_a_deed


def test_an_unknown_address_says_so_and_one_with_nothing_to_show_is_no_step():
    assert "no page at that address" in Tab("lang=en&lesson=nonsense").text
    tab = Tab("lang=en&match=continental")
    assert tab.history == ["lang=en&play=continental"]


def test_a_language_outlasts_back_and_is_remembered_and_restarts_nothing():
    tab = Tab("lang=bn").go("lang=bn&lesson=twenty-nine/first-hand").tap("next")
    tab.send(kind="speak", lang="en")
    assert (tab.table["step"], len(tab.history)) == ("Step 2 of 15", 2)
    assert tab.back().address == "lang=en"
    assert Tab("", tab.record).page["lang"] == "en"
    assert Tab("lang=bn", tab.record).page["lang"] == "bn"


def test_a_search_is_kept_in_the_address_and_is_no_step():
    tab = Tab("lang=en&rules=twenty-nine").press("search", "7th card")
    assert tab.history == ["lang=en&rules=twenty-nine&q=7th+card"]
    assert next(b["rule"] for b in tab.reload().blocks if b.get("rule")) == "t.seventh"


def test_a_tap_or_a_press_that_its_page_has_outlived_is_not_made_and_the_person_is_told():
    tab = Tab(LESSON)
    serial = tab.table["serial"]
    tab.tap("next").send(kind="tap", serial=serial, mark=0, do="next", value="")
    assert tab.press("sheet-undo").table["step"] == "Step 2 of 15"
    assert tab.notices == ["tap-void", "tap-void"]


def test_a_failing_table_apologises_once_and_opens_again(failures, monkeypatch):
    tab = Tab(LESSON).tap("next")
    with monkeypatch.context() as broken:
        broken.setattr(Studying, "_screen", lambda self, lang: 1 / 0)
        tab.tap("next")
    assert [block["text"][:20] for block in tab.blocks] == ["Something went wrong"]
    assert len(failures.records) == 1
    failures.clear()
    assert tab.reload().table["step"] == "Step 2 of 15"


def test_a_tap_carries_no_more_for_a_learner_with_a_long_record():
    veteran = Record()
    for name in puzzles():
        veteran = veteran.puzzled(name, True, 1)
    assert len(files.dumps(veteran)) > 30_000
    sizes = []
    for record in (None, veteran):
        tab = Tab(LESSON, record)
        for run in list(main_line(TWENTY_NINE))[:8]:
            tab.tap(*next_tap(run))
        sizes.append(len(tab.sent) + len(tab.received))
    assert abs(sizes[1] - sizes[0]) < 50


def test_what_another_tab_has_stored_is_merged_and_only_the_difference_goes_back():
    tab = Tab("lang=en&course=twenty-nine", Record().at_step("twenty-nine/first-hand", 0, True))
    theirs = Record().at_step("twenty-nine/first-hand", 3).at_step("twenty-nine/pair", 0, True)
    tab.stored["lessons"] |= files.as_data(theirs)["lessons"]
    tab.send(kind="stored", slots={"1": files.dumps(theirs)}, cannotSave=False)
    assert sum(block.get("stars", 0) for block in tab.blocks) == 2
    assert 'twenty-nine/pair":' not in tab.received
    assert tab.record.place("twenty-nine/first-hand").done


def test_a_mistake_that_leaves_the_queue_leaves_the_browser():
    sample = files.loads((SAMPLES / "progress/format-1-games.json").read_text("utf-8"))
    mistake = next(iter(sample.mistakes.values()))
    old, new = ({f"{n}": mistake._replace(at=n) for n in range(at, at + 30)} for at in (0, 30))
    tab = Tab("page=progress", Record(mistakes=old))
    tab.upload("import", files.dumps(Record(mistakes=new)).encode())
    assert tab.stored["mistakes"].keys() == new.keys()


def test_a_progress_file_is_saved_and_opened_with_a_choice_where_both_hold_a_sheet():
    ours, theirs = (Record().with_sheet("continental", Sheet(0, (), ((0, n),))) for n in (5, 9))
    file = Tab("page=progress", theirs.with_draft("secret/pupil", "key")).press("export").saved_file
    assert replace(files.loads(file.decode()), sheets={}) == Record()
    tab = Tab("lang=en&page=progress", ours)
    assert "has not been changed" in tab.upload("import", b"hello").page["remark"]["text"]
    assert tab.upload("import", file).record.sheet("continental").entries == ((0, 5),)
    assert tab.press("take-sheet-continental").record.sheet("continental").entries == ((0, 9),)


def test_a_failed_puzzle_is_listed_as_missed_until_it_is_solved():
    name = "continental/m11"
    tab = Tab(f"lang=en&puzzle={name}&level=2").tap("move", "1 discard 8C").tap("on")
    assert name not in tab.address and tab.address.endswith("level=2")
    tab.go("lang=en&puzzles=continental").follow("Try a missed one again (1)")
    for run in list(main_line(puzzles()[name].read().lesson()))[:-2]:
        tab.tap(*next_tap(run))
    assert "missed one" not in tab.back().text


def test_a_missed_rule_waits_on_the_practice_page():
    tab = Tab("lang=en&rule=t.points").tap("answer", "99").go("lang=en&practice=twenty-nine")
    assert [row[0] for row in tab.block("mastery")["rows"] if row[2]] == ["t.points"]
    assert tab.follow("Review 1 rule").table["question"]["form"] == "number"


def test_an_empty_queue_of_mistakes_leads_to_a_game():
    assert Tab("lang=en&mistakes=continental").tap("play").address == "lang=en&play=continental"
