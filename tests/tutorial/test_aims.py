"""The aims that a teacher is offered at a position."""

import engine
from engine.continental.proving import turn_search
from tutorial.teaching.write_form import Form
from tutorial.teaching.writing import Writing


def test_a_hand_too_large_to_solve_can_still_be_made_a_task(monkeypatch):
    monkeypatch.setattr(turn_search, "MOST_NODES", 1)
    hands = ["7H 7D 7S 4C 4D 4S 2H 3H", "9S"]
    game = engine.new_game("continental", hands=hands, discard="QS", moves=["1 take"])
    task = Writing(game, Form(aim="lay-down"))
    assert [aim.name for aim in task.aims] == ["lay-down", "close", "move", "allowed"]
    assert task.written().file
    puzzle = Writing(game, Form(is_puzzle=True, aim="close"))
    assert [problem.message for problem in puzzle.written().problems] == ["solve-too-large"]
