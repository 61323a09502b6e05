import json
import re

import pytest
from bare_table import BareSeat
from driving import DESKTOP, FITS_THE_SCREEN, PHONE, Seat, follow, press
from playwright.sync_api import expect
from small_lessons import CONTINENTAL, TWENTY_NINE, at_step, main_line

from engine.cards import DECK, JOKER
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.scripts import seen_cards

FIRST_HANDS = {"twenty-nine": TWENTY_NINE, "continental": CONTINENTAL}


def lesson_at(visit, app, game, lang="en", **how):
    return Seat(visit(f"{app}/?lang={lang}&lesson={game}/first-hand", **how))


@pytest.mark.parametrize(
    ("game", "lang", "size"), [("twenty-nine", "en", DESKTOP), ("continental", "bn", PHONE)]
)
def test_a_first_hand_is_played_to_its_end_by_clicking(visit, app, game, lang, size):
    page = visit(f"{app}/?lang={lang}", size)
    follow(page, f"course={game}", f"lesson={game}/first-hand")

    def look():
        assert seat.table.evaluate(FITS_THE_SCREEN) == []
        if lang == "bn":
            assert not re.search("[a-z]{2}", seat.table.inner_text())

    seat = Seat(page, look)
    end = seat.play_until(FIRST_HANDS[game])
    assert seat.phase == "end"
    assert seat.table.locator(".sheet tr").count() == len(end.game.result.lines)
    seat.table.locator("footer .main").click()
    expect(page).to_have_url(re.compile({"twenty-nine": "teams", "continental": "values"}[game]))


def without_the_font(frame):
    """Its base64 happens to spell JK."""
    return json.dumps(json.loads(frame, object_hook=lambda part: part | {"bytes": None}))


@pytest.mark.parametrize("game", FIRST_HANDS)
def test_no_hidden_card_reaches_the_browser(visit, app, game):
    frames = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))

    seat = lesson_at(visit, app, game, prepare=listen)
    # The sixes and the trump marker are furniture, and the rules give examples.
    furniture = {card for card in DECK if card.rank < 7} if game == "twenty-nine" else set()
    found = set()
    for run in main_line(FIRST_HANDS[game]):
        sent = "".join(map(without_the_font, frames))
        sent = re.sub(r"\\u(....)", lambda code: chr(int(code[1], 16)), sent)
        sent = re.sub(r"such as [^.]+\.", "", sent)
        sent += seat.table.evaluate("table => table.innerHTML")
        frames.clear()
        found |= {
            c for c in (*DECK, JOKER) if re.search(rf'[" ]{c}[" ]|(?<![\d>]){c.symbol}', sent)
        }
        assert found - furniture <= seen_cards(run.game.history(), 1)
        if run.phase != "end":
            seat.make(run.script[0]) if run.phase == "task" else seat.press("next")
    assert found >= set(run.game.history()[0].hands[0])


def test_the_language_switch_keeps_the_place(visit, app):
    seat = lesson_at(visit, app, "continental", "bn", size=PHONE)
    run = seat.play_until(CONTINENTAL, 9)
    seat.pick("7H", "7C", "7S")
    seat.press("group")
    press(seat.page, "lang-en")
    expect(seat.table).to_have_attribute("lang", "en")
    assert run.step.say("en") in seat.said
    assert seat.table.locator(".group .slot").count() == 3


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_click_makes_one_move(visit, motion):
    seat = BareSeat(visit, LessonSitting(at_step(TWENTY_NINE, 1)))
    first = seat.serial
    seat.table.locator('[data-do="next"]').dblclick(delay=120)
    seat.wait()
    assert seat.serial == first + 1
    seat.show(LessonSitting(at_step(TWENTY_NINE, 14)))
    seat.page.emulate_media(reduced_motion=motion)
    seat.slot("JH").dblclick(delay=120)
    seat.wait()
    assert seat.hand == ["AS", "9H"]
    seat.page.emulate_media(reduced_motion="reduce")
    seat.pick("9H")
    seat.slot("9H").dblclick(delay=120)
    seat.wait()
    assert seat.hand == ["AS"]


def test_an_illegal_card_stays_and_links_to_its_rule(visit):
    seat = BareSeat(visit, LessonSitting(at_step(TWENTY_NINE, 10)))
    held = seat.hand
    seat.slot("JH").dblclick()
    assert "you still hold 9♣ and K♣" in seat.said and seat.hand == held
    seat.table.get_by_role("button", name="Rule: Following suit").click()
    expect(seat.table.get_by_role("dialog")).to_contain_text("you must play that suit")
