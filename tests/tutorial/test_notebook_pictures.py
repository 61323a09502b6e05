from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

import engine
from tutorial.notebook import bars, histogram, lacks, mean, share
from tutorial.notebook.pictures.lettering import outlines, width_of
from tutorial.notebook.pictures.tables import of_game


@pytest.fixture(autouse=True)
def _in_english():
    engine.draw_in("en")
    yield
    engine.draw_in()


def test_a_conjunct_is_one_shape_and_a_vowel_sign_takes_room():
    assert outlines("ক্ষ", 16).count("<path") == 1
    assert width_of("তা", 16) > width_of("ত", 16)


def test_bengali_beside_a_card_is_shaped_as_it_is_alone():
    assert width_of("স্ট্রেইটে9♥", 10) == pytest.approx(width_of("স্ট্রেইটে", 10) + width_of("9♥", 10))


@pytest.mark.parametrize("name", ["twenty-nine", "continental"])
def test_one_seat_s_picture_is_the_same_whatever_is_hidden(name):
    keys = {"discard": "2C"} if name == "continental" else {}
    games = [
        engine.new_game(name, hands=["JH 9H 8S 7C", other, "KD", "QD"], **keys)
        for other in ("JS", "7S")
    ]
    assert of_game(games[0], "bn", seat=1) == of_game(games[1], "bn", seat=1)


def test_a_settled_single_shows_the_partner_s_cards_too():
    moves = ["1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H", "1 single"]
    game = engine.new_game(
        "twenty-nine", hands=["JH 9H AH JD 9D JC JS AS", "", "9S", ""], moves=moves
    )
    assert "nine of spades" in of_game(game, "en").alt


def test_estimates_have_their_textbook_intervals():
    assert repr(share([True] * 50 + [False] * 50)) == "50.0% (40.4 to 59.6)"
    assert repr(share([False] * 100)) == "0.0% (0.0 to 3.7)"
    assert repr(mean([-1, -2, -3, -4, -5])) == "−3.0 (−4.4 to −1.6)"


def test_a_chart_is_a_picture_that_says_its_figures():
    chart = bars("<Title>", {"a & b": 0.25, 2: mean([1, 3])})
    assert chart.alt == "<Title>: a & b: 25.0%; 2: 2.0 (0.0 to 4.0)"
    for picture in (chart, histogram("Points", [3, 3, 200], at_least=4)):
        assert Image.open(BytesIO(b64decode(picture.png))).width == 600


def test_what_a_hand_lacks():
    assert [lacks("7H 7D QS QD", 1), lacks("7H 7D JK QS KS AS 2S", 2)] == [2, 0]
    with pytest.raises(ValueError, match="from 1 to 7"):
        lacks("7H", 8)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: share([]), "at least 1"),
        (lambda: mean([1]), "at least 2"),
        (lambda: bars("Nothing", {}), "at least 1"),
        (lambda: histogram("Nothing", [], 0), "at least 1"),
        (lambda: histogram("Wide", [0, 10**9], 0), "at most 400 columns"),
        (lambda: lacks("7H 7X", 1), "7X"),
    ],
)
def test_a_laboratory_names_a_readers_mistake(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()


def test_a_hand_may_be_text_or_a_list():
    assert lacks("7H 7D 7C 9S", 1) == lacks(["7H", "7d", "7♣", "9S"], 1) == 2
