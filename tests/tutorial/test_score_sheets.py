"""The referee's sheets lose no score and no name."""

import pytest
from small_class import refusal

from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Record, Sheet
from tutorial.score_sheets.continental import LONGEST_NAME, ContinentalScore
from tutorial.score_sheets.twenty_nine import TwentyNineScore


def three_players(*entries):
    """Its entries were written a player at a time, as stored sheets may have been."""
    keeper = Keeper()
    keeper.keep(Record().with_sheet("continental", Sheet(0, ("",) * 3, entries)))
    return ContinentalScore(keeper)


def test_a_player_with_a_score_cannot_be_dropped():
    score = three_players((2, 15))
    score.drop_a_player()
    assert score.rounds() == [(None, None, 15)]


def test_a_column_that_an_older_sheet_hid_is_shown():
    keeper = Keeper()
    keeper.keep(Record().with_sheet("continental", Sheet(0, ("A", "B"), ((2, 15),))))
    assert ContinentalScore(keeper).names == ("A", "B", "")


def test_a_round_takes_the_place_of_one_that_was_half_written():
    score = three_players((0, 10), (1, 0), (2, 30), (2, 5))
    assert (score.next_round, score.half_written) == (2, (None, None, 5))
    score.enter_round([0, 20, 5])
    assert score.rounds() == [(10, 0, 30), (0, 20, 5)]


def test_uneven_columns_are_levelled_and_lose_nothing():
    score = three_players((0, 10), (0, 20), (0, 30), (1, 7))
    score.enter_round([30, 0, 9])
    assert score.rounds() == [(10, 7, 0), (20, 0, 0), (30, 0, 9)]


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


def test_undo_takes_back_a_whole_round_or_a_penalty_whichever_was_last():
    score = three_players()
    score.enter_round([10, 0, 5])
    score.enter_penalty(1, 25)
    score.enter_round([0, 8, 9])
    score.enter_penalty(2, 10)
    score.add_a_player()
    totals = []
    while not score.is_blank:
        totals.append([score.total(column) for column in range(3)])
        score.undo()
    assert totals == [[10, 33, 24], [10, 33, 14], [10, 25, 5], [10, 0, 5]]


def test_a_player_who_joins_late_scores_in_the_next_round():
    score = three_players((0, 10), (1, 0), (2, 5))
    score.add_a_player()
    score.enter_round([0, 2, 3, 40])
    assert score.rounds() == [(10, 0, 5, 0), (0, 2, 3, 40)]


def test_the_seventh_round_names_the_winner_though_the_closers_nought_is_missing():
    six_rounds = [(0, 10), (1, 0), (2, 30)] * 6
    assert three_players(*six_rounds, (0, 10)).winners == []
    assert three_players(*six_rounds, (0, 10), (2, 30)).winners == [1]
