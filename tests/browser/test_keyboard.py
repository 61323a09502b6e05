"""Whole games with no pointer, and what a screen reader is told of them."""

import re

import pytest
from bare_table import BareSeat, at_a_decision, playing
from driving import Seat, link
from playwright.sync_api import expect
from small_lessons import TWENTY_NINE, at_step, main_line

import engine
from engine.card_questions import card_name
from engine.cards import DECK, SUITS
from engine.history import declined_an_offer
from lessons import course
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.play.match import Match
from tutorial.play.playing import begin
from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.table.company import at_the_table
from tutorial.table.offers import what_is_asked
from tutorial.voices import voice

# Seat 1 wins the auction, and later has no card of the suit led.
HAND = {"seed": 2, "dealer": 4}
ROUND = {
    "seed": 1,
    "round": 2,
    "dealer": 1,
    "players": 3,
    "hands": ["KD KH 5H 6H 7H 8H 6S", "2C 3D JD AH", "2D 10C QS 8D 3H JH AC"],
    "table": ["2 set 9H 9D 9S", "2 run 4S 5S JK 7S"],
    "discard": "KC",
    "stock": "9C QD 4C 10D 2H QC 7D 5C 8C",
    "moves": ["2 draw"],
}

# Hears what is added to a live region that was already on the page.
LISTEN = """table => {
  window.heard = [];
  const regions = table.getRootNode().querySelectorAll("[aria-live=polite], [role=log]");
  const hear = (changes) =>
    heard.push(...changes.flatMap((change) => [...change.addedNodes].map((n) => n.textContent)));
  for (const region of regions) {
    heard.push(...[...region.children].map((line) => line.textContent));
    new MutationObserver(hear).observe(region, { childList: true, subtree: true });
  }
}"""
# Whether the focus is on the table with a ring round it, and whether it is on what is wanted.
FOCUS = """(wanted) => {
  let focused = document.activeElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const ringed = [focused, ...focused.querySelectorAll(".face, .board")].some(
    (part) => getComputedStyle(part).outlineStyle === "solid",
  );
  const inSight = ringed && focused.checkVisibility() && Boolean(focused.closest(".table"));
  return [inSight, focused.matches(wanted)];
}"""


class Typist:
    """Someone with a keyboard and a screen reader. The focus must be in sight after every key."""

    def __init__(self, seat):
        self.seat, self.page = seat, seat.page
        seat.table.evaluate(LISTEN)
        self.page.wait_for_function("heard.length > 0")

    def is_on(self, selector):
        in_sight, is_there = self.page.evaluate(FOCUS, selector)
        assert in_sight
        return is_there

    def heard(self):
        return self.page.evaluate("heard.splice(0)")

    def reach(self, selector, key="ArrowRight"):
        for _ in range(20):
            if self.is_on(selector):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"{selector} cannot be reached")

    def enter(self):
        self.page.keyboard.press("Enter")
        self.seat.wait()

    def press(self, button):
        self.reach(".moves *", "ArrowUp")
        self.reach(button)
        self.enter()

    def pick(self, *cards):
        for card in cards:
            self.reach(".slot", "ArrowDown")
            self.reach(f'[aria-pressed="false"]:has(> [data-card="{card}"])')
            self.page.keyboard.press("Enter")

    def make(self, move):
        if move.verb == "lay":
            for meld in move.melds:
                self.pick(*meld.cards)
                self.press('[data-do="group"]')
                assert self.is_on(".slot")
            return self.press('[data-do="lay"]')
        self.pick(*move.cards)
        if move.verb == "play":
            return self.enter()
        if move.verb == "add":
            self.reach(".felt *", "ArrowUp")
            self.reach(f'[data-place="meld-{move.meld}"]')
            return self.enter()
        return self.press(f'[data-move="{move}"]')


def aloud(text, lang):
    words = voice(lang)
    names = {card.symbol: str(words.forms(card_name(card))[""]) for card in DECK}
    names |= {suit.symbol: str(words.forms(suit)[""]) for suit in SUITS}
    text = re.sub(r"(?<=[♠♥♦♣]) (?=\w+[♠♥♦♣])", ", ", text)
    return re.sub("(10|[2-9AJQK])?[♠♥♦♣]", lambda found: names[found[0]], text)


def news(before, after, words):
    """Each move between two positions, and then what is asked of the learner."""
    games = after.history()[len(before.history()) :]
    told = [game.events(1)[declined_an_offer(game) :] for game in games]
    told += [] if after.result else [what_is_asked(after, 1)]
    return [aloud(words.tell(facts), words.lang) for facts in told if facts]


def boldest(game):
    moves = game.view(1).legal_moves()
    verbs = ("bid", "trump", "ask", "swap", "lay", "add", "claim")
    bold = (move for verb in verbs for move in moves if move.verb == verb)
    return next(bold, None) or engine.choose(game.view(1), "beginner")


def play_out(typist, match, words):
    """Each move and prompt must be heard once, in order. Gives the verbs of the learner's moves."""
    verbs = set()
    while not match.game.result:
        typist.heard()
        move, before = boldest(match.game), match.game
        typist.make(move)
        verbs.add(move.verb)
        match = at_a_decision(match.play(move))
        wanted, heard = news(before, match.game, words), typist.heard()
        assert [line for line in heard if line in wanted] == wanted
        assert not re.search("[♠♥♦♣]", " ".join(heard))
    label, figure = match.game.result.rows(words)[-1]
    assert heard[-1] == aloud(f"{label}: {figure}", words.lang)
    assert typist.is_on('[data-do="deal"]')
    typist.enter()
    assert typist.is_on(".move, .slot")
    return verbs


def test_a_hand_of_twenty_nine_is_played_by_keyboard_and_ear(visit, app):
    keeper = Keeper()
    match = begin(Match.dealt("twenty-nine", "beginner", HAND), keeper)
    saved = f"localStorage['pathshala.progress.1'] ??= {files.dumps(keeper.record)!r}"
    page = visit(f"{app}/?lang=bn&match=twenty-nine", prepare=lambda p: p.add_init_script(saved))
    typist = Typist(Seat(page))
    assert typist.is_on(".move.bid")
    assert play_out(typist, match, at_the_table("bn", 1, True)) >= {"bid", "trump", "ask", "play"}


def test_a_round_of_continental_is_played_by_keyboard_and_ear(visit):
    sitting = playing("continental", **ROUND)
    verbs = play_out(Typist(BareSeat(visit, sitting)), sitting.match, voice("en", 1))
    assert verbs == {"claim", "draw", "lay", "swap", "add", "discard"}


def test_gliding_moves_are_heard_one_by_one_and_enter_skips_them(visit):
    sitting = playing("twenty-nine", 3, **HAND)
    typist = Typist(BareSeat(visit, sitting, motion="no-preference"))
    before, page = sitting.game, typist.page
    typist.pick(next(move.card for move in before.legal_moves() if move.cards))
    typist.heard()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.keyboard.press("Enter")
    expect(typist.seat.table).to_have_attribute("data-playing", "")
    first, *rest = news(before, at_a_decision(sitting.match).game, voice("en", 1))
    assert typist.heard() == [first] and typist.is_on(".slot")
    while typist.seat.table.get_attribute("data-playing") is not None or sitting.match.runs_on:
        page.keyboard.press("Escape")
    typist.seat.wait()
    assert typist.heard() == rest and typist.is_on(".slot")


def test_a_refusal_is_heard_at_each_try_and_a_dialog_gives_the_focus_back(visit):
    typist = Typist(BareSeat(visit, LessonSitting(at_step(TWENTY_NINE, 10))))
    assert "The trick: queen of clubs, eight of clubs, ace of clubs" in typist.heard()
    for _ in range(2):
        typist.pick("JH")
        (refusal,) = typist.heard()
        assert "you still hold nine of clubs and king of clubs" in refusal
    typist.reach(".rule.named", "Tab")
    typist.enter()
    assert typist.is_on("dialog *")
    typist.page.keyboard.press("Escape")
    assert typist.is_on(".rule.named")
    typist.reach('[data-do="hint"]', "Tab")
    typist.enter()
    assert [line[:5] for line in typist.heard()] == ["Hint:"]


def test_the_focus_comes_to_a_lesson_and_goes_on_to_the_next(visit, app):
    page = visit(f"{app}/?lang=en&course=twenty-nine")
    link(page, "lesson=twenty-nine/first-hand").press("Enter")
    expect(Seat(page).table.locator(":focus")).to_have_attribute("data-do", "next")
    typist = Typist(Seat(page))
    assert typist.heard()[0] == TWENTY_NINE.title("en")
    for run in main_line(TWENTY_NINE):
        if run.phase == "task":
            typist.make(run.script[0])
        else:
            assert typist.is_on("footer .main")
            typist.enter()
    following = course()["twenty-nine/teams"].title("en")
    expect(typist.seat.table.locator("h2")).to_have_text(following)
    expect(typist.seat.table.locator(":focus")).to_have_count(1)
    assert typist.is_on("footer .main, .move, .slot")


def accessible_names(page):
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    shown = [node for node in nodes if not node["ignored"] and "name" in node]
    return [(node["role"]["value"], node["name"]["value"]) for node in shown]


def test_every_card_has_a_bengali_name_in_the_accessibility_tree(visit):
    seat = BareSeat(visit, LessonSitting(at_step(TWENTY_NINE, 10)), "bn")
    names = accessible_names(seat.page)
    assert ("button", "চিড়িতনের নহলা") in names
    assert ("image", "সঙ্গী: চিড়িতনের আট") in names
    assert ("button", "রং: উপুড় করা তাস, হরতন") in names
    assert sum(role == "image" and "স্কোর" in name for role, name in names) == 2
    seat.show(playing("continental", **ROUND))
    names += accessible_names(seat.page)
    assert ("button", "ফেলা তাস: চিড়িতনের সাহেব") in names
    assert any("২ নম্বর মিল" in name and "ইস্কাপনের ছয়" in name for _, name in names)
    spoken = [name for role, name in names if role in ("button", "image", "switch", "group")]
    assert [name for name in spoken if re.search("[♠♥♦♣]|[a-z]{2}", name)] == []
    assert all(name for role, name in names if role in ("button", "image", "switch"))
