"""One phone passed round."""

import json
import re
from dataclasses import replace

import pytest
from tab import Tab
from together import actions, controls, said

import engine
from tutorial.pages import together
from tutorial.play.saving import SavedMatch, SavedOnOnePhone


@pytest.fixture(autouse=True)
def _a_known_deal(monkeypatch):
    monkeypatch.setattr(together, "secret_seed", lambda: 3)


def dealt(game, *names):
    tab = Tab(f"lang=en&together={game}", is_live=False)
    for seat, name in enumerate(names, 1):
        tab.press(f"name-{seat}", name)
    return tab.press("deal").settle()


def kept(tab, game):
    return SavedOnOnePhone(game).of(tab.record)


def look(tab):
    ((do, seat),) = actions(tab)
    assert do not in controls(tab)
    return tab.tap(do, seat)


def is_covered(tab):
    return not tab.table["cards"] and not tab.table["scene"]["hand"]["suit"]


@pytest.mark.parametrize("game", ["twenty-nine", "continental"])
def test_a_hand_is_played_with_a_cover_between_any_two_peoples_cards(game):
    tab, last = dealt(game, "Rina", "Karim", "", "Joy"), 0
    while not (match := kept(tab, game)).game.result:
        seat, asked = next(iter(match.awaited.items()))
        if seat != last or match.asks_all:
            assert is_covered(tab)
        if is_covered(tab):
            tab.tap("look", seat)
        assert sorted(tab.table["scene"]["hand"]["suit"]) == sorted(map(str, asked.view(seat).hand))
        tab.tap("move", engine.choose(asked.view(seat), "club"))
        last = seat
    assert actions(tab.tap("review")) == [("review", "1"), ("review", "2"), ("review", "4")]
    assert tab.tap("review", 2).table["phase"] == "findings" and not tab.record.mistakes
    assert tab.reload().settle().table["scene"]["hand"] == tab.table["scene"]["hand"]
    assert len(kept(tab.tap("done").tap("deal"), game).entries) == 1
    assert SavedMatch(game).of(tab.record) is None


def test_the_cover_names_no_card_of_any_hand_and_not_the_trump():
    tab = dealt("twenty-nine", "Rina", "Karim", "Mita", "Joy")
    assert "Pass the phone to Rina" in said(tab)
    for move in ("1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H"):
        look(tab).tap("move", move)
    tab.tap("nobody").tap("nobody")
    sent = json.dumps(tab.table | {"rules": None, "words": None}, ensure_ascii=False)
    held = [card for hand in kept(tab, "twenty-nine").game.hands for card in hand]
    assert not [card for card in held if re.search(rf"\b{card}\b|\b{card.symbol}", sent)]
    assert "heart" not in sent.lower() and tab.table["scene"]["felt"]["trump"]["peek"] == ""
    assert look(tab).table["scene"]["felt"]["trump"]["peek"] == "♥"
    assert is_covered(tab.reload())


def test_nothing_moves_under_the_cover_and_only_the_awaited_can_look():
    tab = dealt("twenty-nine", "Rina", "Karim")
    assert is_covered(tab.tap("move", "1 pass").tap("look", 2).tap("coach"))
    assert not kept(tab, "twenty-nine").game.moves


def test_an_offer_is_put_to_all_on_the_cover():
    tab = dealt("continental", "Rina", "Karim", "Mita", "Joy").tap("look", 1).tap("move", "1 draw")
    assert actions(tab) == [("look", "2"), ("look", "3"), ("look", "4")]
    tab.tap("look", 3).tap("move", "3 claim").reload()
    assert actions(tab) == [("look", "2"), ("look", "4")]
    moves = kept(tab.tap("nobody"), "continental").game.moves
    assert list(map(str, moves)) == ["1 draw", "2 pass", "3 claim"]


def test_after_a_reload_undo_is_still_about_the_last_move():
    tab = dealt("twenty-nine", "Rina", "Karim", "Mita")
    tab.tap("look", 1).tap("move", "1 bid 20").tap("look", 2).tap("move", "2 bid 21")
    assert "Karim would like to take this move back: Karim bid 21" in said(tab.reload().tap("undo"))


def test_undo_is_asked_of_everyone():
    tab = dealt("twenty-nine", "Rina", "Karim").tap("look", 1).tap("move", "1 bid 20").tap("undo")
    assert controls(tab) == ["refuse", "agree"]
    assert kept(tab.tap("refuse").tap("agree"), "twenty-nine").game.moves
    assert not kept(tab.tap("undo").tap("agree"), "twenty-nine").game.moves and is_covered(tab)


@pytest.mark.parametrize(("names", "told"), [(["Rina"], "two names"), (["Joy", "joy"], "already")])
def test_names_that_will_not_do_are_refused(names, told):
    assert told in dealt("continental", *names).page["remark"]["text"]


def test_the_sample_opens_and_goes_to_another_phone_in_a_file(request):
    file = request.config.rootpath / "tests/samples/progress/format-1-one-phone.json"
    match = kept(Tab("page=progress").upload("import", file.read_bytes()), "continental")
    assert (match.names, match.has_coach) == (("রিনা", "Karim", "", "Joy"), False)
    assert list(map(str, match.all_passed().game.moves))[:2] == ["1 draw", "2 pass"]
    assert list(map(str, match.said)) == ["4 claim"]


def test_neither_kind_of_saved_game_passes_for_the_other():
    shared = kept(dealt("continental", "Rina", "Karim"), "continental")
    for kind, match in ((SavedMatch, shared), (SavedOnOnePhone, replace(shared, names=()))):
        with pytest.raises(engine.BadFile, match="damaged"):
            kind("continental").read(kind("continental").write(match))
