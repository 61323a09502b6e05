import json
from pathlib import Path

import pytest
from driving import Seat, follow, upload
from playwright.sync_api import expect
from small_lessons import CONTINENTAL, TWENTY_NINE

SAMPLE = Path(__file__).parent.parent / "samples/progress/format-1.json"
SLOT = "pathshala.progress.1"


def saved_step(page, lesson, step, slot=SLOT):
    stored = f"JSON.parse(localStorage['{slot}'] ?? 'null')?.lessons['{lesson}']?.step"
    page.wait_for_function(f"() => {stored} === {step - 1}")


def test_two_tabs_do_not_wipe_each_other(visit, app):
    one = visit(f"{app}/?lesson=twenty-nine/first-hand")
    other = one.context.new_page()
    other.goto(f"{app}/?lesson=continental/first-hand")
    seats = {TWENTY_NINE.game: Seat(one), CONTINENTAL.game: Seat(other)}
    for _ in range(2):
        for seat in seats.values():
            seat.press("next")
    for page in (one, other):
        saved_step(page, "twenty-nine/first-hand", 3)
        saved_step(page, "continental/first-hand", 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE.read_text("utf-8")[:90], "is damaged"),
        (json.dumps({"kind": "tasher-pathshala-progress", "format": 7}), "in format 7"),
    ],
    ids=["damaged", "newer"],
)
def test_an_unreadable_record_is_kept_and_reported(visit, app, text, cause):
    def plant(page):
        page.add_init_script(f"localStorage['{SLOT}'] ??= {json.dumps(text)}")

    page = visit(f"{app}/?lang=en", prepare=plant)
    expect(page.locator(".trouble")).to_contain_text(cause)
    follow(page, "course=continental", "lesson=continental/first-hand")
    Seat(page).press("next")
    saved_step(page, "continental/first-hand", 2, slot="pathshala.progress.2")
    assert page.evaluate(f"localStorage['{SLOT}']") == text


def test_progress_goes_to_another_device_as_a_file(visit, app, tmp_path):
    phone = visit(f"{app}/?lang=en&page=progress")
    upload(phone, "import", __file__)
    expect(phone.locator(".trouble")).to_contain_text("has not been changed")
    upload(phone, "import", SAMPLE)
    expect(phone.get_by_text("Lessons done: 1 of")).to_be_visible()
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Save to a file").click()
    download.value.save_as(tmp_path / "progress.json")
    laptop = visit(f"{app}/?lang=en&page=progress")
    upload(laptop, "import", tmp_path / "progress.json")
    saved_step(laptop, "continental/sets", 5)
