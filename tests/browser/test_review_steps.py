"""Stepping through a review, and the links from a cited rule."""

import pytest
from bare_table import BareSeat, playing
from driving import DESKTOP, FITS_THE_SCREEN, PHONE
from playwright.sync_api import expect
from pointing import read

import engine
from tutorial.play.reviewing import Reviewing
from tutorial.progress.keepers import Keeper

PLACES = """table => [...table.querySelectorAll(".control.step")].map((step) => {
  const { x, y } = step.getBoundingClientRect();
  return `${step.dataset.do} ${Math.round(x)} ${Math.round(y)}`;
}).join()"""


def reviewing(game):
    return Reviewing(game, 1, Keeper(), ())


@pytest.mark.parametrize(("lang", "size"), [("bn", PHONE), ("en", DESKTOP)])
def test_the_steps_stay_under_the_finger(visit, lang, size):
    blunder = engine.new_game(
        "continental",
        hands=["7H 7D 7S 9H 9D JK KD", "2C"],
        table=["2 set 4H 4D 4C", "2 set QH QD QC"],
        discard="9S",
        moves=["1 take", "1 discard JK"],
    )
    seat = BareSeat(visit, reviewing(blunder), lang, size=size)
    places = {read(seat.page, PLACES)}
    for _ in range(3):
        seat.press("forward")
        places.add(read(seat.page, PLACES))
        assert read(seat.page, FITS_THE_SCREEN) == []
    assert len(places) == 1 and places.pop().startswith("back")
    expect(seat.table.locator('[data-do="forward"]')).to_be_disabled()


def test_every_quick_tap_on_a_step_counts(visit):
    game = playing("twenty-nine", 4).game
    seat = BareSeat(visit, reviewing(game), size=PHONE, motion="no-preference")
    seat.answers, seat.taps = False, []
    seat.table.locator('[data-do="forward"]').click(click_count=5)
    seat.table.locator('[data-do="back"]').click(force=True)  # It is still drawn as a dead end.
    seat.answers = True
    seat.sitting.act(seat.taps[0])
    seat.show(seat.sitting)
    assert [tap["do"] for tap in seat.taps] == ["forward"] * 5 + ["back"]
    assert seat.sitting.game.moves == game.moves[:3]


def test_all_the_rules_leads_to_all_the_rules(visit):
    sitting = playing("twenty-nine", 2)
    sitting.rules_page = "?lang=en&rule="
    seat = BareSeat(visit, sitting)
    seat.table.locator(".feed .rule").last.click()
    link = seat.table.get_by_role("link", name="All the rules")
    assert link.get_attribute("href") == "?lang=en&rules=twenty-nine"
    one = seat.table.get_by_role("link", name="Try this rule").first
    assert one.get_attribute("href").startswith("?lang=en&rule=t.")
