"""A theme decides its puzzle, hints lead somewhere, and what is told is what happens."""

import re
from dataclasses import replace

import pytest

from engine.odds import is_about_odds
from engine.twenty_nine.solver import values
from engine.words import LANGUAGES
from lessons.model import Text
from lessons.puzzles.catalogue import puzzles, puzzles_of
from lessons.puzzles.model import THEMES
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.proofs.puzzles import puzzle_problems
from tutorial.learning.runner import Phase, Run
from tutorial.paper.exercises import exercises_of
from tutorial.teaching.opening import as_a_lesson
from tutorial.voices import voice

ONE_OF_EACH = [list(puzzles_of(game, theme))[-1] for game in THEMES for theme in THEMES[game]]
OPEN = [
    name
    for name, listed in puzzles_of("twenty-nine").items()
    if "open" in listed.keys and listed.theme != "single"
]
ODDS = [name for name in ONE_OF_EACH if is_about_odds(puzzles()[name].keys["goal"])]


def problems(puzzle):
    return voice("en").tell(puzzle_problems(replace(puzzle, retired=False)))


def changed(name, **keys):
    listed = puzzles()[name]
    kept = {key: value for key, value in listed.keys.items() if key not in ("level", "tempting")}
    return replace(listed, keys=kept | keys).read()


@pytest.mark.parametrize("name", ["m1788", "m501", "m646", "m907", "m235"])
def test_a_theme_that_does_not_decide_is_reported_and_never_given_as_a_hint(name):
    puzzle = puzzles()[f"twenty-nine/{name}"].read()
    assert "theme" in problems(puzzle)
    assert puzzle.lesson().steps[0].hint("en").startswith("Before you move")


def test_a_void_is_a_theme_only_if_forgetting_it_changes_the_answer():
    retired = (each for each in puzzles().values() if each.retired and each.theme == "void")
    decides = [bool(each.read().prover.idea("void")) for each in retired]
    assert any(decides) and not all(decides)


def test_a_hint_that_leads_to_a_wrong_move_is_reported():
    puzzle = replace(puzzles()["twenty-nine/which-gift"].read(), hints=())
    assert "leads to “1 play JD”, which fails" in problems(puzzle)


def test_a_last_hint_that_names_only_a_wrong_card_is_reported():
    puzzle = changed("twenty-nine/last-to-play")
    astray = Text(dict.fromkeys(LANGUAGES, "7♥"))
    assert "7♥" in problems(replace(puzzle, hints=(*puzzle.hints[:2], astray)))


def test_a_teachers_puzzle_with_the_wrong_theme_or_level_still_opens():
    puzzle = changed("twenty-nine/last-to-play", theme="void", level=5)
    assert "is not what decides it" in problems(puzzle)
    assert Run.begin(as_a_lesson(puzzle)).solved()[-1].phase is Phase.RIGHT


def test_twins_are_told_apart():
    hint = puzzles()["continental/m11196"].read().lesson().steps[0].later_hints[0]
    assert "every card but one 8♥ (you hold more than one)" in hint("en")


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_a_solve_and_a_failure_are_explained_in_cards_in_both_languages(name):
    puzzle = puzzles()[name].read()
    start = Run.begin(puzzle.lesson())
    failed, solved = start.play(puzzle.prover.tempting_moves(())[0]), start.solved()[-1]
    assert (failed.phase, solved.phase) == (Phase.WRONG, Phase.RIGHT)
    for lang in LANGUAGES:
        for run in (failed, solved):
            assert len(LessonSitting(run).screen(lang)["notes"]) >= 2
    assert exercises_of([puzzle], "bn")[0].answer


@pytest.mark.parametrize("name", OPEN[::8])
def test_the_points_told_after_a_wrong_move_are_the_most_that_can_then_be_had(name):
    puzzle = puzzles()[name].read()
    wrong = puzzle.prover.tempting_moves(())[0]
    told = voice("en", 1).tell(puzzle.prover.explanation((), [wrong])[1])
    best = values(puzzle.start)[wrong]
    assert re.search(r"ends with (\d+) at best", told)[1] == str(best)
    shown = Run.begin(puzzle.lesson()).play(wrong).game
    assert puzzle.prover.met(shown) is False


def test_a_wrong_move_is_beaten_by_a_named_lie_and_reply():
    puzzle = puzzles()["twenty-nine/one-trump-out"].read()
    failed = Run.begin(puzzle.lesson()).play(puzzle.tempting)
    told = LessonSitting(failed).screen("en")["notes"][1]["text"]
    hands = failed.game.history()[len(puzzle.start.moves)].hands
    assert all(card.symbol in told for seat in (2, 4) for card in hands[seat - 1])
    assert re.search(r"Player \d's A♠ trumps and takes \d points, with J♥", told)


@pytest.mark.parametrize("name", ODDS)
def test_a_puzzle_of_odds_says_so_and_is_held_to_a_simulation(name):
    puzzle = puzzles()[name].read()
    assert "about odds" in puzzle.lesson().steps[0].say("en")
    wrong = "move " + str(puzzle.tempting).partition(" ")[2]
    assert puzzle.tempting.verb in problems(changed(name, goal=wrong))


def test_a_puzzle_of_odds_may_not_refuse_a_move_that_is_as_good():
    leads = (
        each for each in puzzles_of("twenty-nine", "lead") if " or " in puzzles()[each].keys["goal"]
    )
    name = next(leads)
    one, _, _ = puzzles()[name].keys["goal"].partition(" or ")
    assert problems(changed(name, goal=one))


def test_a_goal_of_odds_names_only_moves():
    name = next(iter(puzzles_of("twenty-nine", "lead")))
    goal = puzzles()[name].keys["goal"] + " or win-hand"
    assert "must begin with “move”" in problems(changed(name, goal=goal))


def test_a_discard_in_place_of_the_contract_is_not_told_that_nothing_could_go_down():
    puzzle = puzzles()["continental/look-across"].read()
    told = voice("en", 1).tell(puzzle.prover.what_beats(puzzle.start, puzzle.tempting))
    assert "could have gone down" in told and "Nothing more" not in told


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("last-to-play", {"tempting": "1 play JS"}),
        ("last-to-play", {"tempting": "1 play 10H"}),
        ("last-two", {"goal": "win-trick", "open": True}),
    ],
)
def test_a_flawed_puzzle_still_prints_with_a_true_key(name, keys):
    puzzle = replace(changed(f"twenty-nine/{name}", **keys), idea=Text({}))
    (exercise,) = exercises_of([puzzle], "en")
    assert exercise.answer and "if you play 10♥." not in " ".join(exercise.reasons).split("See")[0]


def test_no_position_is_listed_twice():
    listed = [each for each in puzzles().values() if not each.retired]
    assert len({str(each.keys["scenario"]) for each in listed}) == len(listed)
