"""The rules are found by a player's own words, however they are spelt."""

import pytest

from engine.catalogue import GAMES, game_of_rule
from engine.words import LANGUAGES
from tutorial.reference.lookup import GLOSSARY
from tutorial.reference.search import search_rules
from tutorial.voices import voice

FIRST = {
    "ট্রাম": "t.trump",
    "ট্রাম্প কার্ড": "t.trump",
    "রঙ": "t.trump",
    "রং?": "t.trump",
    "পীঠ": "t.trick",
    "মেরিজ": "t.pair.own",
    "সেভেন্থ": "t.seventh",
    "সিঙ্গল": "t.single",
    "শাফল": "t.deal",
    "তাসিয়ে": "t.deal",
    "ডাক\u200c": "t.bid",
    "\u0985\u09beছি": "t.auction.duel",
    "7th card": "t.seventh",
    "reveal": "t.ask",
    "how many cards": "t.deal",
    "truump": "t.trump",
    "tricks": "t.trick",
    "ডিসকার্ড পাইল": "c.take",
    "how many points is jack": "t.points",
    "deck runs out": "c.stock",
    "who wins": "c.winner",
    "jokers": "c.joker",
    "swap jokers!": "c.swap",
}


@pytest.mark.parametrize("query", FIRST)
def test_the_best_match_comes_first(query):
    assert search_rules(game_of_rule(FIRST[query]), query)[0] == FIRST[query]


def test_a_whole_question_finds_its_rules():
    assert "t.lead" in search_rules("twenty-nine", "Can I lead a trump?")[:5]


def test_every_other_name_in_the_glossary_finds_a_rule():
    games = [list(GAMES)[:1], *([game] for game in GAMES)]
    searched = [
        (game, other)
        for (_, terms), (game,) in zip(GLOSSARY, games, strict=True)
        for term in terms
        for lang in LANGUAGES
        for other in str(voice(lang).forms(term).get("-also", "")).split(", ")
        if other
    ]
    assert len(searched) > 40
    assert [search for search in searched if not search_rules(*search)] == []


@pytest.mark.parametrize("query", ["chess", "???", "x" * 5000])
def test_nothing_is_found_for_nonsense(query):
    assert search_rules("twenty-nine", query) == []
