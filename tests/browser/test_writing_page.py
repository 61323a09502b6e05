import json

from driving import PHONE, press
from playwright.sync_api import expect
from writing import box, kept, pick, share_as_puzzle

import lessons
from lessons.puzzles.catalogue import puzzles, puzzles_of
from tutorial.progress import files
from tutorial.progress.record import Record
from tutorial.teaching.drafts import PositionInHand

AWKWARD = 'Say "no" \\ <b>x</b> ![a](pic.png) 🙂'


def holding(position):
    """Prepares a page whose browser has this position in hand."""
    record = Record().with_draft(PositionInHand(position.name).name, position.to_toml())
    text = json.dumps(files.dumps(record))
    script = f'localStorage["pathshala.progress.1"] ??= {text}'
    return lambda page: page.add_init_script(script)


def test_a_lesson_is_written_kept_and_loaded_again(visit, app, tmp_path):
    puzzle = puzzles()[next(iter(puzzles_of("continental", "close")))].read()
    page = visit(f"{app}/?lang=bn&write=continental", PHONE, prepare=holding(puzzle.start))
    pick(page, "aim-close")
    box(page, "say", "en").fill(AWKWARD)
    press(page, "lang-en")
    kept(page, "pic.png")
    page.reload()
    expect(box(page, "say", "en")).to_have_value(AWKWARD)
    page.locator(".st-key-write-add button").click()
    expect(page.locator(".written-step")).to_contain_text(f"1. {AWKWARD}")
    # The old box stays in the page for a moment beside the new one.
    expect(box(page, "say", "en")).to_have_count(1)
    expect(box(page, "say", "en")).to_have_value("")

    box(page, "title", "en", "lesson").fill("Closing")
    stored = page.evaluate('localStorage["pathshala.progress.1"]')
    box(page, "title", "en", "lesson").blur()
    page.wait_for_function('was => localStorage["pathshala.progress.1"] != was', arg=stored)
    with page.expect_download() as download:
        page.locator(".st-key-lesson-download button").click()
    download.value.save_as(file := tmp_path / "lesson.toml")
    lesson = lessons.load(file)
    said = f"{AWKWARD} Close the round in this turn."
    assert (lesson.title("bn"), lesson.steps[0].say("en")) == ("Closing", said)

    page.locator(".st-key-lesson-1-reword button").click()
    page.locator(".st-key-lesson-1-remove button").click()
    expect(page.locator(".written-step")).to_have_count(0)
    page.locator(".st-key-lesson-upload input").set_input_files(file)
    page.locator(".st-key-lesson-replace button").click()
    expect(page.locator(".written-step")).to_have_count(1)

    share_as_puzzle(page, "close", title="Typed last")
    page.wait_for_function('localStorage["pathshala.progress.1"].match(/title.en = ..Typed last/)')
