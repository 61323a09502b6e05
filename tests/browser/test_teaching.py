"""A teacher at the projector, and what a link brings to a pupil."""

import pytest
from driving import PATHSHALA, PHONE, Seat, follow, free_port, link, serving
from editing import Editor
from playwright.sync_api import expect
from writing import share_as_puzzle

import engine
from lessons.demos.catalogue import demo_of
from tutorial.commands.network import local_addresses
from tutorial.teaching import links

IN_SIGHT = """table => {
  const seen = [...table.querySelectorAll(".card, .control, .coach .action")];
  const outside = (box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const cut = seen.filter((part) => outside(part.getBoundingClientRect()));
  return [...cut, ...table.querySelectorAll("[data-more]")].map((p) => p.outerHTML.slice(0, 90));
}"""
HOSTILE = "<img src=http://x.invalid/a onerror=alert(1)> ![a](http://x.invalid/b) **b**"


def key(seat, name):
    serial = str(seat.serial)
    seat.page.keyboard.press(name)
    expect(seat.table).not_to_have_attribute("data-serial", serial)
    seat.wait()
    assert seat.table.evaluate(IN_SIGHT) == []
    return seat.table.locator("header span").inner_text()


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768)])
@pytest.mark.parametrize(("game", "rule"), [("twenty-nine", "t.follow"), ("continental", "c.turn")])
def test_a_demonstration_is_stepped_and_branched_by_keyboard(visit, app, game, rule, size):
    page = visit(f"{app}/?lang=en&teach={game}", {"width": size[0], "height": size[1]})
    follow(page, f"demo={rule}")
    seat, stops = Seat(page), len(demo_of(rule).stops)
    assert demo_of(rule).stops[0].say("en") in seat.said
    assert key(seat, "ArrowRight") == f"Step 2 of {stops}"
    assert key(seat, "PageUp") == f"Step 1 of {stops}"
    opening = seat.table.locator(".felt").inner_html()
    for _ in range(2 * stops):
        # The computer may follow the main line for a while.
        if (step := key(seat, "c")) == "What if…":
            break
    assert step == key(seat, "c") == "What if…"
    fork = int(key(seat, "m").split()[1])
    for _ in range(fork - 1):
        key(seat, "ArrowLeft")
    assert seat.table.locator(".felt").inner_html() == opening
    for _ in range(stops - 1):
        step = key(seat, "PageDown")
    assert step == f"Step {stops} of {stops}"
    font = seat.table.locator(".feed p").first.evaluate("p => getComputedStyle(p).fontSize")
    assert float(font.removesuffix("px")) >= size[0] / 56


def test_a_card_of_any_seat_is_tried_by_keyboard_and_one_seats_link_shows_only_that(visit, app):
    page = visit(f"{app}/?lang=en&demo=t.follow")
    seat = Seat(page)
    key(seat, "ArrowRight")
    seat.table.locator(".seat.west .open button").first.focus()
    key(seat, "Enter")
    assert "Player 4 tried" in seat.said and "not Player 4's move" in seat.said
    east = seat.table.locator(".seat.east [data-card]").evaluate_all(
        "c => c.map(c => c.dataset.card)"
    )
    seat.press("menu")
    seat.table.locator('[data-do="share"]').click()
    every_hand = page.locator(".link").inner_text()
    page.get_by_text("Player 2", exact=True).click()
    expect(page.locator(".link")).not_to_have_text(every_hand)
    expect(page.locator("img.qr")).to_be_visible()
    shared = page.locator(".link").inner_text()
    pupil = Seat(visit(shared, PHONE))
    assert sorted(pupil.hand) == sorted(east)
    assert pupil.table.locator(".seat [data-card]").count() == 0
    expect(visit(shared[:-9]).locator(".trouble")).to_contain_text("cut short")


def test_other_peoples_text_stays_text_in_a_link_and_in_the_folder(visit, tmp_path):
    lesson = f'game = "29"\ntitle.en = "{HOSTILE}"\n[[step]]\nsay.en = "{HOSTILE}"\n'
    (tmp_path / "lesson.toml").write_text(lesson)
    (tmp_path / "broken.toml").write_text(f'game = "{HOSTILE}"')
    command = [*PATHSHALA, "--no-browser", "--lessons", str(tmp_path), "--port"]
    with serving(command, free_port()) as app:
        page = visit(f"{app}/?lang=bn")
        expect(page.locator(".panel:has([href*='own='])")).to_contain_text(HOSTILE)
        follow(page, "own=")
        for opened in (page, visit(links.address(app, links.Carried(lesson)))):
            assert HOSTILE in Seat(opened).said
            assert opened.locator("img").count() == 0


def test_on_the_local_network_a_code_carries_an_address_that_a_phone_can_reach(visit, tmp_path):
    hosts = local_addresses()
    with (tmp_path / "said").open("w+") as said:
        with serving(
            [*PATHSHALA, "--no-browser", "--lan", "--port"], free_port(), stdout=said
        ) as app:
            page = visit(f"{app}/?lang=en&teach=continental")
            page.locator('[data-do="new-deal"]').click()
            Seat(page).press("menu")
            page.locator('[data-do="share"]').click()
            shared = page.locator(".link").inner_text()
        said.seek(0)
        assert "EVERY DEVICE" in said.read()
    assert shared.startswith(app.replace("127.0.0.1", hosts[0]) if hosts else app)


def test_a_teacher_builds_a_puzzle_and_a_pupil_solves_it_from_the_link(visit, app):
    page = visit(f"{app}/?lang=en")
    follow(page, "teach=")
    link(page, "edit=").click()
    hands = {"seat-1": "JH 7S", "seat-2": "9H JS", "seat-3": "7H 8S", "seat-4": "AH QS"}
    Editor(page).build(hands, start="ending", size=2, leader=1, trump="D").use("write")
    share_as_puzzle(page, "win-trick", open_hands=True, title=HOSTILE)
    pupil = Seat(visit(page.locator(".link").inner_text(), PHONE))
    assert sorted(pupil.hand) == ["7S", "JH"]
    assert pupil.table.locator("h2").text_content() == HOSTILE
    move = engine.new_game("twenty-nine").read_move
    pupil.make(move("1 play 7S"))
    assert pupil.phase == "wrong"
    pupil.press("retry")
    pupil.make(move("1 play JH"))
    assert pupil.phase == "right"
