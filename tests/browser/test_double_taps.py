"""A double tap acts once, whether or not the first half has been answered."""

import time

import pytest
from driving import PHONE, choose, settle
from playwright.sync_api import expect

GAP_SECONDS = 0.15


def halves(page, button):
    """Where and when. The events carry their own times, which a busy machine cannot stretch."""
    button.scroll_into_view_if_needed()
    box, now = button.bounding_box(), time.time()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for half in range(2):
        yield point, now + half * GAP_SECONDS
        settle(page)


def by_mouse(page, button):
    mouse = page.context.new_cdp_session(page)
    for count, (point, at) in enumerate(halves(page, button), 1):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "button": "left", "clickCount": count, "timestamp": at}
            mouse.send("Input.dispatchMouseEvent", click | point)


def by_touch(page, button):
    screen = page.context.new_cdp_session(page)
    for point, at in halves(page, button):
        # The browser makes its click some time after the finger has lifted.
        page.evaluate("clicked = false; addEventListener('click', () => { clicked = true }, true)")
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            screen.send("Input.dispatchTouchEvent", touch)
        page.wait_for_function("clicked")


def in_one_instant(page, button):
    button.evaluate("button => { button.click(); button.click() }")
    settle(page)


@pytest.mark.parametrize("tap_twice", [by_mouse, by_touch, in_one_instant])
def test_the_score_sheets_take_a_double_tap_as_one(visit, app, tap_twice):
    page = visit(f"{app}/?lang=en&referee=twenty-nine", PHONE, has_touch=True)
    totals = page.locator(".score-sheet tr").last

    def totals_after(name):
        tap_twice(page, page.get_by_role("button", name=name))
        expect(page.locator(".connection")).to_be_empty()
        return totals.locator("th").all_inner_texts()[1:]

    choose(page, "bidders", 0)
    choose(page, "outcome", "failed")
    assert totals_after("Put it on the sheet") == ["1 black", "0"]

    page.goto(f"{app}/?lang=en&referee=continental")
    for scores in (("5", "7", "9"), ("10", "20", "30")):
        for player, score in enumerate(scores, 1):
            page.get_by_role("textbox", name=f"Player {player}").fill(score)
        settle(page)
        page.wait_for_timeout(450)
        written = totals_after("Put it on the sheet")
    assert written == ["15", "27", "39", "0"]
    assert totals_after("Undo the last round") == ["5", "7", "9", "0"]
