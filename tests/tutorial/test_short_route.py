"""The first hour: its length, what it keeps out of the way, the stars, the map and the company."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from small_lessons import main_line
from tab import Tab, next_tap

from engine import choose
from engine.catalogue import GAMES
from engine.words import LANGUAGES
from lessons import course
from lessons.catalogue import short_route
from lessons.pacing import TEST_MINUTES, minutes
from tutorial.learning import journey
from tutorial.learning.final_test import TEST_LENGTH, LastResult
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.puzzling import puzzle_of_the_day
from tutorial.learning.runner import Phase, Run
from tutorial.progress import files
from tutorial.progress.keepers import Keeper
from tutorial.progress.record import Place, Record, now
from tutorial.table.offers import is_put_off

each_game = pytest.mark.parametrize("game", GAMES)
ROUTES = {game: short_route(game, GAMES[game].house_rules()) for game in GAMES}
CORE = [name for names in ROUTES.values() for name in names]
NOT_YET = {
    "twenty-nine": r"(?i)\b(trump|bid|double|single|six|pip)|রং|ডাক|ডাবল|ফোঁটা",
    "continental": r"(?i)\b(claim|penalty|joker|run\b)|দাবি|শাস্তি|জোকার|স্ট্রেইট",
}


@each_game
def test_it_takes_an_hour_at_most_and_exercises_every_rule_of_the_standard_table(game):
    lessons, table = [course()[name] for name in ROUTES[game]], GAMES[game].house_rules()
    assert sum(map(minutes, lessons)) + TEST_MINUTES <= 60
    exercised = {rule for lesson in lessons for rule in lesson.rules}
    assert exercised == set(filter(table.plays, map(str, GAMES[game].rule_ids)))
    last = [step for step in lessons[-1].steps if step.is_task][-1]
    assert last.unaided and not last.hint and not last.later


@each_game
def test_each_lesson_knows_just_what_those_before_it_taught(game):
    taught = set()
    for lesson in (course()[name] for name in ROUTES[game]):
        assert lesson.known == taught
        taught |= {rule for step in lesson.steps for rule in step.rules}


@each_game
def test_a_tables_own_rules_come_before_the_hand_that_is_played_unaided(game):
    rules = GAMES[game].house_rules
    names = short_route(game, rules(**next(iter(rules.presets.values()))))
    assert names[:7] == ROUTES[game][:7] and names[-1] == ROUTES[game][-1] and len(names) > 9


@each_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_first_lesson_says_nothing_of_what_comes_later(game, lang):
    for run in main_line(course()[ROUTES[game][0]]):
        screen = LessonSitting(run).screen(lang)
        offered = [part for card in screen["cards"].values() for part in card["tries"]]
        said = [note["text"] for note in (*screen["notes"], *screen["log"])]
        said += [button.get("label", "") for button in (*screen["buttons"], *offered)]
        assert not re.search(NOT_YET[game], " ".join(said)), said


@pytest.mark.parametrize("name", CORE)
def test_off_the_script_nobody_makes_or_is_offered_an_untaught_move(name):
    for run in main_line(course()[name]):
        if not (run.step.unaided and run.game is run.start):
            continue
        while run.phase is Phase.TASK:
            view, later = run.view, run.step.later
            moves = (choose(view, "club", 1), *view.legal_moves())
            assert not run.game.on_offer or not any(is_put_off(view, m, later) for m in moves)
            run = run.play(next(move for move in moves if not is_put_off(view, move, later)))
        assert run.phase is Phase.RIGHT
        for game in run.game.history()[len(run.start.moves) + 1 :]:
            before = game.previous.view(game.last_move.seat)
            assert not is_put_off(before, game.last_move, run.step.later)


def walk(tab, name, slips=0):
    tab.go(f"lang=en&lesson={name}")
    for run in main_line(course()[name]):
        if slips and run.phase is Phase.TASK and run.game is run.start:
            slips -= 1
            for _ in range(3):
                tab.tap("hint")
            tab = tab.reload()
        if run.phase is not Phase.END:
            tab.tap(*next_tap(run))
    return tab


def test_stars_count_first_tries_through_reloads_and_the_best_is_kept():
    name = ROUTES["twenty-nine"][0]
    tab = walk(Tab("lang=en"), name, slips=3)
    assert tab.table["stars"] == {
        "won": 1,
        "text": "Done without starting again or being shown: 3 of 6.",
    }
    assert (tab := walk(tab, name)).record.place(name).stars == 3
    assert (tab := walk(tab, name, slips=2)).table["stars"]["won"] == 2
    assert files.loads(files.dumps(tab.record)).place(name).stars == 3


def test_a_look_back_from_the_end_changes_no_stars():
    name = ROUTES["twenty-nine"][0]
    tab = walk(Tab("lang=en"), name, slips=6)
    finished = tab.record.place(name)
    assert tab.tap("back").tap("back").record.place(name) == finished
    assert finished.stars == 1 and walk(tab.reload(), name).table["stars"]["won"] == 3


def test_importing_keeps_the_misses_of_the_place_that_is_kept():
    ahead = Record({"a": Place(100, step=4, missed=(0, 1))})
    behind = Record({"a": Place(200, step=1)})
    for record in (ahead.importing(behind), behind.importing(ahead)):
        assert (record.place("a").step, record.place("a").missed) == (4, (0, 1))


@each_game
def test_a_beginner_who_fails_the_test_first_is_led_along_the_whole_short_route(game):
    keeper = Keeper()
    rules = filter(GAMES[game].house_rules().plays, map(str, GAMES[game].rule_ids))
    LastResult(game).keep(keeper, [(rule, False) for rule in rules][:TEST_LENGTH])
    record, led = keeper.record.merged(Record(tests={game: 0})), []
    while name := journey.up_next(record, game):
        led.append(name)
        record = record.merged(Record({name: Place(1, done=True, finished=now() + 1)}))
        assert journey.after(record, name) == journey.up_next(record, game)
    assert led[: len(ROUTES[game])] == ROUTES[game]
    assert journey.to_go_over(Record().importing(record), game) == []


def test_a_setting_alone_makes_nobody_a_returning_learner_but_a_drill_does():
    assert not journey.latest_game(Record().with_draft("table/continental", "{}"))
    assert journey.latest_game(Record().answered(["c.set"], False, 1)) == "continental"


def test_a_lesson_done_before_there_were_stars_has_one_on_the_map():
    tab = Tab("lang=en&course=twenty-nine", Record().at_step("twenty-nine/points", 0, True))
    stops = {block["to"]: block for block in tab.blocks if block["kind"] == "stop"}
    assert [to for to, stop in stops.items() if stop["stars"]] == ["lesson=twenty-nine/points"]
    assert all(re.fullmatch(r"\d+ min", stop["note"]) for stop in stops.values())


def test_someone_who_takes_the_test_first_is_led_only_through_what_they_missed():
    game, keeper = "twenty-nine", Keeper()
    marks = [("t.pair.own", False), ("t.double", False), *[("t.follow", True)] * TEST_LENGTH]
    LastResult(game).keep(keeper, marks[:TEST_LENGTH])
    record = keeper.record.merged(Record(tests={game: 88}))
    missed = [f"{game}/lucky-cards", f"{game}/high-stakes"]
    assert journey.to_go_over(record, game) == missed
    tab = Tab(f"lang=en&course={game}", record)
    assert "What you missed" in tab.text
    assert walk(tab, missed[0]).tap("on").address == f"lang=en&lesson={missed[1]}"
    assert journey.to_go_over(walk(tab, missed[1]).record, game) == []
    assert journey.up_next(tab.record, game) not in ROUTES[game]


@pytest.mark.parametrize("zone", [-11 * 60, 13 * 60])
def test_home_greets_a_returning_learner_by_their_own_date(zone):
    record = Record().at_step(ROUTES["continental"][1], 2).answered(["c.set"], False, 1)
    tab = Tab("lang=en", record, zone=zone)
    today = (datetime.now(UTC) + timedelta(minutes=zone)).date()
    assert [block["to"] for block in tab.blocks if block["kind"] == "link"][:3] == [
        f"lesson={ROUTES['continental'][1]}",
        "drill=continental/review",
        f"puzzle={puzzle_of_the_day('continental', today)}",
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", [name for name in course() if "/" in name][::4])
def test_in_the_app_no_seat_of_a_lesson_goes_by_number(name, lang):
    for run in main_line(course()[name]):
        sitting = LessonSitting(run)
        sitting.has_company = True
        shown = json.dumps(sitting.screen(lang), ensure_ascii=False)
        assert not re.search(r"Player \d|\d নম্বর খেলো|Deer", shown)


def test_a_wrong_group_is_refused_without_a_word_of_runs_before_they_are_taught():
    lesson = course()[ROUTES["continental"][0]]
    sitting = LessonSitting(Run.begin(lesson, 5))
    sitting.act({"serial": sitting.serial, "do": "group", "value": "5S 8S KS"})
    said = sitting.screen("en")["notes"][-1]
    assert said["tone"] == "refused" and "A set is" in said["text"] and "run" not in said["text"]


@each_game
def test_in_a_whole_hand_each_turn_has_a_hint_of_its_own(game):
    lesson = course()[ROUTES[game][1]]
    run = Run.begin(lesson, len(lesson.steps) - 1).hint()
    for _ in range(3):
        run = run.play(run.suggestion)
        assert run.next_hint and not run.remark
        run = run.hint()
        said = LessonSitting(run).screen("en")["notes"][-1]
        assert said["tone"] == "hint" and said["text"] != run.step.hint("en")


def test_the_projector_keeps_the_numbers():
    assert "Player 2" in json.dumps(Tab("lang=en&demo=t.follow").table)


def test_a_question_about_seats_shows_them():
    run = next(run for run in main_line(course()[ROUTES["twenty-nine"][0]]) if run.question)
    sitting = LessonSitting(run)
    sitting.has_company = True
    ring = sitting.screen("en")["scene"]["felt"]["ring"]
    assert [(seat["name"], seat["marked"]) for seat in ring] == [
        ("You", False),
        ("Robin", True),
        ("Tiger", False),
        ("Parrot", False),
    ]
