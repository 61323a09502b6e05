"""The table on small screens, in other colours, and with a host that is slow to answer."""

from itertools import combinations

from axe import faults
from bare_table import BareSeat, playing
from driving import FITS_THE_SCREEN, PHONE
from playwright.sync_api import expect
from small_lessons import TWENTY_NINE, at_step, main_line

from lessons import course
from lessons.demos.catalogue import demo_of
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.teaching.projector import Projector

SIDEWAYS = [{"width": 640, "height": 360}, {"width": 740, "height": 360}]
MELDING = {
    "round": 2,
    "hands": ["6S 8S JK 9C KD KD KH 2D 3D 4D 5D 6D 7D", "3D 3C"],
    "discard": "QH",
    "table": ["1 set 9H 9D 9S", "2 run 4S 5S JK 7S"],
    "moves": ["1 take"],
}
CARD_BOXES = "cards => cards.map((card) => card.getBoundingClientRect().toJSON())"


def at_a_trick():
    return LessonSitting(at_step(TWENTY_NINE, 10))


def at_a_question(lesson, form):
    runs = main_line(course()[lesson])
    return LessonSitting(next(r for r in runs if r.question and r.question.form == form))


def misfits(seat):
    found = []
    for size in [*SIDEWAYS, PHONE]:
        seat.page.set_viewport_size(size)
        seat.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        found += [(size, part) for part in seat.table.evaluate(FITS_THE_SCREEN)]
    return found


def test_a_phone_holds_the_whole_table_either_way_up(visit):
    seat = BareSeat(visit, at_a_trick(), "bn", size=PHONE)
    expect(seat.table.locator("h2")).to_be_in_viewport()
    assert misfits(seat) == []
    for sitting in (
        at_a_question("twenty-nine/auction", "number"),
        LessonSitting(at_step(course()["twenty-nine/single"], 6)),
        playing("twenty-nine"),
        playing("twenty-nine", 100),
        playing("continental", round=7, players=4),
    ):
        seat.show(sitting)
        assert misfits(seat) == []


def test_groups_that_wrap_do_not_lie_on_each_other(visit):
    seat = BareSeat(visit, playing("continental", **MELDING), "bn", size=PHONE)
    for group in ("2D 3D 4D 5D 6D 7D", "KD KD KH", "6S JK 8S"):
        seat.pick(*group.split())
        seat.press("group")
    assert misfits(seat) == []
    seat.page.mouse.move(0, 0)
    boxes = seat.table.locator(".hand .card").evaluate_all(CARD_BOXES)
    assert len({box["top"] for box in boxes}) > 1
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) <= 0


def test_jupyters_theme_overrules_the_devices(visit):
    seat = BareSeat(visit, at_a_trick())
    for device, jupyter_is_light, wanted in [
        ("dark", "", "dark"),
        ("dark", "true", "light"),
        ("light", "false", "dark"),
    ]:
        seat.page.emulate_media(color_scheme=device)
        seat.page.evaluate("is => document.body.dataset.jpThemeLight = is", jupyter_is_light)
        expect(seat.table).to_have_css("color-scheme", wanted)


def test_axe_finds_no_serious_fault_in_the_light_or_the_dark(visit):
    seat = BareSeat(visit, at_a_trick(), "bn")
    seat.page.evaluate("document.documentElement.dataset.pack = 'four'")
    seat.pick("JH")
    found = faults(seat.page)
    seat.page.emulate_media(color_scheme="dark")
    expect(seat.table).to_have_css("color-scheme", "dark")
    found += faults(seat.page)
    for sitting in (Projector(demo_of("t.follow"), at=1), playing("continental", **MELDING)):
        seat.show(sitting)
        found += faults(seat.page)
    seat.press("menu")
    assert found + faults(seat.page) == []


def test_a_tap_shows_before_the_answer_and_an_unanswered_one_says_so(visit):
    seat = BareSeat(visit, at_a_trick(), prepare=lambda page: page.clock.install())
    seat.answers, face = False, seat.slot("9C").locator(".face")
    seat.pick("9C")
    picked = face.evaluate("face => getComputedStyle(face).backgroundColor")
    seat.slot("9C").click()
    expect(face).not_to_have_css("background-color", picked)
    seat.table.locator('[data-do="hint"]').click()
    assert [tap["do"] for tap in seat.taps] == ["move"]
    seat.page.clock.fast_forward(7000)
    assert "No answer yet" in seat.said
    expect(seat.table.locator("[data-sent]")).to_have_count(0)
    seat.table.locator('[data-do="hint"]').click()
    expect(seat.table.locator('[data-do="hint"]')).not_to_have_css("filter", "none")
    # As after a restart: the screen that comes has nothing to do with the tap.
    seat.show(playing("twenty-nine"))
    seat.page.clock.fast_forward(60_000)
    assert "No answer yet" not in seat.said
    expect(seat.table.locator("[data-sent]")).to_have_count(0)


def test_a_key_pressed_while_a_card_glides_is_still_waited_for(visit):
    projector = Projector(demo_of("t.follow"))
    seat = BareSeat(visit, projector, motion="no-preference")
    seat.page.clock.install()
    seat.page.clock.pause_at(seat.page.evaluate("Date.now() / 1000 + 60"))
    seat.page.keyboard.press("c")
    expect(seat.table).to_have_attribute("data-playing", "")
    seat.answers = False
    seat.page.keyboard.press("c")
    seat.page.clock.run_for(2000)
    expect(seat.table).not_to_have_attribute("data-playing", "")
    expect(seat.table).not_to_have_attribute("data-ready", "")
    seat.page.clock.fast_forward(45_000)
    assert "No answer yet" in seat.said
