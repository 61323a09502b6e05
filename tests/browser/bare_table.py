"""The table on an empty page, with the test as its host. It can be kept waiting."""

import json

from driving import Seat

import engine
from tutorial.play.match import Match
from tutorial.play.playing import Playing, begin
from tutorial.progress.keepers import Keeper
from tutorial.table.bundle import bundle
from tutorial.table.font import bengali_font

# As tall as the app leaves it under its bar.
PAGE = """<!doctype html><html lang="en"><title>Table</title><style>
body { margin: 48px 0 0; --pathshala-height: calc(100dvh - 48px) }</style><main></main>"""

# The part of a Jupyter widget's model that the table uses.
MOUNT = """async ([code, screen, font]) => {
  const listeners = {};
  window.show = (next) => { screen = JSON.parse(next); listeners["change:screen"](); };
  const send = async (tap) => {
    if (tap.do === "font") return listeners["msg:custom"]({ font });
    const answer = await window.act(tap);
    if (answer) window.show(answer);
  };
  const on = (name, listener) => { listeners[name] = listener; };
  const model = { get: () => screen, on, send };
  const module = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  screen = JSON.parse(screen);
  module.default.render({ model, el: document.querySelector("main") });
}"""


class BareSeat(Seat):
    def __init__(self, visit, sitting, lang="en", prepare=lambda page: None, **how):
        self.sitting, self.lang, self.answers, self.taps = sitting, lang, True, []

        def host(page):
            page.route(
                "http://127.0.0.1:*/",
                lambda asked: asked.fulfill(body=PAGE, content_type="text/html"),
            )
            page.expose_function("act", self._act)
            prepare(page)

        # The route answers for this address, so nothing need listen there.
        page = visit("http://127.0.0.1:8501/", prepare=host, **how)
        self._mount(page)
        super().__init__(page)

    def _mount(self, page):
        page.evaluate(MOUNT, [bundle(), self._screen(), bengali_font()])

    def reload(self):
        self.page.reload()
        self._mount(self.page)

    def _screen(self):
        return json.dumps(self.sitting.screen(self.lang) | {"ownsKeys": True})

    def _act(self, tap):
        self.taps.append(tap)
        if not self.answers:
            return None
        self.sitting.act(tap)
        return self._screen()

    def show(self, sitting):
        self.sitting = sitting
        self.page.evaluate("screen => show(screen)", self._screen())
        self.wait()


def at_a_decision(match):
    while match.runs_on:
        match = match.run_on()
    return match


def playing(game, decisions=0, **scenario):
    """A match against the beginner, after so many of the learner's decisions."""
    match = at_a_decision(Match.dealt(game, "beginner", {"seed": 5} | scenario))
    for _ in range(decisions):
        if not match.game.result:
            match = at_a_decision(match.play(engine.choose(match.game.view(1), "beginner")))
    keeper = Keeper()
    return Playing(begin(match, keeper), keeper)
