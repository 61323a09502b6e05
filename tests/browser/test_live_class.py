"""A teacher and two pupils, through a question, some work, a restart and a new address."""

import csv
import io

from driving import (
    DESKTOP,
    FITS_THE_SCREEN,
    PATHSHALA,
    PHONE,
    Seat,
    follow,
    free_port,
    link,
    serving,
)
from playwright.sync_api import expect
from writing import tap

import engine
from lessons import course
from lessons.demos.catalogue import demo_of
from tutorial.learning.runner import Phase, Run

NAME = "=রিনা <b>"
LESSON = "twenty-nine/tricks"
WORK = '.panel:has([href*="work="])'


def part(page, name):
    page.locator(".st-key-room-parts").get_by_text(name, exact=True).click()


def joined(page, name, code=""):
    if code:
        page.locator('input[data-do^="code"]').fill(code)
    page.locator('input[data-do="name"]').fill(name)
    page.locator('[data-do="join"]').click()
    return page


def first_task(lesson):
    run = Run.begin(lesson)
    while run.phase is Phase.READ:
        run = run.forward()
    return run


def test_a_lesson_with_a_class(visit, tmp_path, look=lambda page: None):
    data, port = tmp_path / "records", free_port()
    command = [*PATHSHALA, "--no-browser", "--data", str(data), "--port"]
    with serving(command, port) as app:
        teacher = visit(f"{app}/?lang=en&room=twenty-nine", DESKTOP)
        expect(teacher.locator(".st-key-start-class")).to_be_visible()
        assert not data.exists()
        tap(teacher, "start-class")
        code = teacher.locator(".code").inner_text()
        one = visit(f"{app}/?lang=bn&class={code.replace(' ', '')}", PHONE)
        expect(one.locator('input[data-do="name"]')).to_be_visible()
        look(one)
        joined(one, NAME)
        expect(one.locator(".welcome")).to_contain_text(NAME)
        other = joined(visit(f"{app}/?lang=en&class=mine", PHONE), NAME, code)
        expect(teacher.locator(".names")).to_have_text(f"{NAME} (2) · {NAME}")
        assert "pathshala-key" not in teacher.content() + teacher.url
        look(teacher)

        link(teacher, "teach=").click()
        follow(teacher, "demo=t.follow")
        projector = Seat(teacher)
        projector.press("forward")
        projector.press("menu")
        look(teacher)
        projector.click('[data-do="ask"] >> nth=0')
        game = demo_of("t.follow").stops[1].game
        view = game.view(game.to_move)
        illegal = next(move for move in view.candidates() if view.refusal(move))
        pupils = Seat(one), Seat(other)
        for pupil in pupils:
            assert sorted(pupil.hand) == sorted(map(str, view.hand))
            assert pupil.table.locator(".seat [data-card]").count() == 0
            assert pupil.table.evaluate(FITS_THE_SCREEN) == []
        pupils[0].make(illegal)
        look(one)
        expect(teacher.locator(".work")).to_contain_text("1 of 2 answered")
        look(teacher)

    with serving(command, port):
        one.reload()
        expect(pupils[0].table).to_have_attribute("data-given", str(illegal))
        pupils[1].make(engine.advise(view).move)
        expect(teacher.locator(".work")).to_contain_text("2 of 2 answered")
        projector.press("reveal")
        assert teacher.locator(".tally > div").count() == 2 and "রিনা" not in teacher.content()
        assert "commonest wrong answer" in projector.said and "were led" in projector.said
        expect(one.locator(".note.wrong")).to_be_visible()
        expect(other.locator(".note.right")).to_be_visible()
        look(teacher), look(one)
        projector.press("done")

        follow(teacher, "up")
        link(teacher, "room=").click()
        part(teacher, "Set work")
        tap(teacher, "set-" + LESSON.replace("/", "-"))
        expect(one.locator(WORK)).to_be_visible()
        look(teacher), look(one)
        follow(one, "work=")
        lesson = course()[LESSON]
        Seat(one).play_until(lesson, first_task(lesson).index + 2)
        follow(one, "up")
        expect(one.locator(WORK)).to_contain_text("১টি চেষ্টা করেছেন")

        part(teacher, "Results")
        expect(teacher.locator(".results").first).to_contain_text("Following suit")
        look(teacher)
        with teacher.expect_download() as saving:
            tap(teacher, "csv")
        rows = list(csv.reader(io.StringIO(saving.value.path().read_text("utf-8-sig"))))
        assert [row[0] for row in rows] == ["Pupil", f"'{NAME}", f"'{NAME} (2)"]
        teacher.locator(".results button").first.click()
        teacher.locator(".wrong-try").click()
        assert "were led" in Seat(teacher).said
        attempt = teacher.url
        teacher.go_back()
        tap(teacher, "return")
        number = teacher.locator(".code").inner_text()
        assert number.replace(" ", "") not in teacher.evaluate("JSON.stringify(localStorage)")
        look(teacher)

        other.goto(attempt)
        expect(other.locator(".trouble")).to_contain_text("No class here has that key")
        # A browser with nothing stored is what a new address gives.
        back = joined(visit(f"{app}/?lang=en&class=mine", PHONE), "", number)
        expect(back.locator(WORK)).to_contain_text("1 of")
        back.wait_for_function("localStorage['pathshala.progress.1']?.includes('tries')")
        expect(one.locator(".trouble")).to_be_visible()
