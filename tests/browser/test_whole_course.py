import re

import pytest
from driving import FITS_THE_SCREEN, PHONE, Seat
from playwright.sync_api import expect
from pointing import read

from engine.catalogue import GAMES
from lessons import course
from lessons.catalogue import OPENING, lessons_of

LOOK = f"""table =>
  [table.querySelector(".coach header").textContent, ({FITS_THE_SCREEN})(table), table.innerText]"""


@pytest.mark.parametrize("part", [OPENING, *GAMES])
def test_every_lesson_is_finished_by_clicking_on_a_phone(visit, app, part):
    names, cramped = lessons_of(part), []
    page = visit(f"{app}/?lang=bn&lesson={names[0]}", PHONE)

    def look():
        step, misfits, text = read(page, LOOK)
        cramped.extend((page.url, step, misfit) for misfit in misfits)
        assert not re.search("[a-z]{2}", text)

    seat = Seat(page, look)
    for name in names:
        expect(page.locator(".coach h2")).to_have_text(course()[name].title("bn"))
        seat.play_until(course()[name])
        seat.table.locator("footer .main").click()
    expect(page).not_to_have_url(re.compile("lesson="))
    assert cramped == []
    page.goto(f"{app}/?lang=en&course={part if part in GAMES else 'continental'}")
    expect(page.locator('[class*="st-key-row-done"]')).to_have_count(len(names))
