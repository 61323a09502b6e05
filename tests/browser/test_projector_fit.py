"""On a projector, all that is said at a stop is in sight at once, and large enough to read."""

import json
import os

import pytest
from bare_table import BareSeat
from pointing import read

from engine.catalogue import GAMES
from engine.words import LANGUAGES
from lessons.demos.catalogue import demo_data, demo_of
from tutorial.teaching.comparing import other_rules
from tutorial.teaching.projector import Projector

# With the smallest font size, in pixels, for one language and for two.
SCREENS = {(1024, 768): (19, 18), (1280, 720): (19, 18), (1920, 1080): (28, 26)}
WORDIEST = 8
EVERY_STOP = bool(os.environ.get("PATHSHALA_EVERY_STOP"))
# The app's bar and margins take this much of a window.
AS_IN_THE_APP = "body { margin: 56px 14px 0; --pathshala-height: calc(100dvh - 70px) }"

FAULTS = """async (table, [screen, least]) => {
  const board = table.querySelector(".board");
  const width = board.clientWidth;
  show(screen);
  // The table draws its hand again once it has seen the board change.
  if (board.clientWidth !== width)
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const feed = table.querySelector(".feed");
  const footer = table.querySelector(".coach > footer");
  const size = (part) => Number.parseFloat(getComputedStyle(part).fontSize);
  const smallest = Math.min(...[...feed.querySelectorAll("p:not(.remark), th, td")].map(size));
  const edge = board.getBoundingClientRect();
  const isOff = (card) => {
    const box = card.getBoundingClientRect();
    return box.left < edge.left - 1 || box.right > edge.right + 1 || box.bottom > edge.bottom + 1;
  };
  const below = feed.scrollHeight - feed.clientHeight;
  return [
    below > 1 && `${below} px are out of sight`,
    feed.scrollWidth > feed.clientWidth && "too wide",
    smallest < least && `letters of ${smallest} px`,
    footer.scrollWidth > footer.clientWidth && "a control is cut off",
    table.querySelector("[data-more]") && "the cards scroll",
    [...board.querySelectorAll(".card")].some(isOff) && "a card is off the table",
  ].filter(Boolean);
}"""


def tap(desk, do, value=""):
    desk.act({"serial": desk.serial, "do": do, "value": value})


def desks(both):
    """One at each stop, and one for each comparison with a house rule that varies the rule."""
    for rule in demo_data():
        demo = demo_of(rule)
        game = demo.stops[0].game
        varying = GAMES[game.name].house_rules.varying(rule)
        others = [f"{name} {value}" for name, value in other_rules(game) if name in varying]
        last = len(demo.stops) - 1
        for at, other in (*((at, "") for at in range(last + 1)), *((last, o) for o in others)):
            desk = Projector(demo, at=at)
            tap(desk, "compare", other)
            if both:
                tap(desk, "switch", "both")
            yield f"{rule} {other or at + 1}", desk


def fullest(screens):
    """Those with a result or a comparison, and the wordiest of the rest."""
    tabled = {name for name, s in screens.items() if any("text" not in b for b in s["blocks"])}
    rest = sorted(screens.keys() - tabled, key=lambda name: (-letters(screens[name]), name))
    return {name: screens[name] for name in (*sorted(tabled), *rest[:WORDIEST])}


def letters(screen):
    return sum(len(note["text"]) for note in screen["notes"])


def faults_in(seat, screens, both):
    found = {}
    for (width, height), least in list(SCREENS.items())[: None if EVERY_STOP else 1]:
        seat.page.set_viewport_size({"width": width, "height": height})
        for name, screen in screens.items():
            if faults := read(seat.page, FAULTS, [json.dumps(screen), least[both]]):
                found[f"{name} at {width}"] = faults
    return found


def seated(visit):
    seat = BareSeat(visit, Projector(demo_of("t.set")), "bn")
    seat.page.add_style_tag(content=AS_IN_THE_APP)
    seat.page.wait_for_function("[...document.fonts].some((font) => font.status === 'loaded')")
    return seat


@pytest.mark.parametrize(("lang", "both"), [*((lang, False) for lang in LANGUAGES), ("bn", True)])
def test_the_fullest_stops_are_wholly_in_sight(visit, lang, both):
    screens = {name: desk.screen(lang) for name, desk in desks(both)}
    chosen = screens if EVERY_STOP else fullest(screens)
    assert faults_in(seated(visit), chosen, both) == {}
