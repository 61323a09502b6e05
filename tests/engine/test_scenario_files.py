"""Reading scenarios: generously, with every defect named, and within limits."""

import gc
import json
import tomllib
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from positions import SAMPLES, hand, short_stock

import engine
from engine.cards import written
from engine.scenario import MOST_MOVES, replay_file
from engine.text_files import MOST_BYTES

T = 'game = "twenty-nine"\n'
C = 'game = "continental"\n'
PLAIN = """format = 1
game = "twenty-nine"
sixes = [-2, 1]
hands = ["10H JS", "", "", ""]
moves = ["1 bid 17", "2 pass", "3 pass", "4 pass", "1 trump H", "1 play 10H"]

[options]
last_trick_point = true
"""
FUZZ = settings(
    max_examples=120,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def _defects(text):
    with pytest.raises(engine.BadFile) as caught:
        engine.loads(text)
    assert caught.value.text("bn") != caught.value.text("en")
    return caught.value.text()


def test_the_twenty_nine_sample_of_format_1():
    result = engine.load(SAMPLES / "twenty-nine.toml").result
    assert (result.declarer, result.target, result.points) == (3, 16, (21, 7))
    assert (result.outcome, result.change, result.sixes) == ("made", (2, 0), (4, -1))


def test_the_continental_sample_of_format_1():
    result = engine.load(SAMPLES / "continental.toml").result
    assert (result.closer, result.scores, result.totals) == (1, (-10, 24, 38), (5, 24, 80))


def test_a_seed_gives_the_same_cards_in_every_release():
    game = engine.new_game("twenty-nine", seed=7)
    assert [written(held) for held in game.hands] == [
        "QH JD AC KD KS 10H 8S KH",
        "JH 9S 9D 8D 10S 8H AS 10C",
        "9C QC KC 7C 7S JS AH AD",
        "7H 7D 10D 9H 8C QS QD JC",
    ]
    after = engine.new_game("29", seed=7, moves=["1 pass", "2 pass", "3 pass", "4 pass"])
    assert written(after.next_hand().hands[0]) == "7C 7S 8C QD KC 8H JD AH"
    game = engine.new_game("continental", seed=7, players=2)
    assert [written(held) for held in game.hands] == [
        "5S 2H AD JH 8H 2D JD",
        "4S 4C KC QH 4D QD 4H",
    ]
    assert written((*game.state.table.pile, *game.state.stock[:3])) == "6C 8S KS 2D"
    reshuffled = short_stock(0, "1 draw; 2 pass", discard="2H 3H 4H 5H 6H 7H")
    assert written(reshuffled.state.stock) == "2H 6H 3H 5H"


def test_a_short_hand_keeps_its_cards_first_and_the_seed_fills_it():
    hands = engine.loads(PLAIN).history()[0].hands
    assert written(hands[0][:2]) == "10H JS"
    assert len({card for held in hands for card in held}) == 32


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        *(("10H", card) for card in ("10h", "TH", "10♥", "♥10", "10♥\ufe0f", "♥\ufe0f10", "১০H")),
        ('"10H JS"', '"  10H ,JS, "'),
        ('"10H JS"', '["10H", "js"]'),
        *(('"twenty-nine"', name) for name in ('"29"', "29", '"২৯"', '"Twenty Nine"')),
        ('"twenty-nine"', "“twenty-nine”"),
        ('"2 pass"', "‘2 pass’"),
        ("1 bid 17", " ১  BID\u00a0১৭ "),
        ("1 bid 17", "1. bid 17"),
        ("trump H", "trump ♥"),
        ("trump H", "trump hearts"),
        ("[-2, 1]", "[−২, +১]"),
        ("hands", "Hands"),
        ("last_trick_point", "Last-Trick-Point"),
        ("format = 1\n", ""),
        ("\n", "\r\n"),
        (PLAIN, f"```toml\n{PLAIN}```\n"),
    ],
)
def test_it_is_read_as_people_type_it(plain, typed):
    assert plain in PLAIN
    assert engine.loads(PLAIN.replace(plain, typed)) == engine.loads(PLAIN)


@pytest.mark.parametrize("joker", ["jk", "Joker", "জোকার"])
def test_a_joker_has_several_names(joker):
    assert hand(engine.loads(f'{C}hands = ["{joker}", "2C"]'), 1) == ["JK"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_it_is_read_as_editors_save_it(tmp_path, encoding):
    path = tmp_path / "হাত ১.toml"
    path.write_bytes(f"# Zoë’s hand\n{PLAIN}".replace("\n", "\r\n").encode(encoding))
    assert engine.load(path) == engine.loads(PLAIN)


def test_moves_are_written_back_canonically():
    game = engine.loads(f"""{C}hands = ["7♥ 5♥ 6♥ joker 8♦ 2♣", "2C"]
        table = ["1 SET 8s,8c,8h"]
        moves = ["1 Take", "1 lay RUN 7♥,joker,5♥,6♥", "1 add ♦8 to ১ low"]""")
    written_back = tomllib.loads(game.to_toml())["moves"]
    assert written_back == ["1 take", "1 lay run 5H 6H 7H JK", "1 add 8D to 1"]


def test_every_defect_is_listed_at_once():
    told = _defects(f"""{T}dealer = 5
        sixes = [6, 0]
        hands = ["JH 6S", "JH 1X", "", ""]
        moves = ["1 bid 16", "2 shout"]
        [options]
        max_bid = 30""")
    wanted = ["dealer:", "sixes:", "6♠", "J♥ appears 2", "“1X”", "moves, item 2", "options.max_bid"]
    assert len(told.splitlines()) == len(wanted)
    assert [part for part in wanted if part not in told] == []


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (T + "deeler = 2", "“dealer”"),
        (T + "[options]\nredubble = true", "“redouble”"),
        (T + "[option]\nredouble = true", "“options”"),
        ('gmae = "29"', "“game”"),
        (T + "redouble = true", "belongs under a line [options]"),
        (T + "[options]\nmoves = []", "belongs above [options]"),
        (T + 'options = "bangladesh"', "must be a section"),
        (T + '[options]\npreset = "spanish"', "bangladesh"),
        (T + "seed = 1\nSeed = 2", "twice"),
        (T + "seed = 1\nseed = 2", "twice"),
        (T + "seed = 1.5", "whole number"),
        (T + "format = 2", "format 2"),
        (T + 'hands = ["JH"]', "4 items are needed"),
        (T + 'hands = ["JH 9H AH 10H KH QH 8H 7H 7S", "", "", ""]', "has 9 cards"),
        (T + 'moves = "1 pass"', "must be a list"),
        (T + 'moves = ["pass"]', "seat's number"),
        (T + 'moves = ["1 take"]', "not a move of this game"),
        (T + 'moves = ["1 bid high"]', "1 bid 17"),
        (T + 'moves = ["1 trump X"]', "not a suit"),
        (T + 'moves = ["1 pass" "2 pass"]', "comma"),
        (T + 'moves = ["1 pass]', "never closed"),
        (C + "round = 8", "from 1 to 7"),
        (C + 'hands = ["2C"]', "from 2 to 8 hands"),
        (C + 'hands = ["2C", ""]', "at least one card"),
        (C + 'hands = ["2C", "3C"]\nplayers = 3', "3 items are needed"),
        (C + 'hands = ["2C", "2C"]\ndiscard = "2C"', "hands, discard: 2♣ appears 3 times"),
        (C + 'stock = "JK JK JK JK JK"', "only 4"),
        (C + "discard = 0", "not a card"),
        (C + 'table = ["1 run 2C 3C 4C 6C"]', "lacks 5♣"),
        (C + 'table = ["5 set 2C 2D 2H"]', "no seat 5"),
        (C + 'table = ["set 2C 2D 2H"]', "2 set 9H 9D 9C"),
        ('game = "rummy"', "continental"),
        ("game = continental", "quotation marks"),
        ("My hand\n" + T, "Line 1"),
        ("# nothing", "empty"),
    ],
)
def test_a_defect_is_named(text, told):
    assert told in _defects(text)


def test_a_move_that_breaks_a_rule_is_refused_and_the_good_part_is_kept(tmp_path):
    path = tmp_path / "hand.toml"
    path.write_text(PLAIN.replace('10H"]', '10H", "2 double", "2 pass"]'), encoding="utf-8")
    replay = replay_file(path)
    assert (replay.refused.index, replay.game) == (7, engine.loads(PLAIN))
    with pytest.raises(engine.IllegalMove, match="double"):
        engine.load(path)


def test_nothing_is_implied_after_the_last_move():
    assert engine.loads(PLAIN.replace(', "1 play 10H"', "")).to_move == 2


@pytest.mark.parametrize(
    ("name", "told"),
    [("absent", "no file"), ("\0", "no file"), (".", "folder"), ("x" * 5000, "opened|no file")],
    ids=["absent", "impossible", "folder", "too long"],
)
def test_a_path_that_gives_no_file_is_a_bad_file(tmp_path, name, told):
    with pytest.raises(engine.BadFile, match=told):
        engine.load(tmp_path / name)


def test_a_file_is_text_of_at_most_one_megabyte(tmp_path):
    path = tmp_path / "large.toml"
    path.write_bytes(T.encode().ljust(MOST_BYTES, b"#"))
    assert engine.load(path).to_move == 1
    for data, told in [(path.read_bytes() + b"#", "1 MB"), (b"PK\3\4\0\0", "not a text file")]:
        path.write_bytes(data)
        with pytest.raises(engine.BadFile, match=told):
            engine.load(path)


def test_a_file_holds_at_most_20_000_moves():
    moves = ["1 take", "1 discard 7C", "2 take", "2 discard 7C"] * (MOST_MOVES // 4)
    start = f'{C}players = 2\ndiscard = "7C"\nmoves = '
    assert len(engine.loads(start + json.dumps(moves)).moves) == 20_000
    assert "20001 moves" in _defects(start + json.dumps([*moves, "1 take"]))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("seed = " + "9" * 5000, "too long"),
        ("seed = 0x" + "f" * 5000, "whole number"),
        ("hands = " + "[" * 5000, "too deeply"),
        ("a." * 5000 + "a = 1", "too deeply"),
        (f'table = ["1 set {"7H 8D " * 1000}"]', "is not a set"),
        (f'stock = "{"X " * 300}"', "and 100 more"),
    ],
    ids=["digits", "hex digits", "brackets", "dots", "meld", "defects"],
)
def test_something_endless_gets_a_message(text, told):
    assert told in _defects(C + text)


_WORDS = """0 1 2 5 -1 16 ১৭ bid pass trump seventh double single play ask take draw claim lay set
    run add to low swap in discard JK 7H 8H 9H 10♥ 6S , x"""
_KEYS = "format seed dealer sixes totals round players hands discard stock table moves options"
_PHRASE = st.lists(st.sampled_from(_WORDS.split()), max_size=7).map(" ".join)
_VALUE = st.recursive(
    _PHRASE | st.integers(-9, 9) | st.booleans() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["preset", "decks", "pair", ""]), inner, max_size=2)
    ),
    max_leaves=6,
)
_KEY = st.sampled_from(_KEYS.split())
_NAME = st.sampled_from(["twenty-nine", "continental"])


def _is_read_or_refused_in_words(read):
    try:
        game = read()
    except (engine.BadFile, engine.IllegalMove) as error:
        return bool(error.text("en") and error.text("bn"))
    return engine.loads(game.to_toml()) == game


@FUZZ
@given(_NAME, st.dictionaries(_KEY, _VALUE, max_size=3))
def test_any_values_give_a_game_or_one_of_our_errors(name, keys):
    assert _is_read_or_refused_in_words(lambda: engine.new_game(name, **keys))


@FUZZ
@given(_NAME, st.integers(0, 900), st.integers(0, 12), _PHRASE | st.text(max_size=4))
def test_any_slip_of_the_keyboard_gives_a_game_or_one_of_our_errors(name, place, cut, typed):
    text = (SAMPLES / f"{name}.toml").read_text(encoding="utf-8")
    place %= len(text)
    assert _is_read_or_refused_in_words(
        lambda: engine.loads(text[:place] + typed + text[place + cut :])
    )


@FUZZ
@given(_NAME, st.integers(0, 6), _PHRASE)
def test_any_words_get_a_verdict(name, moves, words):
    game = engine.load(SAMPLES / f"{name}.toml").history()[moves]
    move, played = f"{game.to_move} {words}", False
    with suppress(engine.IllegalMove):
        played = bool(game.play(move))
    assert game.check(move).legal == played
    assert game.check(move).text("bn")


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_a_replay_leaves_the_garbage_collector_as_it_found_it(switch):
    switch()
    engine.new_game("twenty-nine", moves=["1 bid 16"])
    is_on = gc.isenabled()
    gc.enable()
    assert is_on == (switch is gc.enable)
