"""A walk through every page of the app, in one tab and in either language."""

from driving import Seat, choose, follow, press, put, settle, upload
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
_FORM_IS_DRAWN = '[data-test-script-state="notRunning"]:not(:has([data-stale="true"]))'


def _record_of_a_mistake():
    game = engine.new_game("twenty-nine", 7)
    moment = Moment(Kind.MISTAKE, game, *map(game.read_move, ("1 bid 28", "1 bid 16")), 1)
    return files.dumps(with_mistake(Record(), moment)).encode()


class Tour:
    """`look` is given the name of each stop, once the page has settled there."""

    def __init__(self, page, look):
        self.page, self.look = page, look

    def wait_for(self, showing):
        self.page.locator(showing).first.wait_for()
        settle(self.page)
        if self.page.locator("#root").count():
            self.page.locator(_FORM_IS_DRAWN).wait_for(state="attached")

    def stop(self, name, showing):
        self.wait_for(showing)
        self.look(name)

    def sit(self, name):
        seat = Seat(self.page)
        self.look(name)
        return seat

    def follow(self, *places):
        follow(self.page, *places)

    def submit(self, key):
        """A button of one of the teacher's forms."""
        self.page.locator(f".st-key-{key} button:enabled").first.click()

    def pill(self, key, index):
        pill = self.page.locator(f'[class*="st-key-{key}"] [role="radio"]').nth(index)
        pill.click()
        expect(pill).to_be_checked()

    def unfold(self):
        while (folded := self.page.locator("details:not([open]) > summary:visible")).count():
            folded.first.click()

    def upload(self, action, data):
        upload(self.page, action, {"name": "file.toml", "mimeType": "text/plain", "buffer": data})

    def everywhere(self):
        self.learn()
        self.together()
        self.real_table()
        self.referee()
        self.teach()
        self.hold_a_class()

    def learn(self):
        self.stop("home", ".emblem")
        self.follow("course=twenty-nine")
        self.stop("course", "progress")
        self.follow("lesson=twenty-nine/")
        self.sit("lesson")
        self.follow("up", "test=")
        self.sit("test")
        self.follow("up", "practice=")
        self.stop("practice", ".mastery")
        self.follow("drill=")
        self.sit("drill")
        self.follow("up", "puzzles=")
        self.unfold()
        self.stop("puzzles", ".start")
        self.follow("puzzle=")
        self.sit("puzzle")
        self.follow("up", "rules=")
        self.page.locator('[data-do="search"]').fill("১")
        self.stop("rules", ".rule")
        self.follow("rule=")
        self.sit("rule")
        self.follow("up", "play=")
        self.upload("open-hand", _HAND)
        self.unfold()
        self.stop("play", 'a[href*="seat=1"]')
        self.follow("seat=1")
        self.sit("review")
        self.follow("up")
        press(self.page, "deal")
        self.sit("match")
        self.follow("up", "up", "page=glossary")
        self.stop("glossary", ".glossary")
        self.follow("up", "page=progress")
        self.upload("import", b"")
        self.stop("progress", ".trouble")
        self.upload("import", _record_of_a_mistake())
        self.page.locator(".trouble").wait_for(state="detached")
        self.follow("up", "play=twenty-nine", "mistakes=")
        self.sit("mistakes")
        self.follow("up", "up", "own=")
        self.sit("own")
        self.follow("up")

    def together(self):
        self.follow("join=new")
        self.stop("join-a-table", "form")
        self.follow("together=continental")
        self.page.locator('[data-do="name"]').fill("রিনা")
        self.stop("together", "form")
        press(self.page, "open")
        self.stop("seats", ".qr-code")
        press(self.page, "begin")
        self.sit("shared-table")
        self.follow("up", "join=new", "together=twenty-nine")
        choose(self.page, "way", "one")
        for seat, name in enumerate(("রিনা", "মিতা"), 1):
            self.page.locator(f'[data-do="name-{seat}"]').fill(name)
        self.stop("one-phone-names", "form")
        press(self.page, "deal")
        self.sit("cover")
        self.follow("up", "up", "up")

    def real_table(self):
        self.follow("course=twenty-nine", "table=")
        press(self.page, "preset-bangladesh")
        choose(self.page, "ask-reverse", "true")
        self.stop("my-table", ".question")
        self.follow("course=")
        self.stop("course-at-my-table", "progress")
        self.follow("up", "guide=twenty-nine")
        self.stop("guide", ".start")
        self.follow("step=1")
        self.stop("guide-step", ".onward")
        self.follow("step=0", "table=")
        choose(self.page, "ask-reverse", "unknown")
        press(self.page, "preset-default")
        self.follow("up")

    def referee(self):
        self.follow("referee=twenty-nine")
        choose(self.page, "bidders", 0)
        choose(self.page, "outcome", "count")
        choose(self.page, "taken", 6)
        self.stop("referee-hand", ".ruling")
        press(self.page, "sheet-add", "ask-sheet-wipe")
        self.stop("referee-sheet", ".sure")
        self.follow("matter=arguments", "matter=trick")
        put(self.page, "JH 7S 9D AC")
        self.stop("referee-trick", ".ruling")
        self.follow("matter=mistakes", "matter=revoke")
        choose(self.page, "offender", 1)
        self.stop("referee-mistake", ".penalty")
        self.follow("up", "referee=continental")
        self.stop("referee-round", ".boxes")
        self.follow("matter=arguments", "matter=meld")
        put(self.page, "QD")
        self.unfold()
        self.stop("referee-meld", ".ruling")
        self.follow("up")

    def teach(self):
        self.follow("teach=")
        self.stop("teach", 'a[href*="demo="]')
        self.follow("edit=")
        hands = {"seat-1": "JH 7S", "seat-2": "9H JS", "seat-3": "7D 8C"}
        editor = Editor(self.page).build(hands, start="ending", size=2, leader=1, trump="D")
        self.wait_for(".editor")
        self.unfold()
        self.page.locator('[class*="st-key-wish-kind"] button').first.click()
        self.stop("edit", ".wished-deal")
        editor.use("write")
        self.submit("write-aim-win-trick")
        self.stop("write", ".written-position")
        self.follow("paper=")
        self.stop("paper", ".paper-preview")
        self.follow("teach=", "desk=")
        self.sit("desk").press("menu")
        self.page.locator('[data-do="share"]').click()
        self.stop("share", ".qr")
        self.follow("teach=twenty-nine")
        self.upload("open-file", LESSON.encode())
        self.sit("open")
        self.follow("up")

    def hold_a_class(self):
        """The teacher's own browser joins it."""
        self.follow("teach=", "room=")
        self.stop("room-new", ".st-key-start-class")
        self.submit("start-class")
        self.stop("room-invite", ".code")
        code = self.page.locator(".code").inner_text()
        self.pill("room-part", 1)
        self.submit("set-cards-reading")
        self.stop("room-work", '[class*="st-key-card-work"]')
        self.follow("up", "class=")
        self.page.locator('[data-do="code"]').fill(code)
        self.page.locator('[data-do="name"]').fill("রিনা")
        self.stop("join", "form")
        press(self.page, "join")
        self.stop("lobby", ".welcome")
        self.follow("work=")
        seat = Seat(self.page)
        seat.play_until(course()["cards/reading"], 2)
        seat.answer("pick", seat.hand[0])
        self.follow("up", "up", "teach=", "demo=t.follow")
        self.sit("demo")
        self.follow("up", "room=")
        self.pill("room-part", 3)
        self.stop("room-settings", ".st-key-let-join")
        self.pill("room-part", 2)
        self.stop("room-results", ".results")
        self.page.locator(".results button").first.click()
        self.submit("return")
        self.stop("room-pupil", ".code")
        self.page.locator(".wrong-try").first.click()
        self.sit("attempt")
        self.follow("up")
        self.submit("tables")
        self.stop("class-seating", '[data-do="seat"]')
        choose(self.page, "deals", 1)
        press(self.page, "seat")
        self.stop("class-tables", ".tables")
        desk = self.page.url
        self.page.goto(f"{desk.partition('&')[0]}&class=mine&work=table")
        seat = self.sit("class-table")
        while seat.phase != "over":
            for card in seat.hand:
                if not seat.table.locator(".moves [data-move]").count():
                    seat.pick(card)
                    settle(self.page)
            seat.click(".moves [data-move] >> nth=-1")
        self.page.goto(f"{desk}&deal=1")
        self.stop("class-deal", ".deal")
        self.follow("replay=")
        self.sit("replay")
