"""The referee: settling an argument at a real table, and keeping its score."""

from collections.abc import Iterator

from tutorial.pages.forms import Form
from tutorial.pages.referee import continental, twenty_nine
from tutorial.pages.tabs import game_heading
from tutorial.visit import blocks
from tutorial.visit.blocks import Block
from tutorial.visit.visit import Visit

_DESKS = {
    "twenty-nine": (twenty_nine.MATTERS, twenty_nine.score_sheet),
    "continental": (continental.MATTERS, continental.score_sheet),
}


def referee_page(visit: Visit, game: str) -> Iterator[Block]:
    form, words = Form(visit, f"referee/{game}"), visit.words
    matters, score_sheet = _DESKS[game]
    titles = {name: words.say(title) for name, (title, _) in matters.items()}
    yield from game_heading(game, "referee", words)
    chosen = yield from form.one_of(words.word("referee-what"), "matter", titles)
    yield blocks.group("panel matter", matters[chosen][1](form))
    yield blocks.heading(words.word("sheet"))
    yield from score_sheet(form)
