"""Starting the product, and using its pages and its table as a person does: by clicking."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from pointing import clicked_at_once, read, wait_until_ready

from engine.cards import without
from engine.words import LANGUAGES
from tutorial.commands.ports import is_listening
from tutorial.learning.runner import Phase, Run
from tutorial.table.vocabulary import vocabulary

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 760}
PATHSHALA = [sys.executable, "-m", "tutorial"]

FITS_THE_SCREEN = """table => {
  const parts = table.querySelectorAll(".slot, .move, footer .control, .feed, .meld");
  const outside = (box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const small = (box) => box.width < 43.9 || box.height < 43.9;
  const buttons = [...table.querySelectorAll("button")].filter((b) => b.checkVisibility());
  const scrolled = table.querySelectorAll("[data-more]");
  const board = table.querySelector(".board");
  return [
    ...scrolled,
    ...(board.scrollHeight > board.clientHeight + 8 ? [board] : []),
    ...[...parts].filter((part) => outside(part.getBoundingClientRect())),
    ...buttons.filter((button) => small(button.getBoundingClientRect())),
  ].map((part) => part.outerHTML.slice(0, 120));
}"""


def chromium_path(playwright):
    # The shell is the same engine without the window, and opens a page in half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    places = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((place for place in places if place and os.access(place, os.X_OK)), None)


def launch(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    flags = [*quiet, "--disable-gpu", "--disable-software-rasterizer"]
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=flags)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def serving(command, port, **how):
    """Run a server until the block ends. The command ends with its flag for the port."""
    with subprocess.Popen([*command, str(port)], **how) as process:
        try:
            for _ in range(1200):
                if is_listening(port) or process.poll() is not None:
                    break
                time.sleep(0.05)
            assert is_listening(port), f"{command} did not start"
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
            try:
                process.wait(15)
            except subprocess.TimeoutExpired:
                process.kill()


def settle(page):
    """Until all that the page has sent is answered and drawn."""
    page.wait_for_function("document.querySelector('.pathshala[data-settled]')", polling=15)


def press(page, *actions):
    for action in actions:
        page.locator(f'button[data-do="{action}"]').click()
        settle(page)


def choose(page, action, value):
    page.locator(f'input[name="{action}"][value="{value}"]').click()
    settle(page)


def put(page, cards):
    """From the referee's pack."""
    for card in cards.split():
        page.locator(f'.pack [data-card="{card}"]').click()
    settle(page)


def link(page, to):
    """The first whose address has this in it, such as `course=continental`."""
    return page.locator(f'.pathshala main a[href*="&{to}"]').first


def follow(page, *places):
    """`up` is the link in the bar."""
    for to in places:
        (page.locator(".bar .up") if to == "up" else link(page, to)).click()
        settle(page)


def upload(page, action, file):
    """By keyboard, because a second click so soon would be taken for half of a double tap."""
    with page.expect_file_chooser() as chooser:
        page.locator(f'[data-do="{action}"]').press("Enter")
    chooser.value.set_files(file)


class Seat:
    """A person at the table on a page."""

    def __init__(self, page, after_each=lambda: None):
        self.page = page
        self.table = page.locator(".pathshala-table .table").first
        self.after_each = after_each
        self.wait()

    def wait(self):
        wait_until_ready(self.page)

    def _wait_for_the_answer(self):
        # On a busy machine the table may give up on an answer that is still coming.
        gave_up = (vocabulary(lang)["ui"]["no-answer"] for lang in LANGUAGES)
        wait_until_ready(self.page, not_saying=gave_up)

    @property
    def phase(self):
        phase = read(self.page, "table => table.dataset.phase")
        return phase or self.table.get_attribute("data-phase")

    @property
    def serial(self):
        return int(self.table.get_attribute("data-serial"))

    @property
    def hand(self):
        cards = self.table.locator(".hand [data-card]")
        return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    @property
    def said(self):
        return self.table.locator(".feed").inner_text().replace("\ufe0e", "")

    def slot(self, card):
        return self.table.locator(f'.slot:has([data-card="{card}"])')

    def pick(self, *cards):
        for card in cards:
            unpicked = f'.slot[aria-pressed="false"]:has([data-card="{card}"])'
            if not clicked_at_once(self.page, unpicked, last=True):
                self.table.locator(unpicked).last.click()

    def _tap(self, selector):
        if not clicked_at_once(self.page, selector):
            self.table.locator(selector).click()

    def click(self, selector):
        self._tap(selector)
        self._wait_for_the_answer()
        self.after_each()

    def press(self, control):
        self.click(f'[data-do="{control}"]')

    def make(self, move):
        if move.verb == "lay":
            for meld in move.melds:
                self.pick(*meld.cards)
                self.press("group")
            return self.press("lay")
        self.pick(*move.cards)
        button = f'[data-move="{move}"]'
        if move.verb in ("add", "swap") and not self.table.locator(button).count():
            serial = self.serial
            self._tap(f'[data-place="meld-{move.meld}"]')
            self._wait_for_the_answer()
            if self.serial != serial:
                return self.after_each()
        while move.verb == "bid" and not self.table.locator(button).count():
            self._tap('[data-do="higher"]')
        return self.click(button)

    def answer(self, form, answer):
        if form == "number":
            for digit in answer:
                self._tap(f'[data-key="{digit}"]')
        elif form != "choice":
            self.pick(*answer.split())
        button = answer if form == "choice" else "check"
        self.click(f'[data-answer="{button}"]')

    def play_until(self, lesson, step=None, run=None):
        """Follow the main line to the start of a step, counted from 1, or else to the end."""
        run = run or Run.begin(lesson)
        while run.phase is not Phase.END and run.index + 1 != step:
            assert self.phase == run.phase, f"step {run.index + 1}: {self.said}"
            if run.phase is Phase.TASK and run.question:
                self.answer(run.question.form, run.question.right[0])
                run = run.solved()[-1]
            elif run.phase is Phase.TASK and run.step.picked and run.game is run.start:
                given = [card for cards in run.step.picked for card in cards]
                self.pick(*without(run.script[0].cards, given))
                self.press("lay")
                run = run.play(run.script[0])
            elif run.phase is Phase.TASK:
                self.make(run.script[0])
                run = run.play(run.script[0])
            else:
                self.press("next")
                run = run.forward()
        return run
