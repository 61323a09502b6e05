import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.card_questions import ask, questions_of
from engine.catalogue import GAMES
from engine.words import LANGUAGES, Voice

DHAKA = {"preset": "bangladesh"}
SINGLE = "JH 9H AH JD 9D JC JS AS"

TWENTY_NINE = [
    ("suit", {"cards": "2H 3D 9H", "suit": "H"}, "9H 2H"),
    ("red", {"cards": "2H 3D 9S JK"}, "2H 3D"),
    ("rank", {"cards": "JH QD JS", "rank": "J"}, "JH JS"),
    ("find", {"cards": "JH QD", "card": "QD"}, "QD"),
    ("points", {"cards": "JH 9S AC 10D KH"}, "7"),
    ("point-cards", {"cards": "KH 10S 7D"}, "10S"),
    ("in-pack", {"cards": "6H 7H AS 2C"}, "7H AS"),
    ("strength", {"cards": "10H KH 9H AH"}, "9H AH 10H KH"),
    ("trick", {"cards": "10H JS AH 7H"}, "AH"),
    ("trick", {"cards": "10H 7S AH 8S", "trump": "S"}, "8S"),
    ("trick", {"cards": "10H 7S AH 8S", "trump": "S", "hidden": True}, "AH"),
    ("trick", {"cards": "10H 7S AH 8S", "trump": "S reverse"}, "7S"),
    ("trick", {"cards": "10H 7H AH 8S", "trump": "H reverse", "hidden": True}, "AH"),
    ("trick", {"cards": "10H 7S AH 8S", "trump": "none"}, "AH"),
    ("strength", {"cards": "10H KH 9H AH", "reverse": True}, "KH 10H AH 9H"),
    ("single-trick", {"cards": "9H JS AH"}, "yes"),
    ("single-trick", {"cards": "9H 7S JH"}, "no"),
    ("all-pass", {"passes": 3, "options": DHAKA | {"all_pass": "dealer-may"}}, "no"),
    ("sixes", {"taken": 3, "double": "set", "options": DHAKA | {"set_call": True}}, "6-black"),
    ("partner", {"seat": 4}, "2"),
    ("first-player", {"dealer": 4, "bidder": 3}, "1"),
    ("may-see", {}, "own"),
    ("all-pass", {"passes": 3}, "no"),
    ("all-pass", {"passes": 3, "options": DHAKA}, "yes"),
    ("redeal", {"cards": "JH JS JD JC 7H 7S 7D 7C", "options": DHAKA}, "yes"),
    ("redeal", {"cards": "JH JS JD JC 7H 7S 7D 7C"}, "no"),
    ("redeal", {"cards": "10H 8S 8D 8C 7H 7S 7D 7C", "options": DHAKA}, "no"),
    ("pair", {"cards": "KH 7S", "partner": "QH", "trump": "H"}, "no"),
    ("pair", {"cards": "7S", "partner": "KH QH", "trump": "H"}, "yes"),
    ("seventh", {"cards": "JH 9H AH 7S KH QH 8D 10C"}, "8D"),
    ("catchable", {"cards": SINGLE}, "AS"),
    ("single", {"cards": SINGLE, "partner": "9S 7S 8S 7H 8H 7D 8D 7C"}, "yes"),
    ("single", {"cards": SINGLE, "partner": "QS 7S 8S 7H 8H 7D 8D 7C"}, "no"),
    ("target", {"bid": 18, "pair": "partner"}, "14"),
    ("target", {"bid": 18, "pair": "own", "options": DHAKA}, "16"),
    ("sixes", {"bid": 18, "pair": "against", "taken": 21}, "1-black"),
    ("sixes", {"bid": 30, "taken": 28, "double": "double"}, "2-red"),
    ("sixes", {"taken": 20, "double": "redouble", "options": DHAKA}, "4-red"),
    ("sixes", {"taken": 20, "shown": False, "options": DHAKA}, "0"),
    ("standing", {"before": 1, "single": "failed"}, "2-black"),
    ("set", {"before": -5, "taken": 3}, "lost"),
    ("set", {"before": 4, "taken": 20}, "on"),
]
CONTINENTAL = [
    ("cost", {"cards": "JK AS KD 2C"}, "82"),
    ("meld", {"cards": "KS AS 2S JK"}, "run"),
    ("meld", {"cards": "4S 5S 6S"}, "none"),
    ("run-order", {"cards": "2S KS AS QS"}, "QS KS AS 2S"),
    ("fits", {"meld": "4S 5S 6S 7S", "cards": "3S 9S 8H JK"}, "3S JK"),
    ("wins-joker", {"meld": "4S JK 6S 7S", "cards": "5S 5H 8S"}, "5S"),
    ("can-lay", {"cards": "7H 7D JK 9S 9C 2H 4C"}, "no"),
    ("can-lay", {"cards": "7H 7D 7S 9S 9C JK"}, "no"),
    ("can-lay", {"cards": "7H 7D 7S 9S 9C JK 2H"}, "yes"),
    ("pack", {"card": "JK", "options": {"preset": "spanish"}}, "6"),
    ("contract", {"round": 7}, "7"),
    ("dealt", {"round": 4}, "10"),
    ("players", {"players": 5}, "no"),
    ("starter", {"players": 3, "dealer": 3}, "1"),
    ("who-gets", {"thrower": 2, "card": "7C", "wanted": "2 1"}, "1"),
    ("who-gets", {"thrower": 2, "card": "7C", "wanted": "1 3 4"}, "3"),
    ("after-claim", {"round": 1}, "9"),
    ("empty-stock", {"time": 2}, "shuffle"),
    ("empty-stock", {"time": 3}, "end"),
    ("closing", {"at_once": True, "options": {"clean_close_bonus": True}}, "-10"),
    ("winner", {"totals": [90, 40, 40]}, "shared"),
]
CASES = [("twenty-nine", *case) for case in TWENTY_NINE]
CASES += [("continental", *case) for case in CONTINENTAL]


@pytest.mark.parametrize(("game", "name", "keys", "answer"), CASES)
def test_the_answer(game, name, keys, answer):
    question = ask(GAMES[game], question=name, **keys)
    assert question.spelled(answer) == question.right[0]
    for words in (Voice(lang, 1) for lang in LANGUAGES):
        labels = [label for _, label in question.options]
        assert words.tell((question.prompt, *question.givens, *labels))
        assert words.tell(question.reasons) or question.score.rows(words)


def test_every_equally_good_answer_is_accepted():
    meld = ask(GAMES["continental"], question="meld", cards="7H JK JK JK")
    assert meld.right == ("set", "run")
    run = ask(GAMES["continental"], question="run-order", cards="5S JK 4S 6S")
    assert all(map(run.accepts, ["JK 4S 5S 6S", "4S 5S 6S JK", "6S 5S 4S JK"]))
    assert not run.accepts("4S JK 5S 6S")


JUNK = st.sampled_from(["", "JK", "JK JK JK", "6H", "JH JH", "JH 9H", "x", 0, 99, -1, True, [], {}])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(CASES), st.data())
def test_a_bad_key_is_named_and_never_crashes(case, data):
    game, name, keys, _ = case
    key = data.draw(st.sampled_from([*keys, "options", "cards"]))
    try:
        assert ask(GAMES[game], question=name, **keys | {key: data.draw(JUNK)}).prompt
    except engine.BadFile as error:
        assert all(error.text(lang) for lang in LANGUAGES)


def test_each_question_is_tested_here_or_needs_a_table():
    asked = {name for kind in GAMES.values() for name in questions_of(kind)}
    assert asked - {case[1] for case in CASES} == {"allowed", "playable", "lowest-bid"}
