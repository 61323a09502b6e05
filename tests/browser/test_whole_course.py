import re

import pytest
from driving import FITS_THE_SCREEN, PHONE, Seat
from playwright.sync_api import expect

from engine.catalogue import GAMES
from lessons import course
from lessons.catalogue import OPENING, lessons_of


@pytest.mark.parametrize("part", [OPENING, *GAMES])
def test_every_lesson_is_finished_by_clicking_on_a_phone(visit, app, part):
    names, cramped = lessons_of(part), []
    page = visit(f"{app}/?lang=bn&lesson={names[0]}", PHONE)

    def look():
        where = page.url, seat.table.locator(".step").text_content()
        cramped.extend((*where, part) for part in seat.table.evaluate(FITS_THE_SCREEN))
        assert not re.search("[a-z]{2}", seat.table.inner_text())

    seat = Seat(page, look)
    for name in names:
        expect(page.locator(".coach h2")).to_have_text(course()[name].title("bn"), timeout=30_000)
        seat.play_until(course()[name])
        seat.table.locator("footer .main").click()
    expect(page).not_to_have_url(re.compile("lesson="))
    assert cramped == []
    page.goto(f"{app}/?lang=en&course={part if part in GAMES else 'continental'}")
    expect(page.locator('[class*="st-key-row-done"]')).to_have_count(len(names), timeout=30_000)
