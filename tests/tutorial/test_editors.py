"""Setting a position by taps."""

from random import Random

import pytest

from engine import choose, loads, new_game
from engine.cards import written
from engine.words import LANGUAGES
from tutorial.teaching.editors import EDITORS
from tutorial.teaching.editors.sketch import Sketch, read_sketch
from tutorial.teaching.links import shortest_file
from tutorial.voices import voice
from tutorial.web.teacher.edit_form import form


def after(game, taps, sketch=None):
    editor = EDITORS[game](sketch or Sketch())
    for tap in taps.split(", "):
        editor = EDITORS[game](read_sketch(editor.tapped(tap).dumps()))
    return editor


def remarks(editor):
    return [remark.message for remark in editor.outcome().remarks]


def test_placed_cards_stay_when_the_rest_is_dealt_again():
    editor = after("twenty-nine", "pick seat-2, put JH, put 7S, put 9H, take seat-2 7S")
    first = editor.outcome().position
    second = after("twenty-nine", "again", editor.sketch).outcome().position
    assert written(first.hands[1][:2]) == written(second.hands[1][:2]) == "JH 9H"
    assert first.hands != second.hands


def test_an_ending_has_what_was_set():
    taps = "set start ending, preset bangladesh, set bid 20, set bidder 2, set shown yes"
    taps += ", set points 9, set sixes-2 -3, set leader 4, pick trick, put AS, put 7S"
    game = after("twenty-nine", taps).outcome().position
    table = game.state.table
    assert (table.bidder, table.bid, table.trump, table.points[1]) == (2, 20, "H", 9)
    assert (game.to_move, table.sixes, table.options.auction) == (2, (0, -3), "duel")
    assert [len(hand) for hand in game.hands] == [2, 3, 3, 2]


def test_a_continental_position_starts_before_or_after_the_card():
    taps = "set players 2, set round 2, set turn 2, set fill no, set total-1 ৪০, pick seat-2"
    taps += ", put KD, put 8S, pick run-2-1, put 7S, put 4S, put JK, put 5S, pick pile, put 2C"
    editor = after("continental", taps)
    assert remarks(editor) == ["arranged-part-contract"]
    assert editor.outcome().position.check("2 take")
    game = after("continental", "set has_card yes", editor.sketch).outcome().position
    table = game.state.table
    assert (written(game.hands[1]), written(table.pile), table.totals) == ("KD 8S", "2C", (40, 0))
    assert game.play("2 add 8S to 1").play("2 discard KD").result.closer == 2


def test_every_defect_is_listed_at_once():
    taps = "set fill no, set has_card yes, put 7H, pick set-2-1, put 7H, put 7H, put 8H"
    editor = after("continental", taps)
    assert editor.outcome().position is None
    assert remarks(editor) == ["placed-too-often", "arranged-at-seat", "arranged-one-card"]


@pytest.mark.parametrize("name", EDITORS)
def test_it_starts_from_any_position_of_a_game(name):
    game = new_game(name, seed=4)
    while game.to_move and len(game.moves) < 60:
        again = EDITORS[name](EDITORS[name].sketch_of(game)).outcome().position
        assert [*map(sorted, again.hands)] == [*map(sorted, game.hands)]
        game = game.play(choose(game.view(game.to_move), "beginner"))


@pytest.mark.parametrize("name", EDITORS)
def test_any_taps_give_defects_or_a_position_that_can_be_saved(name):
    dice, editor = Random(1), after(name, "set start ending")
    for step in range(60):
        setting = dice.choice([*editor.settings(), *editor.scores(), *editor.house_rules()])
        taps = [
            f"put {dice.choice(editor.pack())}",
            f"pick {dice.choice(editor.places()).name}",
            f"set {setting.name} {dice.choice(list(setting.choices))}",
            *(f"take {editor.at} {card}" for card in editor.cards(editor.at)[:1]),
        ]
        editor = after(name, dice.choice(taps), editor.sketch)
        outcome = editor.outcome()
        assert "data-tap" in form(editor, outcome, voice(LANGUAGES[step % 2]))
        if outcome.position and step % 5 == 0:
            assert loads(shortest_file(outcome.position)) == outcome.position
        assert outcome.position or outcome.remarks


@pytest.mark.parametrize("name", EDITORS)
def test_a_damaged_draft_or_a_senseless_tap_does_no_harm(name):
    text = Sketch(settings={"round": "<b>", "start": "9", "total-1": "x"}, at='"><img>').dumps()
    strange = text.replace('"cards":{}', '"cards":{"seat-1":"2h jk","run-9-1":"7h"}')
    for draft in ("", "[1]", "[" * 99_999, text[:-9], text, strange, strange.replace("2h", "zz")):
        editor = EDITORS[name](read_sketch(draft))
        assert "<img" not in form(editor, editor.outcome(), voice("bn"))
        for tap in ("", "put ZZ", "take seat-1 QS", "pick nowhere", "set nothing 1"):
            assert editor.tapped(tap) == editor.sketch
