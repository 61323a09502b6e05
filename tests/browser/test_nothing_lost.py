"""What is typed survives a reload, and a file holds what there was when its button was pressed."""

from playwright.sync_api import expect
from test_writing_page import holding
from writing import box, pick

import lessons
from lessons.puzzles.catalogue import puzzles, puzzles_of


def test_text_in_a_box_that_was_never_left_is_kept_and_downloaded(visit, app, tmp_path):
    puzzle = puzzles()[next(iter(puzzles_of("continental", "close")))].read()
    page = visit(f"{app}/?lang=en&write=continental", prepare=holding(puzzle.start))
    pick(page, "aim-close")
    box(page, "say", "en").press_sequentially("Half a wo")
    page.reload()
    expect(box(page, "say", "en")).to_have_value("Half a wo")
    page.locator(".st-key-write-add button").click()
    expect(page.locator(".written-step")).to_contain_text("Half a wo")
    for title in ("One", "Two", "Three"):
        box(page, "title", "en", "lesson").fill(title)
        with page.expect_download() as download:
            page.locator(".st-key-lesson-download button").click()
        download.value.save_as(file := tmp_path / "lesson.toml")
        assert lessons.load(file).title("en") == title
