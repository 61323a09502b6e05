"""`pathshala explain`."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tutorial.cli import main

SAMPLES = Path(__file__).parent / "samples"
TWENTY_NINE, CONTINENTAL = str(SAMPLES / "twenty-nine.toml"), str(SAMPLES / "continental.toml")
BENGALI = re.compile("[\u0980-\u09ff]")


@pytest.fixture
def explain(capsys):
    def run(*arguments):
        status = main(["explain", *arguments])
        printed = capsys.readouterr().out
        if "--json" in arguments:
            return status, [json.loads(line) for line in printed.splitlines()]
        return status, printed

    return run


@pytest.fixture
def refused(tmp_path):
    path = tmp_path / "refused.toml"
    path.write_text(
        """game = "29"
        hands = ["JH", "AH 10H JS", "KH QH 9H 8H 7H", ""]
        moves = ["1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump S",
                 "1 play jh", "2 play js", "3 play KH"]""",
        encoding="utf-8",
    )
    return str(path)


@pytest.fixture
def broken(tmp_path):
    path = tmp_path / "broken.toml"
    path.write_text('game = "29"\ndeeler = 1', encoding="utf-8")
    return str(path)


def _figures(result):
    assert result.pop("rules") and result.pop("text")
    return result


def test_a_finished_hand_of_twenty_nine(explain):
    status, [told] = explain("--json", TWENTY_NINE)
    assert _figures(told.pop("result")) == {
        "outcome": "made",
        "declarer": 3,
        "target": 16,
        "points": [21, 7],
        "change": [2, 0],
        "sixes": [4, -1],
        "set_winner": None,
    }
    assert all(step.keys() == {"move", "rules", "text"} for step in told.pop("steps"))
    rest = {"error": None, "refused": None, "to_move": None, "legal": [], "hands": [[]] * 4}
    assert (status, told) == (0, {"file": TWENTY_NINE} | rest)


def test_a_finished_round_of_continental(explain):
    _, [told] = explain("--json", CONTINENTAL)
    figures = {"closer": 1, "scores": [-10, 24, 38], "totals": [5, 24, 80], "winners": None}
    assert _figures(told["result"]) == figures


def test_steps_hold_implied_passes_and_see_every_card(explain):
    _, [told] = explain("--json", CONTINENTAL)
    draw, passed, claim = told["steps"][:3]
    assert [step["move"] for step in (draw, passed, claim)] == ["1 draw", "2 pass", "3 claim"]
    assert "c.penalty" in claim["rules"]
    assert "7♠" in claim["text"] and "J♦" in claim["text"]


def test_a_refusal_counts_the_files_moves_and_describes_the_position_before(explain, refused):
    status, [told] = explain("--json", refused)
    assert "A♥ and 10♥" in told["refused"].pop("text")
    assert told["refused"] == {"index": 7, "move": "2 play JS", "rules": ["t.follow"]}
    assert (status, told["to_move"], told["result"], len(told["steps"])) == (1, 2, None, 12)
    assert sorted(told["legal"]) == ["2 play 10H", "2 play AH"]
    assert [len(hand) for hand in told["hands"]] == [7, 8, 8, 8]


def test_a_bad_file_does_not_stop_the_rest_and_the_highest_status_counts(
    explain, broken, refused, tmp_path
):
    files = [broken, str(tmp_path / "absent.toml"), str(tmp_path), refused, TWENTY_NINE]
    status, told = explain("--json", *files)
    assert (status, [report["file"] for report in told]) == (2, files)
    assert [bool(report["error"]) for report in told] == [True, True, True, False, False]
    assert explain(refused, TWENTY_NINE)[0] == 1


def test_the_text_gives_moves_rules_refusals_scores_and_defects(explain, broken, refused):
    status, text = explain(broken, refused, TWENTY_NINE)
    wanted = ["“dealer”", "(2 play JS)", "[t.follow]", "Trick 8", "Target: 16 [t.score]"]
    assert (status, [part for part in wanted if part not in text]) == (2, [])
    assert not BENGALI.search(text)


def test_bengali_changes_the_words_and_nothing_else(explain, broken, refused):
    files = [broken, refused, TWENTY_NINE, CONTINENTAL]

    def parted(lang):
        words = []

        def without_words(fields):
            words.extend(filter(None, (fields.pop(key, None) for key in ("text", "error"))))
            return fields

        told = json.dumps(explain("--json", "--lang", lang, *files)[1])
        return json.loads(told, object_hook=without_words), words

    (english, _), (bengali, words) = parted("en"), parted("bn")
    assert english == bengali
    assert all(map(BENGALI.search, words))
    assert "Player" not in explain("--lang", "bn", *files)[1]


def test_it_imports_no_web_or_compiler_library_and_prints_on_any_terminal():
    script = f"""
import sys
from tutorial.cli import main
sys.stdout.reconfigure(encoding="ascii")
main(["explain", "--lang", "bn", {CONTINENTAL!r}])
print(*sys.modules, file=sys.stderr)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    imported = {name.partition(".")[0] for name in done.stderr.decode().split()}
    heavy = {"anywidget", "IPython", "ipywidgets", "numpy", "streamlit", "tornado", "wasmtime"}
    assert "engine" in imported and not imported & heavy
    assert BENGALI.search(done.stdout.decode("utf-8"))
