import pytest
from driving import FITS_THE_SCREEN, PHONE, Seat
from playwright.sync_api import expect

from lessons.puzzles.catalogue import puzzles, puzzles_of

TWENTY_NINE = puzzles_of("twenty-nine")
CHOSEN = {
    "open": next(name for name, listed in TWENTY_NINE.items() if "open" in listed.keys),
    "unseen": next(name for name, listed in TWENTY_NINE.items() if "open" not in listed.keys),
    "continental": next(iter(puzzles_of("continental", "win-joker"))),
}


@pytest.mark.parametrize("kind", CHOSEN)
def test_a_puzzle_is_failed_retried_and_solved(visit, app, kind):
    name = CHOSEN[kind]
    puzzle = puzzles()[name].read()
    seat = Seat(visit(f"{app}/?lang=bn&puzzle={name}", PHONE))
    assert seat.table.evaluate(FITS_THE_SCREEN) == []
    if kind == "unseen":
        assert seat.table.locator(".seat [data-card]").count() == 0
    seat.make(puzzle.tempting)
    assert seat.phase == "wrong"
    seat.press("retry")
    for _, move in puzzle.prover.decisions():
        seat.make(move)
    assert seat.phase == "right" and puzzle.idea("bn") in seat.said
    seat.table.locator('[data-do="on"]').click()
    expect(seat.table).to_have_attribute("data-phase", "task")
    assert name.split("/")[1] not in seat.page.url
    seat.page.locator(".st-key-up button").click()
    seat.page.locator(".st-key-missed button").click()
    expect(seat.page.locator(".coach h2")).to_have_text(puzzle.title("bn"))
