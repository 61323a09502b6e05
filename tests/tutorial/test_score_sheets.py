"""The referee's sheets lose no score and no name."""

import pytest
from small_class import refusal

from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record, Sheet
from tutorial.score_sheets.continental import LONGEST_NAME, ContinentalScore
from tutorial.score_sheets.twenty_nine import TwentyNineScore


def three_players(*entries):
    score = ContinentalScore(Keeper())
    score.drop_a_player()
    for column, figure in entries:
        score.enter(column, figure)
    return score


def test_a_player_with_a_score_cannot_be_dropped():
    score = three_players((2, 15))
    score.drop_a_player()
    assert score.rounds() == [(None, None, 15)]


def test_a_column_that_an_older_sheet_hid_is_shown():
    keeper = Keeper()
    keeper.keep(Record().with_sheet("continental", Sheet(0, ("A", "B"), ((2, 15),))))
    assert ContinentalScore(keeper).names == ("A", "B", "")


@pytest.mark.parametrize("first", [0, 1, 2])
def test_a_closer_whose_nought_was_not_entered_stays_level(first):
    score = three_players((0, 10), (2, 30), (first, 5))
    assert score.rounds() == [(10, 0, 30), tuple(5 if c == first else None for c in range(3))]


def test_the_closers_own_entry_and_a_round_with_no_closer_stay_in_their_row():
    assert three_players((0, 10), (2, 30), (1, -10)).rounds() == [(10, -10, 30)]
    assert three_players((0, 0), (2, 30), (1, 7)).rounds() == [(0, 7, 30)]
    score = three_players((0, 10), (2, 30))
    score.enter_with_no_closer(20)
    assert score.rounds() == [(10, 20, 30)]


@pytest.mark.parametrize("name", ["আব্দুল্লাহ আল মাসুদ", "Mariadelosangeles"])
def test_a_name_is_kept_whole_or_refused(name):
    score = three_players()
    score.rename(1, name)
    assert refusal(score.rename, 1, "x" * (LONGEST_NAME + 1)) == "sheet-name-too-long"
    assert score.names == ("", name, "")


def test_starting_afresh_clears_the_sixes_and_the_tricks():
    score = TwentyNineScore(Keeper())
    score.enter_hand(0, 2)
    score.tricks.enter(1, 5)
    score.wipe()
    assert (score.standing(0), score.points_counted) == (0, 0)


def test_a_score_past_six_is_written_whole_and_stops_at_six():
    score = TwentyNineScore(Keeper())
    for change in (3, 2, 3):
        score.enter_hand(0, change)
    assert (score.sixes.sheet.column(0), score.standing(0)) == ([3, 2, 3], 6)
    assert score.set_is_over


def test_undo_takes_back_the_noughts_that_an_entry_filled_in():
    score = three_players((0, 10), (0, 25))
    score.undo()
    score.enter(1, 25)
    assert score.rounds() == [(10, 25, None)]


def test_a_player_who_joins_late_scores_in_the_next_round():
    score = three_players((0, 10), (1, 0), (2, 5))
    score.add_a_player()
    score.enter(3, 40)
    assert score.rounds() == [(10, 0, 5, 0), (None, None, None, 40)]


def test_the_seventh_round_names_the_winner_and_is_the_last():
    score = three_players(*[(0, 10), (2, 30)] * 6, (0, 10))
    assert score.winners == []
    score.enter(2, 30)
    assert score.winners == [1]
    assert refusal(score.enter, 0, 5) == "sheet-game-over"
