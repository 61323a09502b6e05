"""A tap counts once, or the page says that it did not."""

import re

import pytest
from driving import PATHSHALA, PHONE, Seat, free_port, serving
from playwright.sync_api import expect
from relay import Relay
from small_lessons import TWENTY_NINE

LESSON = "?lang=en&lesson=twenty-nine/first-hand"
SECONDS_30 = 30_000


def at_step(page, step):
    header = page.locator(".table[data-ready] .coach header")
    expect(header).to_contain_text(f"Step {step} of", timeout=SECONDS_30)


def notice_is(page, notice):
    expect(page.locator(".connection")).to_have_attribute("data-notice", notice, timeout=SECONDS_30)


def tap_next(page):
    page.locator('[data-do="next"]').click()


def test_a_tap_counts_once_whichever_way_the_connection_drops(visit, app):
    with Relay(app) as network:
        page = visit(f"{network.address}/{LESSON}", PHONE)
        Seat(page).press("next")
        network.loses_answers = True
        tap_next(page)
        page.wait_for_timeout(300)
        network.cut()
        network.mend()
        at_step(page, 3)

        network.cut()
        notice_is(page, "offline")
        page.locator('[data-do="back"]').click()
        notice_is(page, "tap-waits")
        network.mend()
        at_step(page, 2)
        notice_is(page, "")

        network.loses_requests = True
        page.locator(".st-key-up button").click()
        network.cut()
        network.mend()
        notice_is(page, "tap-lost")
        at_step(page, 2)


def test_a_restarted_server_takes_the_waiting_tap_or_says_what_was_lost(visit):
    command, port = [*PATHSHALA, "--no-browser", "--port"], free_port()
    with serving(command, port) as app:
        waiting = visit(f"{app}/{LESSON}")
        Seat(waiting).press("next")
        asked = visit(f"{app}/?lang=bn&drill=twenty-nine/trick")
        Seat(asked)
    notice_is(asked, "offline")
    expect(asked.locator(".connection")).to_contain_text("সংযোগ নেই")
    tap_next(waiting)
    with serving(command, port):
        notice_is(asked, "begun-again")
        at_step(waiting, 3)
        expect(waiting.get_by_test_id("stDialog")).to_have_count(0)


@pytest.mark.parametrize("query", ["", LESSON])
def test_a_device_without_the_bengali_font_is_sent_it(visit, app, query):
    def without_the_font(page):
        page.add_init_script("FontFace.prototype.load = () => Promise.reject()")

    page = visit(f"{app}/{query}", prepare=without_the_font)
    page.wait_for_function("[...document.fonts].some((face) => face.family.includes('Pathshala'))")


def test_back_keeps_the_language_and_a_bookmark_keeps_the_place(visit, app):
    page = visit(f"{app}/?lang=bn&match=twenty-nine")
    expect(page).to_have_url(f"{app}/?lang=bn&play=twenty-nine")
    assert page.evaluate("history.length") == 2  # With the blank page that a new tab starts at.
    page.locator(".st-key-course-twenty-nine button").click()
    page.locator(".st-key-start-twenty-nine button").click()
    Seat(page).press("next")
    page.get_by_role("button", name="English").click()
    at_step(page, 2)
    expect(page).to_have_title(f"{TWENTY_NINE.title('en')} · Tasher Pathshala")
    bookmark = page.url
    page.go_back()
    expect(page.locator("h1")).to_have_text("Twenty-Nine")
    expect(page).to_have_url(f"{app}/?lang=en&course=twenty-nine")
    page.go_forward()
    at_step(page, 2)
    later = page.context.new_page()
    later.goto(bookmark)
    Seat(later)
    assert "Step 2 of" in later.locator(".coach header").text_content()
    later.goto(app)
    expect(later).to_have_title("Tasher Pathshala")


def test_back_from_sharing_finds_the_projector_where_it_was(visit, app):
    page = visit(f"{app}/?lang=en&demo=t.follow")
    seat = Seat(page)
    seat.press("forward")
    place = page.locator(".coach header").text_content()
    page.get_by_role("button", name="Score sheet and settings").click()
    page.locator('[data-do="share-all"]').click()
    expect(page).to_have_url(re.compile("share="))
    page.go_back()
    expect(page.locator(".coach header")).to_have_text(place)
