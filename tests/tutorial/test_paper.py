"""Printed sheets: what they ask, what they hide, and the command that writes them."""

import re
from argparse import ArgumentParser
from dataclasses import replace
from html import unescape
from pathlib import Path
from random import Random

import pytest
from small_lessons import lesson_text

import engine
from engine.catalogue import GAMES
from engine.rulebook import rule_fact
from engine.words import LANGUAGES
from lessons import course
from lessons.demos.catalogue import demo_of
from lessons.drills import DRILLS, task_on
from lessons.model import Text
from lessons.puzzles.catalogue import puzzles
from tutorial.commands import worksheet
from tutorial.paper import built_in, sheets
from tutorial.paper.exercises import Unanswerable, exercises_of, task_of
from tutorial.paper.games import PAPERS
from tutorial.voices import voice

SAMPLES = Path(__file__).parent.parent / "samples"
EN = voice("en")
each_game = pytest.mark.parametrize("game", GAMES)


def cards_on(html):
    return sorted(re.findall(r'data-card="(\w+)"', html))


def played(game, seed=3):
    position = engine.new_game(game, seed=seed)
    while position.to_move:
        position = position.play(engine.choose(position.view(position.to_move), level="beginner"))
    return position


def run(*arguments):
    parser = ArgumentParser()
    worksheet.add_arguments(parser, EN)
    return worksheet.run(parser.parse_args(list(map(str, arguments))), "en")


@each_game
def test_a_position_shows_the_movers_hand_and_no_hidden_card(game):
    for position in played(game).history()[:-1][::9]:
        (exercise,) = exercises_of([position], "en")
        view, shown = position.view(position.to_move), set(cards_on(exercise.picture))
        assert set(map(str, view.hand)) <= shown <= set(map(str, view.visible_cards))


def test_a_turn_is_answered_by_the_solver_in_words():
    text = 'game = "continental"\nhands = ["7H 7D 7S 9C 9D 9S", "2S"]\ndiscard = "KC"\n'
    (exercise,) = exercises_of([engine.loads(text + 'moves = ["1 take"]')], "en")
    assert "can close" in exercise.answer
    assert exercise.reasons[0].endswith("→ Discard K♣")


@each_game
def test_a_finished_hand_keeps_its_score_for_the_key(game):
    over = played(game)
    (exercise,) = exercises_of([over], "en")
    assert len(exercise.reasons) == len(over.result.lines)
    assert not re.search("Total|sixes", exercise.picture + "".join(exercise.givens))


def test_every_task_of_the_course_is_an_exercise_with_an_answer():
    for lesson in course().values():
        made = exercises_of([lesson], "bn")
        assert len(made) == sum(step.is_task for step in lesson.steps)
        assert all(exercise.answer and exercise.task for exercise in made)


def test_a_puzzle_opens_the_other_hands_only_if_it_says_so():
    easy = [p.read() for p in puzzles().values() if p.game == "twenty-nine" and p.level == 2]
    for is_open in (True, False):
        puzzle = next(puzzle for puzzle in easy if puzzle.open_hands == is_open)
        (exercise,) = exercises_of([puzzle], "en")
        held = {str(card) for hand in puzzle.start.hands for card in hand}
        assert (held <= set(cards_on(exercise.picture))) == is_open


def test_a_puzzle_that_cannot_be_solved_gets_no_key():
    puzzle = puzzles()["twenty-nine/last-to-play"]
    impossible = replace(puzzle, keys=puzzle.keys | {"goal": "take 28"}).read()
    with pytest.raises(Unanswerable):
        exercises_of([impossible], "en")


def test_a_demonstration_asks_about_its_refused_move():
    assert "No" in [exercise.answer for exercise in exercises_of([demo_of("t.follow")], "en")]


@each_game
def test_a_seed_repeats_the_drills_in_either_language(game):
    def cards(seed, lang):
        return [cards_on(e.picture) for e in built_in.drills(game, "", 8, seed, lang)]

    assert len(cards(1, "en")) == 8
    assert cards(1, "en") == cards(1, "bn") != cards(2, "en")


def test_a_teachers_text_stays_text():
    words = "<script>x</script><img src=x> 9♥"
    text = Text({"en": words})
    puzzle = replace(puzzles()["twenty-nine/last-to-play"].read(), title=text, say=text, idea=text)
    html = sheets.worksheet(exercises_of([puzzle], "en"), EN)
    assert html.count("&lt;script&gt;") == 3
    assert not re.search("<script|<img", html)


def test_the_rule_card_follows_the_house_rules():
    house = GAMES["twenty-nine"].house_rules
    usual, other = (
        unescape(sheets.rule_card("twenty-nine", rules, EN))
        for rules in (house(), house(**house.presets["bangladesh"]))
    )
    in_turn, duel = (EN.forms(rule_fact(rule))["-text"] for rule in ("t.auction", "t.auction.duel"))
    assert [in_turn in usual, duel in usual] == [True, False]
    assert [in_turn in other, duel in other, "from 16 to 28" in other] == [False, True, True]


@each_game
def test_a_plan_fills_two_periods_with_things_that_exist(game):
    periods = PAPERS[game].periods
    assert [sum(activity.minutes for activity in period) for period in periods] == [40, 40]
    named = {name for period in periods for activity in period for name in activity.drills}
    assert named <= {drill.name for drill in DRILLS[game]}
    assert all(sheets.plan(game, voice(lang)) for lang in LANGUAGES)


def test_a_bad_file_does_not_stop_the_rest(tmp_path, capsys):
    out, refused = tmp_path / "sheet.html", tmp_path / "refused.toml"
    refused.write_text('game = "29"\nmoves = ["1 bid 15"]')
    assert run(refused, SAMPLES / "continental.toml", "--out", out) == 1
    assert run(tmp_path / "none", refused, SAMPLES / "twenty-nine.toml", "--out", out) == 2
    html = out.read_text("utf-8")
    assert html.count('class="exercise"') == html.count('class="answer"') == 1
    assert "data:font/woff" in html
    assert not re.search("https?:|<script", html)
    assert "refused.toml" in capsys.readouterr().err


def test_with_nothing_to_ask_no_file_is_written(tmp_path):
    (lesson := tmp_path / "lesson.toml").write_text(lesson_text({}), encoding="utf-8")
    assert run(lesson, "--out", tmp_path / "sheet.html") == 1
    assert not (tmp_path / "sheet.html").exists()


def test_the_sheet_never_replaces_an_input(tmp_path):
    (file := tmp_path / "hand.txt").write_text('game = "29"')
    assert run(file, "--out", tmp_path / ".." / tmp_path.name / "hand.txt") == 2
    assert file.read_text() == 'game = "29"'


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--game continental --plan", "cannot be written"),
        ("--plan", "--game"),
        ("--game continental --drills 2 --topic x", "can-lay"),
        ("", "Name a file"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(tmp_path, capsys, arguments, said):
    assert run(*arguments.split(), "--out", tmp_path / "no-folder" / "sheet.html") == 2
    assert said in capsys.readouterr().err


def playable(*moves):
    """The exercise “which cards may be played?” for Player 1."""
    hands = ["JH 9H AH 7S KH QH 8D 10D", "JS 9S 8C 7D AS 10S KD QC", "JD 9D AC 8H 10C KS 7C 7H", ""]
    auction = ["1 bid 17", "2 pass", "3 pass", "4 pass", "1 trump D"]
    game = engine.new_game("twenty-nine", hands=hands, moves=[*auction, *moves])
    step = task_on("twenty-nine", "t.follow", Random(0))
    return task_of(replace(step, scenario=game, script=()), "en"), game


def test_a_pupil_on_lead_sees_no_trick_on_the_table():
    exercise, game = playable("1 play JH", "2 play 7D", "3 play 7H", "4 play 10H")
    assert game.to_move == 1
    assert cards_on(exercise.picture) == sorted(map(str, game.view(1).hand))
    assert exercise.givens[0].startswith("Trick 1, taken by you")


@each_game
def test_a_question_tells_what_happened_but_not_what_the_rules_make_of_it(game):
    told = {given for each in built_in.drills(game, "", 40, 0, "en") for given in each.givens}
    for rule in ("t.must-trump", "t.ruff", "c.penalty", "c.penalty.no-close"):
        for stop in demo_of(rule).stops if rule[0] == game[0] else ():
            told |= set(map(EN.say, PAPERS[game].past(stop.game, stop.game.to_move or 1)))
    assert [given for given in told if re.search("must|beats|is allowed|is winning", given)] == []


def test_the_default_sheet_says_whose_each_hand_is_and_keeps_its_answers():
    exercises = built_in.drills("twenty-nine", "", 8, 0, "en")
    asked, single = exercises[1], exercises[6]
    assert "The trump is diamonds, and it has been shown." in asked.givens
    assert "must" not in " ".join(asked.givens)
    labels = re.findall('class="label">([^<]*)', unescape(single.picture))
    assert labels == ["Your partner's cards", "Your cards"]
