"""`pathshala solve`, and `engine.solve` behind it."""

import json
import re
import subprocess
import sys

import pytest

import engine
from engine.continental.proving import turn_search
from tutorial.cli import main

BENGALI = re.compile("[\u0980-\u09ff]")
CONTINENTAL = 'game = "continental"\ndiscard = "QS"\n'
CLOSES = f"""{CONTINENTAL}hands = ["6H QD 3C", "9S"]
table = ["1 run 4H 5H JK 7H"]
moves = ["1 take"]"""
ONE_AWAY = f'{CONTINENTAL}hands = ["QD QH 3C 3D 8S AH", "9S"]\nmoves = ["1 take"]'
REFUSED = f'{CONTINENTAL}hands = ["QD 3C", "9S"]\nmoves = ["1 take", "1 discard 5H"]'
TOP_TRUMPS = """game = "29"
hands = ["JH 9H AH 10H KH QH 8H 7H", "", "", ""]
moves = ["1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H", "1 play JH"]"""


@pytest.fixture
def solve(tmp_path, capsys):
    def run(*scenarios, flags=("--json",)):
        paths = [tmp_path / f"{number}.toml" for number in range(len(scenarios))]
        for path, text in zip(paths, scenarios, strict=True):
            path.write_text(text, encoding="utf-8")
        status = main(["solve", *flags, *map(str, paths)])
        printed = capsys.readouterr().out
        if "--json" not in flags:
            return status, printed
        told = [json.loads(line) for line in printed.splitlines()]
        assert [each.pop("file") for each in told] == list(map(str, paths))
        return status, told

    return run


def test_the_best_turn_of_continental(solve):
    status, [told] = solve(CLOSES)
    assert status == 0
    assert told == {
        "error": None,
        "to_move": 1,
        "refused": None,
        "unsolved": None,
        "least": 0,
        "line": ["1 swap 6H in 1", "1 lay set QS QD JK", "1 discard 3C"],
        "missing": 0,
        "helpful": [],
    }


def test_a_hand_short_of_its_contract(solve):
    _, [told] = solve(ONE_AWAY)
    assert (told["least"], told["line"], told["missing"]) == (44, ["1 discard AH"], 1)
    assert told["helpful"] == ["3S", "3H", "3C", "3D", "JK"]
    assert "3♠, 3♥, 3♣, 3♦ or" in solve(ONE_AWAY, flags=())[1]


def test_the_value_of_each_move_of_twenty_nine(solve):
    status, [told] = solve(TOP_TRUMPS)
    game = engine.loads(TOP_TRUMPS)
    assert (status, told["to_move"]) == (0, 2)
    assert told["values"] == {str(move): 0 for move in game.legal_moves()}
    assert engine.solve(game).values == dict.fromkeys(game.legal_moves(), 0)


def test_only_twenty_nine_has_a_bid_to_force():
    assert engine.can_force(engine.loads(TOP_TRUMPS))
    with pytest.raises(engine.Unsolvable, match="no solver"):
        engine.can_force(engine.loads(CLOSES))


@pytest.mark.parametrize("scenario", [CONTINENTAL, 'game = "29"'])
def test_nothing_to_solve(solve, scenario):
    status, [told] = solve(scenario)
    assert status == 1
    assert told.pop("unsolved")
    assert told == {"error": None, "to_move": 1, "refused": None}


def test_a_refused_move_leaves_the_file_unsolved(solve):
    status, [told] = solve(REFUSED)
    assert (status, told["error"], "least" in told) == (1, None, False)
    assert (told["refused"]["index"], told["refused"]["rules"]) == (2, ["c.turn"])
    assert told["refused"]["text"] in told["unsolved"]


def test_too_large_is_said_and_not_guessed(solve, monkeypatch):
    monkeypatch.setattr(turn_search, "MOST_NODES", 1)
    status, [told] = solve(CLOSES)
    assert (status, "least" in told) == (1, False)
    assert "too large" in told["unsolved"]


def test_one_bad_file_does_not_stop_the_rest(solve):
    status, told = solve("game = ", REFUSED, CLOSES)
    assert status == 2
    assert [bool(each["error"]) for each in told] == [True, False, False]
    assert told[2]["least"] == 0


@pytest.mark.parametrize("scenario", [CLOSES, ONE_AWAY, REFUSED, CONTINENTAL, TOP_TRUMPS])
def test_it_speaks_both_languages(solve, scenario):
    english, bengali = (solve(scenario, flags=("--lang", lang))[1] for lang in ("en", "bn"))
    assert not BENGALI.search(english)
    assert BENGALI.search(bengali.strip().splitlines()[-1])


def test_continental_needs_no_kernel():
    code = f"import sys, engine; engine.solve(engine.loads({CLOSES!r})); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"wasmtime", "numpy", "engine.twenty_nine.solver"} & set(done.stdout.split())
