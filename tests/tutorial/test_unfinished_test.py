import pytest
from test_activities import answer, tap

from tutorial.learning import final_test
from tutorial.learning.final_test import TEST_LENGTH
from tutorial.progress.keepers import Keeper

GAME = "continental"
RELEASED_DRAFT = "c.swap:right c.swap:wrong" + " c.swap:unasked" * 14


def keeper_with(draft):
    keeper = Keeper()
    keeper.keep(keeper.record.with_draft(f"test/{GAME}", draft))
    return keeper


def test_a_final_test_left_half_way_goes_on_with_its_marks():
    keeper = Keeper()
    test = final_test.Testing(GAME, keeper)
    rules = [step.rules for step in test.run.lesson.steps]
    for number in range(TEST_LENGTH):
        if number == 5:
            test = final_test.Testing(GAME, keeper)
            assert [step.rules for step in test.run.lesson.steps] == rules
        assert test.run.index == number
        answer(test, rightly=number >= 4)
        tap(test, "next")
    assert keeper.record.tests == {GAME: 75}
    assert final_test.Testing(GAME, keeper).results == []


def test_a_released_draft_opens():
    test = final_test.Testing(GAME, keeper_with(RELEASED_DRAFT))
    assert (test.run.index, test.right) == (2, 1)


@pytest.mark.parametrize("draft", ["c.swap:right", "c.swap:right " * 16, "t.follow:unasked " * 16])
def test_a_draft_that_is_no_unfinished_test_begins_a_new_one(draft):
    assert final_test.Testing(GAME, keeper_with(draft)).run.index == 0
