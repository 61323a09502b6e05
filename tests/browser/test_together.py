"""Two browsers at one table, and one phone passed round."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from driving import FITS_THE_SCREEN, PATHSHALA, PHONE, Seat, choose, free_port, press, serving
from playwright.sync_api import expect
from test_live_class import joined
from writing import tap

import engine
from tutorial.classroom.database import FILE
from tutorial.play.saving import read_match

NAME = "<b>রিনা</b>"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    data = tmp_path_factory.mktemp("tables")
    with serving([*PATHSHALA, "--no-browser", "--data", str(data), "--port"], free_port()) as app:
        yield app, data


def rows(data, query):
    with closing(sqlite3.connect(data / FILE)) as db:
        return db.execute(query).fetchall()


def latest(data, game, names):
    """No phone is told the deal, so the test reads it from the server's file."""
    ((text,),) = rows(data, "SELECT match FROM hands ORDER BY at DESC, number DESC LIMIT 1")
    return replace(read_match(game, text), names=names)


def own_turn(seat):
    expect(seat.table).to_have_attribute("data-turn", "own")
    seat.wait()
    return seat


@pytest.mark.parametrize("game", ["twenty-nine", "continental"])
def test_a_hand_between_two_browsers_in_two_languages_with_a_reload(visit, server, game):
    app, data = server
    host = visit(f"{app}/?lang=bn&together={game}", PHONE)
    if game == "continental":
        choose(host, "players", 3)
    host.locator('[data-do="name"]').fill(NAME)
    press(host, "open")
    guest = visit(host.locator(".share input").input_value(), PHONE)
    press(guest, "lang-en")
    guest.locator('[data-do="name"]').fill("Karim")
    press(guest, "sit")
    expect(host.locator(".seats")).to_contain_text("Karim")
    press(host, "begin")
    seats, made = {1: Seat(host), 2: Seat(guest)}, 0
    expect(seats[2].table.locator(".called").get_by_text(NAME)).to_be_visible()
    while not (match := latest(data, game, (NAME, "Karim"))).game.result:
        number, asked = next(iter(match.awaited.items()))
        if made == 1:
            guest.reload()
            seats[2].wait()
        seat = own_turn(seats[number])
        assert sorted(seat.hand) == sorted(map(str, asked.view(number).hand))
        if not made:
            assert seat.table.evaluate(FITS_THE_SCREEN) == []
        seat.make(engine.choose(asked.view(number), "club"))
        made += 1
    assert made > 1
    for seat, lang in zip(seats.values(), ("bn", "en"), strict=True):
        expect(seat.table).to_have_attribute("data-phase", "over")
        expect(seat.table).to_have_attribute("lang", lang)
        expect(seat.table.locator(".ending")).to_be_visible()
        seat.press("deal")
    expect(seats[1].table.locator(".ending")).to_have_count(0)
    assert latest(data, game, ()).entries == match.sheet


def test_a_card_that_a_pupils_phone_refuses_reaches_the_teacher(visit, server):
    app, data = server
    teacher = visit(f"{app}/?lang=en&room=twenty-nine")
    tap(teacher, "start-class")
    code = teacher.locator(".code").inner_text()
    pupil = joined(visit(f"{app}/?lang=bn&class=mine", PHONE), "মিতা", code)
    expect(teacher.locator(".names")).to_have_text("মিতা")
    teacher.locator(".st-key-tables button").click()
    teacher.locator('input[name="deals"][value="4"]').click()
    press(teacher, "seat")
    seat, refused = Seat(pupil), []
    while not refused:
        game = latest(data, "twenty-nine", ("মিতা",)).game
        if game.result:
            seat.press("deal")
            continue
        view = game.view(1)
        tries = [move for move in view.candidates() if move.cards]
        if not (refused := list(filter(view.refusal, tries))):
            seat.make(view.legal_moves()[0])
    seat.click(f'.slot:has([data-card="{refused[0].card}"])')
    expect(seat.table.locator(".note.refused")).to_have_count(1)
    assert rows(data, "SELECT rules FROM attempts WHERE NOT is_right") == [("t.follow",)]


def test_on_one_phone_each_keeps_their_own_groups(visit, server):
    page = visit(f"{server[0]}/?lang=en&together=continental", PHONE)
    choose(page, "way", "one")
    choose(page, "players", 2)
    for number, name in enumerate(("Rina", "Karim"), 1):
        page.locator(f'[data-do="name-{number}"]').fill(name)
    press(page, "deal")
    seat, hands = Seat(page), []
    for number in (1, 2):
        assert seat.hand == []
        seat.press("look")
        seat.click(f'[data-move="{number} take"]')
        seat.pick(seat.hand[2], seat.hand[-1])
        seat.press("group")
        seat.pick(seat.hand[-1])
        hands.append(seat.hand[:-1])
        seat.click(".moves .discard")
    seat.press("look")
    assert seat.hand == hands[0]
