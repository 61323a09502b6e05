"""What a game must bring besides its folder in `engine/`, and what it can do without."""

import pytest

from engine import new_game
from engine.catalogue import GAMES
from engine.twenty_nine.game import TwentyNine
from lessons.demos.model import Demo
from lessons.drills import DRILLS
from lessons.puzzles.model import THEMES
from tutorial.classroom.polls import offered
from tutorial.paper.games import PAPERS
from tutorial.table.layouts import LAYOUTS
from tutorial.teaching.aims import aims_at
from tutorial.teaching.editors import EDITORS
from tutorial.teaching.projector import Projector
from tutorial.teaching.summary import summary

NEEDED = {
    "lessons/drills": DRILLS,
    "lessons/puzzles/model.py": THEMES,
    "tutorial/table/layouts": LAYOUTS,
    "tutorial/paper/games": PAPERS,
    "tutorial/teaching/editors": EDITORS,
}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_listed_wherever_it_must_be(game):
    assert [place for place, listed in NEEDED.items() if game not in listed] == []


def test_a_game_needs_no_aims_or_class_questions_of_its_own(monkeypatch):
    class Third(TwentyNine):
        name = "third"

    monkeypatch.setitem(LAYOUTS, "third", LAYOUTS["twenty-nine"])
    game = Third(new_game("twenty-nine").state).play("1 bid 16")
    assert [aim.name for aim in aims_at(game)] == ["move", "allowed"]
    assert summary(game)[1] == (game.view(1).awaited,)
    titles = [question.title.message for question in offered(Projector(Demo.of(game)).shown)]
    assert titles == ["poll-move", "poll-allowed"]
