"""What the pages that are not a table do with typing, the keyboard and a reload."""

from driving import Seat, follow, link, press, settle
from editing import Editor
from playwright.sync_api import expect


def tap_cards(page, cards):
    """All in one instant, and none may be lost."""
    page.locator(".pack").evaluate(
        "(pack, cards) => cards.forEach((c) => pack.querySelector(`[data-card='${c}']`).click())",
        cards.split(),
    )
    expect(page.locator(".picked [data-card]")).to_have_count(len(cards.split()))


def test_a_search_outlasts_a_reload_and_a_rule_is_tried_by_typing(visit, app):
    page = visit(f"{app}/?lang=en&rules=twenty-nine")
    page.get_by_label("Search the rules").press_sequentially("card pointz")
    settle(page)
    page.reload()
    expect(page.get_by_label("Search the rules")).to_have_value("card pointz")
    assert page.evaluate("history.length") == 2  # With the blank page that a new tab starts at.
    expect(page.locator("[data-rule]").first).to_have_attribute("data-rule", "t.points")
    follow(page, "rule=t.points")
    seat = Seat(page)
    seat.table.locator(".feed").focus()
    page.keyboard.type("99")
    page.keyboard.press("Enter")
    expect(seat.table).to_have_attribute("data-phase", "wrong")


def test_a_cited_rule_opens_in_another_tab(visit, app):
    seat = Seat(visit(f"{app}/?lang=en&rule=t.points"))
    seat.answer("number", "99")
    seat.table.locator(".feed .rule").first.click()
    with seat.page.context.expect_page() as opened:
        seat.table.get_by_role("link", name="Try this rule").first.click()
    expect(opened.value.locator('[data-rule^="t."]')).to_be_visible()


def test_a_name_is_kept_in_mid_word_and_stays_text(visit, app):
    page, name = visit(f"{app}/?lang=en&referee=continental"), "<i>*a*:smile: Ri"
    box, fold = page.locator('[data-do="name-2"]'), page.get_by_text("and their names")
    fold.click()
    box.press_sequentially(name)
    settle(page)
    expect(box).to_be_focused()
    expect(box).to_have_value(name)
    page.reload()
    expect(page.locator(".score-sheet th").nth(1)).to_have_text(name)
    fold.click()
    expect(box).to_have_value(name)
    link(page, "matter=cost").click()
    tap_cards(page, "JK AS 7H 7H")
    expect(page.locator('[data-do="use-2"]')).to_have_text(name)


def test_the_projector_keeps_its_step_and_its_hidden_hands_through_a_reload(visit, app):
    seat = Seat(visit(f"{app}/?lang=en&demo=t.follow"))
    faces, header = seat.table.locator(".seat [data-card]"), seat.table.locator(".coach header")
    assert faces.count() > 0
    seat.press("forward")
    seat.click('[data-do="sight"][data-value="0"]:visible')
    step, hand = header.text_content(), seat.hand
    assert "Step 2 of" in step and faces.count() == 0
    seat.page.reload()
    seat.wait()
    assert (header.text_content(), seat.hand, faces.count()) == (step, hand, 0)


def test_the_focus_stays_on_the_page_when_its_button_goes(visit, app):
    page = visit(f"{app}/?lang=en&referee=continental")
    for player in (1, 2, 3):
        page.locator(f'[data-do="score-{player}"]').fill("20")
    page.keyboard.press("Enter")
    settle(page)
    expect(page.locator('[data-do="score-3"]')).to_have_value("")
    expect(page.locator("main :focus")).to_have_count(1)
    opener = page.locator('[data-do="ask-sheet-wipe"]')
    opener.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".score-sheet tr").last).to_have_text("Total0000")
    expect(opener).to_be_focused()
    press(page, "lang-bn")
    expect(page.locator('[data-do="lang-bn"]')).to_be_focused()


def test_the_referee_and_the_editor_are_worked_by_keyboard_and_heard(visit, app):
    page = visit(f"{app}/?lang=bn")
    focused, keys = page.locator(":focus"), page.keyboard
    link(page, "referee=continental").press("Enter")
    expect(page.locator('nav [aria-current="page"]')).to_have_text(["রেফারি", "হিসাব"])
    expect(page.locator("h1")).to_be_focused()
    for matter in ("arguments", "meld"):
        link(page, f"matter={matter}").press("Enter")
    page.locator('[data-do="clear"]').focus()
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

    page.locator(".bar .up").press("Enter")
    for to in ("teach=", "edit="):
        link(page, to).press("Enter")
    editor = Editor(page)
    page.locator('[data-tap="put JH"]').press("Enter")
    editor.wait()
    page.locator(".placed").press("Enter")
    expect(page.locator(".placed")).to_have_count(0)
    expect(page.locator('[data-place="seat-1"] :focus')).to_have_count(1)
