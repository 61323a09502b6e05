"""A hand of each game, from the choice of opponents to its review."""

import pytest
from driving import DESKTOP, FITS_THE_SCREEN, PATHSHALA, PHONE, Seat, free_port, serving
from playwright.sync_api import expect

import engine
from tutorial.play.saving import SavedMatch
from tutorial.progress import files

BLUNDER = """game = "continental"
hands = ["7H 7D 7S 9H 9D JK KD", "2C"]
table = ["2 set 4H 4D 4C", "2 set QH QD QC"]
discard = "9S"
moves = ["1 take", "1 discard JK", "2 lay set 2C"]
"""


def kept(seat, game, expected=None):
    """The match as the browser holds it, once that is the one on the table."""
    seat.page.wait_for_function("localStorage['pathshala.progress.1']")
    for _ in range(1200):
        record = files.loads(seat.page.evaluate("localStorage['pathshala.progress.1']"))
        match = SavedMatch(game).of(record)
        is_shown = sorted(map(str, match.game.view(1).hand)) == sorted(seat.hand)
        if is_shown and not match.runs_on and expected in (None, match):
            return match
        seat.page.wait_for_timeout(50)
    raise AssertionError("the browser does not hold the game on the table")


def dealt(page, game):
    page.locator(".st-key-start-deal button").click()
    seat = Seat(page)
    return seat, kept(seat, game)


def play_on(seat, match, decisions):
    for _ in range(decisions):
        if match.game.result:
            break
        move = engine.choose(match.game.view(1), "club")
        seat.make(move)
        match = match.play(move)
        while match.runs_on:
            match = match.run_on()
        assert sorted(seat.hand) == sorted(map(str, match.game.view(1).hand))
    return match


@pytest.mark.parametrize(
    ("game", "lang", "size"), [("twenty-nine", "bn", PHONE), ("continental", "en", DESKTOP)]
)
def test_a_hand_is_played_to_its_review_with_a_reload_half_way(visit, app, game, lang, size):
    page = visit(f"{app}/?lang={lang}&play={game}", size)
    seat, match = dealt(page, game)
    seat.press("coach")
    assert engine.advise(match.game.view(1)).text(lang) in seat.said
    assert seat.table.evaluate(FITS_THE_SCREEN) == []
    match = play_on(seat, match, 4)
    kept(seat, game, match)
    page.reload()
    seat = Seat(page)
    assert kept(seat, game) == match
    match = play_on(seat, match, 1000)
    assert seat.phase == "over"
    seat.press("menu")
    with page.expect_download() as saving:
        seat.press("save")
    assert engine.load(saving.value.path()) == match.game
    seat.press("review")
    expect(seat.table.locator(".curve polyline")).to_be_attached()
    seat.press("forward")
    serial = seat.serial
    seat.table.locator('[data-do="forward"]').click(click_count=4)
    expect(seat.table).to_have_attribute("data-serial", str(serial + 4))
    seat.wait()
    assert seat.table.locator(".seat [data-card]").count() >= 4
    seat.press("findings")
    seat.press("done")
    seat.press("deal")
    assert seat.phase != "findings" and seat.table.locator(".grid tr").count() >= 3


def test_a_game_goes_on_after_the_server_restarts(visit, tmp_path):
    command, port = [*PATHSHALA, "--no-browser", "--port"], free_port()
    with serving(command, port, cwd=tmp_path) as address:
        page = visit(f"{address}/?lang=en&play=continental")
        seat, match = dealt(page, "continental")
        match = play_on(seat, match, 2)
        kept(seat, "continental", match)
        serial = str(seat.serial)
    with serving(command, port, cwd=tmp_path):
        expect(seat.table).not_to_have_attribute("data-serial", serial)
        seat.wait()
        play_on(seat, match, 2)


def test_an_uploaded_hand_is_reviewed_and_its_mistake_joins_the_queue(visit, app, tmp_path):
    file = tmp_path / "hand.toml"
    file.write_text(BLUNDER, encoding="utf-16")
    page = visit(f"{app}/?lang=en&play=continental", PHONE)
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".trouble")).to_contain_text("Move 3")
    page.locator(".st-key-whose-1 button").click()
    seat = Seat(page)
    seat.press("mine")
    seat.click(".action.mistake")
    assert "Discard Joker" in seat.said
    page.locator(".st-key-up button").click()
    page.locator(".st-key-mistakes button").click()
    expect(seat.table).to_have_attribute("data-phase", "task")
    seat.press("hint")
    assert "Lay down" in seat.said


def test_an_empty_queue_says_so_and_leads_to_a_game(visit, app):
    seat = Seat(visit(f"{app}/?lang=en&mistakes=continental", PHONE))
    expect(seat.table).to_contain_text("None of your mistakes is waiting.")
    seat.table.locator('[data-do="play"]').click()
    expect(seat.page.locator(".st-key-start-deal button")).to_be_visible()


def test_the_strong_computers_moves_glide_in_order_while_it_thinks_on(visit, app):
    page = visit(f"{app}/?lang=en&play=continental", motion="no-preference")
    page.get_by_text("Strong", exact=True).click()
    expect(page.locator(".soft").first).to_contain_text("many possible deals")
    seat, match = dealt(page, "continental")
    match = play_on(seat, match, 3)
    assert match.level == "strong" and kept(seat, "continental", match)
