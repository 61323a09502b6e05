"""A teacher's forms lose nothing to a reload or a restart, and take a double tap as one."""

import re
import sqlite3
from contextlib import closing

import pytest
from driving import PATHSHALA, free_port, press, serving
from editing import Editor
from playwright.sync_api import expect
from test_writing_page import holding
from touring import Tour
from writing import box, kept, pick, tap

import lessons
from lessons.puzzles.catalogue import puzzles, puzzles_of
from tutorial.pages.routes import new_visit
from tutorial.web.deeds import Deeds


def test_text_in_a_box_that_was_never_left_is_kept_and_downloaded(visit, app, tmp_path):
    puzzle = puzzles()[next(iter(puzzles_of("continental", "close")))].read()
    page = visit(f"{app}/?lang=en&write=continental", prepare=holding(puzzle.start))
    pick(page, "aim-close")
    kept(page, "aim")
    box(page, "say", "en").press_sequentially("Half a wo")
    page.reload()
    # The text comes back in a new box, and Streamlit keeps the old one until its run ends.
    expect(box(page, "say", "en").first).to_have_value("Half a wo")
    expect(box(page, "say", "en")).to_have_count(1)
    page.locator(".st-key-write-add button").click()
    expect(page.locator(".written-step")).to_contain_text("Half a wo")
    for title in ("One", "Two", "Three"):
        box(page, "title", "en", "lesson").fill(title)
        with page.expect_download() as download:
            page.locator(".st-key-lesson-download button").click()
        download.value.save_as(file := tmp_path / "lesson.toml")
        assert lessons.load(file).title("en") == title


def test_a_choice_is_sent_for_keeping_before_it_is_shown_or_proved(visit, app):
    puzzle, frames = puzzles()[next(iter(puzzles_of("continental", "close")))].read(), []

    def listen(page):
        holding(puzzle.start)(page)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))

    page = visit(f"{app}/?lang=en&write=continental", prepare=listen)
    Tour(page, None).wait_for(".st-key-write-add button")
    frames.clear()
    pick(page, "aim-close")
    heard = b"".join(frame for frame in frames if isinstance(frame, bytes))
    assert re.search(rb"aim\W+close", heard[: heard.index("✓".encode())].replace(b"aim-", b""))


def test_wishes_and_the_files_of_a_sheet_outlast_a_reload(visit, app, tmp_path):
    page = visit(f"{app}/?lang=en&edit=twenty-nine")
    page.get_by_text("Ask for a deal").click()
    tap(page, "wish-kind-SuitLength")
    page.get_by_role("radio", name="Player 3", exact=True).click()
    expect(page.locator(".wish")).to_contain_text("Player 3")
    first = page.locator(".wished-deal").inner_text()
    tap(page, "wish-again")
    expect(page.locator(".wished-deal")).not_to_have_text(first, use_inner_text=True)
    kept(page, "wish-seed")
    second = page.locator(".wished-deal").inner_text()
    page.reload()
    expect(page.locator(".wished-deal")).to_have_text(second, use_inner_text=True)

    page.locator('.tabs [href*="paper="]').click()
    page.locator('[class*="st-key-paper-kind"] button').nth(3).click()
    (file := tmp_path / "hand.toml").write_text("no such = thing")
    page.locator(".st-key-paper-file input").set_input_files(file)
    expect(page.locator(".trouble")).to_be_visible()
    puzzle = puzzles()[next(iter(puzzles_of("continental", "close")))].read()
    file.write_text(puzzle.start.to_toml(), "utf-8")
    page.locator(".st-key-paper-file input").set_input_files(file)
    kept(page, "teacher/paper")
    expect(page.locator(".trouble")).to_have_count(0)
    page.reload()
    expect(page.locator(".paper-preview")).to_be_visible()
    expect(page.locator(".st-key-forget")).to_be_visible()


def test_a_press_counts_again_only_once_its_result_is_drawn():
    deeds, done = Deeds(), []

    def press_it():
        deeds.on_press("make", lambda: done.append("press"))()
        deeds.do(new_visit())

    deeds.on_change(lambda: done.append("edit"))()
    press_it()
    press_it()
    assert done == ["edit", "press"]
    deeds.all_drawn()
    press_it()
    assert done == ["edit", "press", "press"]


@pytest.fixture
def own_server(tmp_path):
    command, port = [*PATHSHALA, "--no-browser", "--data", str(tmp_path), "--port"], free_port()
    return lambda: serving(command, port)


def test_forms_outlast_a_restart_and_a_double_tap_makes_one_class(visit, own_server, tmp_path):
    with own_server() as app:
        editor = Editor(visit(f"{app}/?lang=en&edit=continental"))
        editor.put("seat-1", "JH")
        kept(editor.page, "JH")
        page = visit(f"{app}/?lang=en&room=twenty-nine")
        name = page.locator(".st-key-class-name input")
        name.fill("Six B")
    expect(page.locator(".connection")).to_contain_text("No connection")
    with own_server(), closing(sqlite3.connect(":memory:")) as records:
        kept(page, "Six B")
        expect(name).to_have_value("Six B")
        page.locator(".st-key-start-class button").dblclick()
        expect(page.locator(".st-key-room-parts")).to_contain_text("Six B")
        records.execute("ATTACH ? AS kept", [str(tmp_path / "classes.sqlite3")])

        # While the records are held, the server is still busy with the first press.
        page.locator(".st-key-room-parts").get_by_text("Settings").click()
        name.fill("Seven A")
        records.execute("BEGIN IMMEDIATE")
        for _ in range(3):
            page.locator(".st-key-start-class button").press("Enter")
        records.rollback()
        expect(page.locator(".st-key-room-parts")).to_contain_text("Seven A")
        page.locator(".st-key-room-parts").get_by_text("Settings").click()
        expect(page.locator(".st-key-let-join")).to_be_visible()
        assert records.execute("SELECT name FROM classes").fetchall() == [("Six B",), ("Seven A",)]

        expect(editor.page.locator("html:not([data-cut-off]) .editor")).to_be_visible()
        press(editor.page, "lang-bn")
        editor.put("seat-1", "9H")
        assert editor.placed("seat-1") == "JH 9H"
        tap(page, "ask-delete")
        page.locator(".st-key-delete button").dblclick()
        expect(page.locator(".sound")).to_be_visible()
        assert records.execute("SELECT name FROM classes").fetchall() == [("Six B",)]


def test_the_room_says_so_where_no_news_can_come(visit, app):
    refuse = """WebSocket = class extends WebSocket {
      constructor(to, ...rest) { super(String(to).replace("/visit?", "/no-route?"), ...rest); }
    }"""
    address = f"{app}/?lang=en&room=continental"
    page = visit(address, prepare=lambda page: page.add_init_script(refuse))
    expect(page.locator(".trouble")).to_contain_text("not available")
    expect(page.locator(".announcer")).to_contain_text("not available")
    page.locator('.tabs [href*="write="]').click()
    page.wait_for_url("**/*write=*")
    page.go_back()
    expect(page.locator(".trouble")).to_contain_text("not available")
