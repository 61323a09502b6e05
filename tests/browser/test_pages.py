from driving import Seat
from editing import Editor
from playwright.sync_api import expect


def tap(page, *names):
    for name in names:
        page.get_by_text(name, exact=True).locator("visible=true").first.click()
        page.wait_for_timeout(150)
        expect(page.locator('[data-test-script-state="notRunning"]')).to_be_visible()


def tap_cards(page, cards):
    """All in one instant, and none may be lost."""
    page.locator(".pack").evaluate(
        "(pack, cards) => cards.forEach((c) => pack.querySelector(`[data-card='${c}']`).click())",
        cards.split(),
    )
    expect(page.locator(".picked [data-card]")).to_have_count(len(cards.split()))


def test_a_rule_is_searched_for_and_tried_and_a_miss_waits_for_review(visit, app):
    page = visit(f"{app}/?lang=en&rules=twenty-nine")
    page.get_by_label("Search the rules").fill("card pointz")
    page.wait_for_url("**q=card*")
    page.reload()
    expect(page.locator("[data-rule]").first).to_have_attribute("data-rule", "t.points")
    tap(page, "Try an example")
    seat = Seat(page)
    seat.table.locator(".feed").focus()
    page.keyboard.type("99")
    page.keyboard.press("Enter")
    expect(seat.table).to_have_attribute("data-phase", "wrong")
    page.wait_for_function("() => localStorage['pathshala.progress.1']")
    page.goto(f"{app}/?lang=en&practice=twenty-nine")
    expect(page.locator('[data-rule="t.points"]')).to_contain_text("review")
    tap(page, "Review 1 rule")
    assert "How many points" in Seat(page).table.inner_text()


def test_the_result_of_a_test_links_to_the_rules_to_revisit(visit, app):
    seat = Seat(visit(f"{app}/?lang=en&test=continental"))
    while seat.phase != "end":
        if seat.table.locator(".pad").count():
            seat.answer("number", "999")
        elif seat.table.locator(".option").count():
            seat.click(".option >> nth=0")
        else:
            seat.answer("pick", " ".join(seat.hand))
        seat.press("next")
    seat.table.locator(".note.link button").first.click()
    with seat.page.context.expect_page() as opened:
        seat.table.get_by_role("link", name="Try this rule").click()
    expect(opened.value.locator('[data-rule^="c."]')).to_be_visible()


def test_the_referee_scores_twenty_nine_onto_a_sheet_that_is_kept(visit, app):
    page = visit(f"{app}/?lang=en&referee=twenty-nine")
    tap(page, "Who took this trick?", "♠\ufe0e")
    tap_cards(page, "JH 7S 9H AH")
    expect(page.locator(".ruling")).to_contain_text("7♠\ufe0e takes the trick")
    tap(page, "Count it: Them", "Score this hand", "Them", "Double", "6")
    expect(page.locator(".ruling")).to_contain_text("Them: 2 black")
    expect(page.locator(".figures")).to_contain_text("10 short of the target")
    tap(page, "Put it on the sheet")
    expect(page.locator(".ruling")).to_have_count(0)
    page.wait_for_function("() => localStorage['pathshala.progress.1']?.includes('[1,-2]')")
    page.reload()
    expect(page.locator(".score-sheet tr").last).to_have_text("Total02 black")


def test_the_referee_judges_continental_and_a_name_stays_text(visit, app):
    page, name = visit(f"{app}/?lang=en&referee=continental"), "<i>*a*:smile:"
    tap_cards(page, "QS KS AS 3S")
    expect(page.locator(".ruling")).to_contain_text("it lacks 2♠")
    tap(page, "Can this hand lay down?")
    tap_cards(page, "7H 7H 7S 9C 9D JK 2D")
    expect(page.locator(".ruling h2")).to_have_text("Yes")
    tap(page, "What do these cards cost?", "Players and names")
    page.get_by_role("textbox", name="Player 2").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".score-sheet th").nth(1)).to_have_text(name)
    tap_cards(page, "JK AS")
    button = page.locator(".st-key-add-1 button")
    assert button.inner_text().replace("\u200b", "") == f"Add for {name}"
    button.click()
    expect(page.locator(".score-sheet tr").last).to_have_text("Total07000")


def test_the_referee_and_the_editor_are_worked_by_keyboard_and_heard(visit, app):
    page = visit(f"{app}/?lang=bn")
    focused, keys = page.locator(":focus"), page.keyboard

    def enter(key):
        expect(page.locator('[data-test-script-state="notRunning"]')).to_be_visible()
        page.locator(f".st-key-{key} button").press("Enter")

    enter("referee-continental")
    expect(page.locator("h1.heading")).to_be_focused()
    expect(page.get_by_role("navigation").locator('[aria-current="page"]')).to_have_text("রেফারি")
    page.locator('[data-tap="clear"]').focus()
    for key in ("Tab", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown"):
        keys.press(key)
    expect(focused).to_have_accessible_name("রুইতনের দুই")
    keys.press("Enter")
    expect(page.locator(".announcer")).to_contain_text("অন্তত")
    expect(focused).to_have_accessible_name("রুইতনের দুই")
    assert page.locator('.pack [tabindex="0"]').count() == 1

    diamond = page.locator(".picked .face")
    expect(diamond).to_have_css("color", "rgb(184, 26, 39)")
    page.evaluate("document.documentElement.dataset.pack = 'four'")
    expect(diamond).to_have_css("color", "rgb(11, 82, 189)")

    for key in ("up", "teacher", "edit-tab"):
        enter(key)
    editor = Editor(page)
    page.locator('[data-tap="put JH"]').press("Enter")
    editor.wait()
    page.locator(".placed").press("Enter")
    expect(page.locator(".placed")).to_have_count(0)
    expect(page.locator('[data-place="seat-1"] :focus')).to_have_count(1)
