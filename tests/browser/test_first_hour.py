"""What a beginner sees, hears and can do with a finger."""

import pytest
from axe import faults
from bare_table import BareSeat
from driving import FITS_THE_SCREEN, PHONE, Seat, follow, settle
from playwright.sync_api import expect
from sight import out_of_sight
from small_lessons import CONTINENTAL, TWENTY_NINE, at_step, main_line

from engine.catalogue import GAMES
from lessons import course
from lessons.catalogue import short_route
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.runner import Phase

FIRST = "/?lang=bn&lesson=twenty-nine/first-trick"
LISTENING = """
window.heard = { tones: 0, shakes: 0, said: [] };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.tones += 1; start.call(this, at); };
navigator.vibrate = () => (heard.shakes += 1);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = (said) => heard.said.push([said.voice.name, said.text]);
speechSynthesis.getVoices = () => [
  { name: "far", lang: "bn-BD", localService: false },
  { name: "near", lang: "bn_IN", localService: true },
  { name: "far", lang: "en-GB", localService: false },
];
"""


def listening(page):
    page.add_init_script(LISTENING)


def switch(page, name):
    page.locator('.bar [data-do="settings"]').click()
    page.locator(f'dialog [data-do="{name}"]').click()
    page.keyboard.press("Escape")


def inks(seat, cards):
    colours = "cards => cards.map((card) => getComputedStyle(card).color)"
    return len(set(seat.table.locator(cards).evaluate_all(colours)))


def test_a_trick_is_won_and_a_meld_is_laid_within_three_taps_of_start(visit, app):
    page = visit(f"{app}/?lang=en", PHONE)
    follow(page, "lesson=twenty-nine/")
    seat = Seat(page)
    assert seat.table.locator(":is(.trump, .sixes, .points, .tag, .round):visible").count() == 0
    seat.pick("JH")
    seat.click('.slot[aria-pressed="true"]')
    assert seat.table.locator(".played.south.takes").count() == 1
    page.goto(f"{app}/?lang=en")
    follow(page, "lesson=continental/")
    seat = Seat(page)
    seat.pick("7S")
    seat.press("lay")
    assert (seat.phase, seat.table.locator(".meld.ours").count()) == ("right", 2)


def test_in_the_first_lesson_a_wrong_group_falls_apart_and_a_right_one_stays(visit):
    sitting = LessonSitting(at_step(course()["continental/first-meld"], 6))
    seat = BareSeat(visit, sitting, "bn", size=PHONE)
    for cards, groups in ((("5S", "8S", "KS"), 0), (("5S", "5H", "5C"), 1)):
        seat.pick(*cards)
        seat.press("group")
        assert seat.table.locator(".hand .group").count() == groups


@pytest.mark.parametrize("game", GAMES)
def test_every_task_of_the_short_route_fits_and_stays_in_sight_with_its_hint(visit, game):
    lessons = [course()[name] for name in short_route(game, GAMES[game].house_rules())]
    runs = [run for lesson in lessons for run in main_line(lesson) if run.phase is Phase.TASK]
    tasks = [run for run in runs if run.game is run.start or len(run.made) == 2]
    seat, found = BareSeat(visit, LessonSitting(tasks[0]), "bn", size=PHONE), {}
    for run in tasks:
        sitting = LessonSitting(run.hint())
        sitting.has_company = True
        seat.show(sitting)
        if wrong := out_of_sight(seat, ".note.task p, .felt .name") + seat.table.evaluate(
            FITS_THE_SCREEN
        ):
            found[run.lesson.title("en"), run.index + 1] = wrong
    assert found == {}
    seat.table.locator(".feed").evaluate("feed => feed.scrollTo(0, 0)")
    assert out_of_sight(seat, ".note.task p") == []


def drag(seat, card, to):
    seat.slot(card).hover()
    seat.page.mouse.down()
    box = seat.table.locator(to).first.bounding_box()
    seat.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
    seat.page.mouse.up()
    seat.wait()


def test_a_card_is_dragged_to_the_trick_a_meld_or_the_pile_and_a_wrong_one_is_refused(visit):
    seat = BareSeat(visit, LessonSitting(at_step(TWENTY_NINE, 10)), size=PHONE)
    drag(seat, "JH", ".trick")
    assert "JH" in seat.hand and "you still hold" in seat.said
    drag(seat, "9C", ".coach header")
    assert "9C" in seat.hand
    drag(seat, "9C", ".seat.north")
    assert seat.phase == "right"
    seat.show(LessonSitting(at_step(CONTINENTAL, 12)))
    for card, place in (("9S", "meld-1"), ("9H", "meld-1"), ("QC", "meld-4"), ("4D", "pile")):
        drag(seat, card, f'[data-place="{place}"]')
    assert seat.phase == "right"


def test_a_look_at_a_card_shows_its_true_face_and_holding_it_never_plays_it(visit):
    seat = BareSeat(visit, LessonSitting(at_step(TWENTY_NINE, 10)), size=PHONE)
    seat.pick("9C")
    expect(seat.table.locator(".note .large > path:visible")).to_have_count(9 + 1)
    seat.page.mouse.down()
    expect(seat.page.locator(".large-view .large")).to_be_visible()
    seat.page.mouse.up()
    assert seat.taps == [] and seat.page.locator(".large-view").count() == 0


def test_one_switch_silences_sound_and_vibration(visit, app):
    page = visit(app + FIRST, PHONE, prepare=listening)
    seat, lesson = Seat(page), course()["twenty-nine/first-trick"]
    run = seat.play_until(lesson, 2)
    heard = page.evaluate("heard")
    assert heard["tones"] > 0 and heard["shakes"] > 0 and heard["said"] == []
    switch(page, "sound")
    seat.play_until(lesson, 4, run)
    assert page.evaluate("heard") == heard


@pytest.mark.parametrize(("motion", "petals"), [("reduce", False), ("no-preference", True)])
def test_a_finished_lesson_has_its_moment(visit, app, motion, petals):
    page = visit(app + FIRST, PHONE)
    seat, lesson = Seat(page), course()["twenty-nine/first-trick"]
    run = seat.play_until(lesson, len(lesson.steps))
    for move in (move for move in run.script if move.seat == 1):
        seat.make(move)
    page.emulate_media(reduced_motion=motion)
    seat.press("next")
    assert bool(page.locator(".petal").count()) == petals
    assert seat.table.locator(".stars .won").count() == 3


def test_it_reads_aloud_in_a_local_voice_with_cards_by_name_or_says_how_to_get_one(visit, app):
    page = visit(app + FIRST, PHONE, prepare=listening)
    seat = Seat(page)
    switch(page, "voice")
    seat.press("voice")
    seat.pick("JH")
    said = page.evaluate("heard.said")
    assert {voice for voice, _ in said} == {"near"}
    assert "চাপ দিন" in said[-2][1] and "হরতনের গোলাম" in said[-1][1] and "♥" not in str(said)
    page.locator('[data-do="lang-en"]').click()
    settle(page)
    seat.table.locator('[data-do="voice"]').click()
    expect(page.locator("dialog.settings")).to_contain_text("no English voice")
    assert page.evaluate("heard.said") == said and faults(page) == []


def test_the_four_colour_pack_is_remembered_and_leaves_the_sixes_red_and_black(visit, app):
    page = visit(f"{app}/?lang=en&page=glossary", PHONE)
    switch(page, "pack")
    assert page.evaluate("localStorage['pathshala.pack']") == "four"
    page.goto(f"{app}/?lang=en&lesson=twenty-nine/first-hand")
    seat = Seat(page)
    assert inks(seat, ".sixes .card") == 2
    page.goto(app + FIRST)
    assert inks(seat := Seat(page), ".hand .card") == 4
    switch(page, "pack")
    assert inks(seat, ".hand .card") == 2
