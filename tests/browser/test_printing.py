"""Sheets as Chromium prints them."""

import re

from engine.catalogue import GAMES
from engine.words import LANGUAGES
from tutorial.paper import built_in, sheets
from tutorial.paper.document import document
from tutorial.voices import voice


def test_a_card_or_a_score_sheet_takes_one_page_and_the_key_has_its_own(visit):
    page = visit("data:text/html,")

    def pages(parts, words):
        page.set_content(document(parts, words))
        page.evaluate("document.fonts.ready")
        return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))

    for words in map(voice, LANGUAGES):
        single = []
        for game, kind in GAMES.items():
            house = kind.house_rules
            all_changed = house(**{name: values[-1] for name, values in house.choices().items()})
            for sheet in (sheets.rule_card, sheets.score_sheet):
                single += [sheet(game, rules, words) for rules in (house(), all_changed)]
            single.append(sheets.plan(game, words))
        assert pages(single, words) == len(single)
    one_line = built_in.drills("twenty-nine", "points", 1, 0, "bn")
    assert pages([sheets.worksheet(one_line, voice("bn"))], voice("bn")) == 2
