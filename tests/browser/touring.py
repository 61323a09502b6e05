"""A walk through every page of the app, in one tab and in either language."""

from driving import Seat
from editing import Editor
from playwright.sync_api import expect

import engine
from lessons import course
from tutorial.play.analysis import Kind, Moment
from tutorial.play.mistakes import with_mistake
from tutorial.progress import files
from tutorial.progress.record import Record

LESSON = 'game = "29"\ntitle.bn = "পাঠ"\n[[step]]\nsay.bn = "দেখুন।"\n'
"""For the teacher's folder."""
_HAND = b'game = "twenty-nine"\nseed = 7\nmoves = ["1 bid 17", "2 pass", "3 pass"]'
_SETTLED = '[data-test-script-state="notRunning"]:not(:has([data-stale="true"]))'


def _record_of_a_mistake():
    game = engine.new_game("twenty-nine", 7)
    moment = Moment(Kind.MISTAKE, game, *map(game.read_move, ("1 bid 28", "1 bid 16")), 1)
    return files.dumps(with_mistake(Record(), moment)).encode()


class Tour:
    """`look` is given the name of each stop, once the page has settled there."""

    def __init__(self, page, look):
        self.page, self.look = page, look

    def stop(self, name, showing):
        self.page.locator(showing).first.wait_for()
        self.page.locator(_SETTLED).wait_for()
        self.look(name)

    def sit(self, name):
        seat = Seat(self.page)
        self.stop(name, ".pathshala-table")
        return seat

    def press(self, *keys):
        for key in keys:
            was_at = self.page.url
            self.page.locator(f".st-key-{key} button:enabled").first.click()
            if key == "up":
                expect(self.page).not_to_have_url(was_at)
                self.page.locator(_SETTLED).wait_for()

    def pill(self, key, index):
        pill = self.page.locator(f'[class*="st-key-{key}-"] [role="radio"]').nth(index)
        pill.click()
        expect(pill).to_be_checked()

    def unfold(self):
        self.page.locator(_SETTLED).wait_for()
        while (folded := self.page.locator("details:not([open]) > summary:visible")).count():
            folded.first.click()

    def upload(self, key, data):
        file = {"name": "file.toml", "mimeType": "text/plain", "buffer": data}
        self.page.locator(f".st-key-{key} input").set_input_files(file)

    def everywhere(self):
        self.learn()
        self.referee()
        self.teach()
        self.hold_a_class()

    def learn(self):
        self.stop("home", ".emblem")
        self.press("course-twenty-nine")
        self.stop("course", "progress")
        self.press("start-twenty-nine")
        self.sit("lesson")
        self.press("up", "row-test")
        self.sit("test")
        self.press("up", "practice-twenty-nine")
        self.stop("practice", ".mastery")
        self.press("review")
        self.sit("drill")
        self.press("up", "puzzles-twenty-nine")
        self.page.locator(".st-key-start-puzzle").wait_for()
        self.unfold()
        self.stop("puzzles", ".st-key-start-puzzle")
        self.press("start-puzzle")
        self.sit("puzzle")
        self.press("up", "rules-twenty-nine")
        self.page.locator(".st-key-search input").fill("১")
        self.stop("rules", ".rule")
        self.page.locator('[class*="st-key-example-"] button').first.click()
        self.sit("rule")
        self.press("up", "play-twenty-nine")
        self.upload("scenario", _HAND)
        self.page.locator(".st-key-whose-1").wait_for()
        self.unfold()
        self.stop("play", ".st-key-whose-1")
        self.press("whose-1")
        self.sit("review")
        self.press("up", "start-deal")
        self.sit("match")
        self.press("up", "up", "glossary")
        self.stop("glossary", ".glossary")
        self.press("up", "progress")
        self.upload("import", b"")
        self.stop("progress", ".trouble")
        self.upload("import", _record_of_a_mistake())
        self.page.locator(".trouble").wait_for(state="detached")
        self.press("up", "play-twenty-nine", "mistakes")
        self.sit("mistakes")
        self.press("up", "up", "own-0")
        self.sit("own")
        self.press("up")

    def referee(self):
        self.press("referee-twenty-nine")
        self.pill("taken", 6)
        self.stop("referee-hand", ".ruling")
        self.press("sheet-add")
        self.pill("matter", 1)
        for card in ("JH", "7S", "9D", "AC"):
            self.page.locator(f'[data-tap="put {card}"]').click()
        self.stop("referee-trick", ".ruling")
        self.page.get_by_test_id("stPopoverButton").click()
        self.stop("referee-wipe", ".st-key-sheet-wipe")
        self.page.keyboard.press("Escape")
        self.press("up", "referee-continental")
        self.page.locator('[data-tap="put QD"]').click()
        self.unfold()
        self.stop("referee-meld", ".ruling")
        self.press("up")

    def teach(self):
        self.press("teacher")
        self.stop("teach", ".st-key-demos")
        self.press("edit-tab")
        hands = {"seat-1": "JH 7S", "seat-2": "9H JS", "seat-3": "7D 8C"}
        editor = Editor(self.page).build(hands, start="ending", size=2, leader=1, trump="D")
        self.unfold()
        self.page.locator('[class*="st-key-wish-kind-"] button').first.click()
        self.stop("edit", ".wished-deal")
        editor.use("write")
        self.press("write-aim-win-trick")
        self.stop("write", ".written-position")
        self.press("paper-tab")
        self.stop("paper", ".paper-preview")
        self.press("teach-tab", "in-hand")
        self.sit("desk").press("menu")
        self.page.locator('[data-do="share"]').click()
        self.stop("share", ".qr")
        self.press("teach-tab")
        self.upload("material", LESSON.encode())
        self.sit("open")
        self.press("up")

    def hold_a_class(self):
        """The teacher's own browser joins it."""
        self.press("teacher", "room-tab")
        self.stop("room-new", ".st-key-start-class")
        self.press("start-class")
        self.stop("room-invite", ".code")
        code = self.page.locator(".code").inner_text()
        self.pill("room-part", 1)
        self.press("set-cards-reading")
        self.stop("room-work", '[class*="st-key-card-work"]')
        self.press("up", "class")
        self.page.locator(".st-key-join-code input").fill(code)
        self.page.locator(".st-key-join-name input").fill("রিনা")
        self.stop("join", ".st-key-start-join")
        self.press("start-join")
        self.stop("lobby", ".welcome")
        self.page.locator('[class*="st-key-work-"] button').click()
        seat = Seat(self.page)
        seat.play_until(course()["cards/reading"], 2)
        seat.answer("pick", seat.hand[0])
        self.press("up")
        self.page.locator(".welcome").wait_for()
        self.press("up", "teacher", "demo-t-follow")
        self.sit("demo")
        self.press("up", "room-tab")
        self.pill("room-part", 3)
        self.stop("room-settings", ".st-key-let-join")
        self.pill("room-part", 2)
        self.stop("room-results", ".results")
        self.page.locator(".results button").first.click()
        self.press("return")
        self.stop("room-pupil", ".code")
        self.page.locator(".wrong-try").first.click()
        self.sit("attempt")
