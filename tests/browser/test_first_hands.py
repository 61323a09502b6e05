import re

import pytest
from driving import DESKTOP, FITS_THE_SCREEN, PHONE, Seat
from playwright.sync_api import expect
from small_lessons import CONTINENTAL, TWENTY_NINE, main_line

from engine.cards import DECK, JOKER
from lessons.catalogue import lesson_after
from tutorial.learning.scripts import seen_cards

FIRST_HANDS = {"twenty-nine": TWENTY_NINE, "continental": CONTINENTAL}


def lesson_at(visit, app, game, lang="en", **how):
    return Seat(visit(f"{app}/?lang={lang}&lesson={game}/first-hand", **how))


@pytest.mark.parametrize("game", FIRST_HANDS)
@pytest.mark.parametrize(("lang", "size"), [("bn", PHONE), ("en", DESKTOP)], ids=["bn", "en"])
def test_a_first_hand_is_played_to_its_end_by_clicking(visit, app, game, lang, size):
    page = visit(f"{app}/?lang={lang}", size)
    page.locator(f".st-key-start-{game} button").click()

    def look():
        assert seat.table.evaluate(FITS_THE_SCREEN) == []
        if lang == "bn":
            assert not re.search("[a-z]{2}", seat.table.inner_text())

    seat = Seat(page, look)
    end = seat.play_until(FIRST_HANDS[game])
    assert seat.phase == "end"
    assert seat.table.locator(".sheet tr").count() == len(end.game.result.lines)
    seat.table.locator("footer .main").click()
    expect(page).to_have_url(re.compile(lesson_after(f"{game}/first-hand").split("/")[1]))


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
        sent = b"".join(f for f in frames if not re.search(b"function faceArt|<style>", f))
        sent = sent.decode(errors="ignore")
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
    seat.page.get_by_role("button", name="English").click()
    expect(seat.table).to_have_attribute("lang", "en")
    assert run.step.say("en") in seat.said
    assert seat.table.locator(".group .slot").count() == 3


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_click_makes_one_move(visit, app, motion):
    seat = lesson_at(visit, app, "twenty-nine")
    first = seat.serial
    seat.table.locator('[data-do="next"]').dblclick(delay=120)
    seat.wait()
    assert seat.serial == first + 1
    seat.press("back")
    seat.play_until(TWENTY_NINE, 14)
    seat.page.emulate_media(reduced_motion=motion)
    seat.slot("JH").dblclick(delay=120)
    seat.wait()
    assert seat.hand == ["AS", "9H"]
    seat.pick("9H")
    seat.slot("9H").dblclick(delay=120)
    seat.wait()
    assert seat.hand == ["AS"]


def test_an_illegal_card_stays_and_links_to_its_rule(visit, app):
    seat = lesson_at(visit, app, "twenty-nine")
    seat.play_until(TWENTY_NINE, 10)
    held = seat.hand
    seat.slot("JH").dblclick()
    assert "you still hold 9♣ and K♣" in seat.said and seat.hand == held
    seat.table.get_by_role("button", name="Rule: Following suit").click()
    expect(seat.table.get_by_role("dialog")).to_contain_text("you must play that suit")


def test_a_lesson_is_played_by_keyboard_with_spoken_names(visit, app):
    seat = lesson_at(visit, app, "twenty-nine", "bn")
    focused = seat.table.locator(":focus")

    def reach(selector, key="Tab"):
        for _ in range(60):
            if focused.and_(seat.page.locator(selector)).count():
                return
            seat.page.keyboard.press(key)
        pytest.fail(f"{selector} cannot be reached")

    for run in list(main_line(TWENTY_NINE))[:-1]:
        if run.phase != "task":
            reach('[data-do="next"]')
        elif run.script[0].cards:
            reach(".slot", "Shift+Tab" if run.game is not run.start else "Tab")
            reach(f':has(> [data-card="{run.script[0].card}"])', "ArrowRight")
            if str(run.script[0].card) == "9C":
                expect(focused).to_have_accessible_name("চিড়িতনের নহলা")
            seat.page.keyboard.press("Enter")
        else:
            reach(f'[data-move="{run.script[0]}"]', "Shift+Tab")
        seat.page.keyboard.press("Enter")
        seat.wait()
        assert focused.count() == 1
    assert seat.phase == "end"


def test_bengali_has_its_font_without_the_internet(visit, app):
    page = visit(app)
    own = """new FontFace("own", 'local("Noto Sans Bengali Regular")').load().catch(() => null)"""
    if not page.evaluate(f"async () => Boolean(await {own})"):
        loaded = 'face.family.includes("Bengali") && face.status === "loaded"'
        page.wait_for_function(f"() => [...document.fonts].some((face) => {loaded})")


def test_an_unknown_address_leads_home(visit, app):
    page = visit(f"{app}/?lang=en&lesson=<b>nothing</b>")
    expect(page.get_by_text("There is no page at that address")).to_be_visible()
