"""Checking a demonstration: it shows its rule, and its notes point at what is there."""

from collections.abc import Iterator

from engine.facts import Fact, cited, fact
from engine.history import since
from engine.notation import quoted
from lessons.demos.model import Demo
from tutorial.learning.proofs.lessons import in_both_languages
from tutorial.table.layouts import LAYOUTS


def rules_shown(demo: Demo) -> tuple[str, ...]:
    first, last = demo.stops[0].game, demo.stops[-1].game
    told = [event for game in since(first, last) for event in game.events()]
    told += [f for stop in demo.stops if stop.tried for f in stop.game.check(stop.tried).facts]
    return cited((*told, *(last.result.lines if last.result else ())))


def demo_problems(demo: Demo, name: str) -> Iterator[Fact]:
    found = list(in_both_languages("title", demo.title))
    for stop in demo.stops:
        found += in_both_languages("say", stop.say)
        places, view = LAYOUTS[stop.game.name].places, stop.game.view(1)
        cards = {str(card) for row in (*stop.game.hands, view.visible_cards) for card in row}
        astray = (word for word in stop.look if word not in places and word not in cards)
        found += (fact("check-nothing-to-look-at", text=quoted(w), places=places) for w in astray)
    return (fact("check-in-demo", name=name, problem=problem) for problem in found)
