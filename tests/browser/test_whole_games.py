"""A hand, from the choice of opponents to its review."""

from driving import FITS_THE_SCREEN, PHONE, Seat, choose, follow, press, upload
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


def kept(seat, game):
    """The match as the browser holds it, which must be the one on the table."""
    match = SavedMatch(game).of(
        files.loads(seat.page.evaluate("localStorage['pathshala.progress.1']"))
    )
    assert sorted(map(str, match.game.view(1).hand)) == sorted(seat.hand)
    return match


def dealt(page, game):
    press(page, "deal")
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


def test_a_hand_is_played_to_its_review_with_a_reload_half_way(visit, app):
    game, lang = "twenty-nine", "bn"
    page = visit(f"{app}/?lang={lang}&play={game}", PHONE)
    seat, match = dealt(page, game)
    seat.press("coach")
    assert engine.advise(match.game.view(1)).text(lang) in seat.said
    assert seat.table.evaluate(FITS_THE_SCREEN) == []
    seat.press("why-not")
    seat.make(match.game.read_move("1 bid 27"))
    assert engine.advise(match.game.view(1), instead="1 bid 27").text(lang) in seat.said
    for control in ("example", "forward", "other", "done"):
        seat.press(control)
        assert seat.table.evaluate(FITS_THE_SCREEN) == []
    match = play_on(seat, match, 4)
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


def test_an_uploaded_hand_is_reviewed_and_its_mistake_joins_the_queue(visit, app, tmp_path):
    file = tmp_path / "hand.toml"
    file.write_text(BLUNDER, encoding="utf-16")
    page = visit(f"{app}/?lang=en&play=continental", PHONE)
    upload(page, "open-hand", file)
    expect(page.locator(".trouble")).to_contain_text("Move 3")
    follow(page, "seat=1")
    seat = Seat(page)
    seat.press("mine")
    seat.click(".action.mistake")
    assert "Discard Joker" in seat.said
    follow(page, "up", "mistakes=")
    expect(seat.table).to_have_attribute("data-phase", "task")
    seat.press("hint")
    assert "Lay down" in seat.said


def test_the_strong_computers_moves_glide_in_order_while_it_thinks_on(visit, app):
    page = visit(f"{app}/?lang=en&play=continental", motion="no-preference")
    choose(page, "level", "strong")
    expect(page.locator(".soft").first).to_contain_text("many possible deals")
    seat, match = dealt(page, "continental")
    match = play_on(seat, match, 2)
    assert match.level == "strong" and kept(seat, "continental") == match
