"""The moves that take more than a tap on their button."""

import pytest
from driving import PHONE

from engine.cards import DECK, written

DEAL = ["JH 9H AH 7S KH QH 8D 10C", "7H 8H QS KS", "7D QD KD 8S", "7C 8C QC KC"]
DOWN = {
    "round": 2,
    "hands": ["6S 8S JK 9C KD KD KH 2D", "3D 3C"],
    "discard": "QH",
    "table": ["1 set 9H 9D 9S", "2 run 4S 5S JK 7S"],
    "moves": ["1 take"],
}


def meld(seat, number):
    cards = seat.table.locator(f'[data-place="meld-{number}"] [data-card]')
    return " ".join(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def test_bidding_the_seventh_card_and_a_single(sit):
    seat = sit("twenty-nine", PHONE, hands=["JH 9H AH KH JS 9S JD JC", *DEAL[1:]])
    for _ in range(4):
        seat.table.locator('[data-do="higher"]').click()
    assert "A bid of 20" in seat.said
    seat.click('[data-move="1 bid 20"]')
    seat.click('[data-move="1 trump seventh"]')
    assert len(seat.hand) == 7
    assert seat.table.locator('[data-place="trump"] [data-card]').count() == 0
    seat.click('[data-move="1 single"]')
    assert seat.table.locator(".open [data-card]").count() == 24


def test_asking_out_of_place_is_explained(sit):
    moves = ["1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H", "2 pass", "4 pass"]
    seat = sit("twenty-nine", hands=DEAL, moves=[*moves, "1 pass", "2 pass", "3 pass", "4 pass"])
    seat.click('[data-place="trump"]')
    assert "the leader may not ask" in seat.said


def test_adding_and_winning_a_joker(sit):
    seat = sit("continental", PHONE, **DOWN)
    for card, number in [("8S", 2), ("6S", 2), ("9C", 1)]:
        seat.pick(card)
        seat.click(f'[data-place="meld-{number}"]')
    assert (meld(seat, 1), meld(seat, 2)) == ("9H 9D 9S 9C", "4S 5S 6S 7S 8S")
    assert seat.hand.count("JK") == 2
    seat.pick("JK")
    seat.click('[data-place="meld-2"]')
    assert "more than one way" in seat.said
    seat.click('[data-move="1 add JK to 2 low"]')
    assert meld(seat, 2) == "JK 4S 5S 6S 7S 8S"
    seat.pick("2D")
    seat.click('[data-place="meld-2"]')
    assert "2♦ does not fit meld 2" in seat.said and "2D" in seat.hand


def test_a_further_meld_of_twins_and_a_discard(sit):
    seat = sit("continental", **DOWN)
    seat.pick("KD", "KD", "KH")
    seat.press("lay")
    assert meld(seat, 3) == "KD KD KH"
    seat.pick("2D")
    seat.click('[data-place="pile"]')
    assert "You discarded 2♦" in seat.said


def test_groups_stay_together_through_sorting_and_drawing(sit):
    seat = sit("continental", round=2, hands=["2S 9S 2H 9D KC", "3D"], discard="5H")
    assert seat.hand == ["2S", "9S", "2H", "KC", "9D"]
    seat.pick("KC", "2H")
    seat.press("group")
    seat.press("sort")
    seat.click('[data-place="pile"]')
    assert seat.hand == ["2H", "KC", "2S", "5H", "9S", "9D"]
    seat.pick("KC")
    seat.press("ungroup")
    assert seat.hand == ["2S", "2H", "5H", "9S", "9D", "KC"]


@pytest.mark.parametrize("size", [20, 70])
def test_a_large_hand_stays_usable_on_a_phone(sit, size):
    seat = sit("continental", PHONE, hands=[written((DECK * 2)[:size]), "JK"], moves=["1 take"])
    hand = seat.table.locator(".hand")
    assert hand.evaluate("hand => hand.scrollWidth <= hand.clientWidth")
    assert hand.evaluate("hand => hand.scrollHeight <= hand.clientHeight + 1") == (size == 20)
    last = seat.hand[-1]
    seat.pick(last)
    seat.click(f'[data-move="1 discard {last}"]')
    assert "You discarded" in seat.said
