"""A tap counts once, or the page says that it did not."""

import pytest
from driving import PATHSHALA, PHONE, Seat, choose, follow, free_port, press, serving
from playwright.sync_api import expect
from relay import Relay
from small_lessons import TWENTY_NINE

LESSON = "?lang=en&lesson=twenty-nine/first-hand"
# The server refuses a socket at a path that it does not know, as such a host would.
NO_ROUTE = """window.WebSocket = class extends WebSocket {
  constructor(address, ...rest) {
    super(String(address).replace("/visit", "/not-passed-on"), ...rest);
  }
}"""


def at_step(page, step):
    header = page.locator(".table[data-ready] .coach header")
    expect(header).to_contain_text(f"Step {step} of")


def notice_is(page, notice):
    expect(page.locator(".connection")).to_have_attribute("data-notice", notice)


def tap_next(page):
    page.locator('[data-do="next"]').click()


def test_a_tap_counts_once_whichever_way_the_connection_drops(visit, app):
    with Relay(app) as network:
        page = visit(f"{network.address}/{LESSON}", PHONE)
        Seat(page).press("next")
        network.loses_answers = True
        tap_next(page)
        assert network.has_lost_something.wait(60)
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
        page.locator(".bar .up").click()
        network.cut()
        network.mend()
        expect(page.locator("h1")).to_have_text("Twenty-Nine")
        page.go_back()
        at_step(page, 2)


def test_a_restarted_server_takes_the_waiting_tap_or_says_what_was_lost(visit):
    command, port = [*PATHSHALA, "--no-browser", "--port"], free_port()
    with serving(command, port) as app:
        waiting = visit(f"{app}/{LESSON}")
        Seat(waiting).press("next")
        asked = visit(f"{app}/?lang=bn&drill=twenty-nine/trick")
        Seat(asked)
        referee = visit(f"{app}/?lang=en&referee=twenty-nine")
        choose(referee, "bidders", 0)
        choose(referee, "outcome", "failed")
    notice_is(asked, "offline")
    expect(asked.locator(".connection")).to_contain_text("সংযোগ নেই")
    tap_next(waiting)
    referee.locator('[data-do="sheet-add"]').click()
    with serving(command, port):
        notice_is(asked, "begun-again")
        at_step(waiting, 3)
        expect(referee.locator(".score-sheet tr").last).to_have_text("Total1 black0")


def test_a_host_with_no_route_of_ours_serves_all_but_the_live_class(visit, app):
    def refuse_the_route(page):
        page.add_init_script(NO_ROUTE)

    page = visit(f"{app}/{LESSON}", PHONE, prepare=refuse_the_route)
    page.locator("#root").wait_for(state="attached")
    Seat(page).play_until(TWENTY_NINE, 9)
    stored = "JSON.parse(localStorage['pathshala.progress.1']).lessons['twenty-nine/first-hand']"
    assert page.evaluate(stored)["step"] == 8
    page.reload()
    at_step(page, 9)
    follow(page, "up", "up", "class=")
    expect(page.locator(".trouble")).to_contain_text("A live class is not available")
    page.go_back()
    follow(page, "teach=", "edit=")
    page.locator('[data-tap="put JH"]').click()
    expect(page.locator('.placed [data-card="JH"]')).to_be_visible()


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
    follow(page, "course=twenty-nine", "lesson=twenty-nine/first-hand")
    Seat(page).press("next")
    press(page, "lang-en")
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
    page.get_by_role("button", name="More options").click()
    page.locator('[data-do="share-all"]').click()
    expect(page.locator(".qr")).to_be_visible()
    page.go_back()
    expect(page.locator(".coach header")).to_have_text(place)


def test_back_finds_a_long_page_scrolled_as_it_was_left(visit, app):
    page = visit(f"{app}/?lang=en&rules=twenty-nine", PHONE)
    example = page.locator(".rule a").last
    example.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    example.click()
    Seat(page)
    assert page.evaluate("scrollY") == 0 < scrolled
    page.go_back()
    expect(page.locator("h1")).to_have_text("Twenty-Nine")
    assert page.evaluate("scrollY") == scrolled
