"""The position editor, in a browser."""

from driving import PHONE, press
from editing import Editor
from writing import kept

ALL_AT_ONCE = """cards => cards.forEach(
  (card) => document.querySelector(`[data-tap="put ${card}"]`).click())"""


def test_quick_taps_all_count_and_the_work_is_kept(app, visit):
    page = visit(f"{app}/?lang=en&edit=twenty-nine", PHONE)
    editor = Editor(page).build({"trick": "AS"}, start="ending", leader=4, shown="yes", bid=18)
    editor.tap("pick seat-1")
    page.evaluate(ALL_AT_ONCE, ["JH", "9H", "7S", "AS"])
    editor.wait()
    assert len(editor.defects) == 2
    editor.tap("take seat-1 AS")
    press(page, "lang-bn")
    page.get_by_text("সাজানো ঠিক আছে।").wait_for()
    page.reload()
    assert Editor(page).placed("seat-1") == "JH 9H 7S"
    page.locator(".st-key-edit-afresh button").click()
    page.locator(".editor .placed").first.wait_for(state="detached")
    kept(page, "teacher/wiped")
    page.reload()
    page.locator(".st-key-edit-back button").click()
    page.locator(".editor .placed").first.wait_for()
    editor.use("desk")
    page.locator('.pathshala-table [data-card="AS"]').first.wait_for()
