from random import Random

import pytest
from small_lessons import (
    CONTINENTAL,
    TWENTY_NINE,
    WIN_THE_CLUB,
    at_step,
    both,
    lesson_of,
    main_line,
    play,
)

import engine
from engine.history import since
from tutorial.learning.runner import Hint, Phase, Run

first_hands = pytest.mark.parametrize("lesson", [TWENTY_NINE, CONTINENTAL], ids=["29", "cont"])


@first_hands
def test_a_first_hand_is_one_whole_hand(lesson):
    *_, end = main_line(lesson)
    assert end.game.result
    assert end.game.history()[0] is lesson.steps[0].scenario
    assert not lesson.steps[0].scenario.moves


def test_the_first_round_has_the_learner_claim_and_pay_for_it():
    *_, end = main_line(CONTINENTAL)
    claim = next(game for game in end.game.history() if str(game.last_move) == "1 claim")
    assert "c-penalty" in [event.message for event in claim.events(1)]


def test_an_illegal_move_changes_nothing_and_is_explained():
    before = Run.begin(lesson_of(WIN_THE_CLUB))
    run = play(before, "1 play 7H")
    assert (run.game, run.phase, run.script) == (before.game, Phase.TASK, before.script)
    assert run.remark.rules == ("t.follow",)


@pytest.mark.parametrize(
    ("card", "phase"), [("9C", Phase.RIGHT), ("JC", Phase.RIGHT), ("KC", Phase.WRONG)]
)
def test_every_move_that_meets_the_goal_is_right(card, phase):
    assert play(Run.begin(lesson_of(WIN_THE_CLUB)), f"1 play {card}").phase is phase


def test_the_learner_cannot_move_for_another_seat_or_probe_its_hand():
    run = Run.begin(lesson_of(WIN_THE_CLUB))
    assert play(run, "2 play JS") is run


def test_a_wrong_move_is_played_out_by_the_beginner_and_can_be_taken_back():
    before = at_step(TWENTY_NINE, 8)
    run = play(before, "1 play JH")
    assert run.phase is Phase.WRONG and run.reply.when == "play JH"
    _, *answers = since(before.game, run.game)
    assert len(answers) == 3
    for game in answers:
        assert game.last_move == engine.choose(game.previous.view(game.last_move.seat), "beginner")
    assert (run.retry().game, run.retry().phase) == (before.game, Phase.TASK)
    assert run.forward() is run


def test_another_right_move_is_kept_if_the_rest_of_the_lesson_still_holds():
    run = play(at_step(TWENTY_NINE, 5), "1 bid 19")
    assert run.phase is Phase.RIGHT and not run.detour
    assert run.forward().game.state.table.bid == 19


@pytest.mark.parametrize(("step", "move"), [(5, "1 bid 28"), (13, "1 play JH")])
def test_otherwise_it_is_praised_and_the_lesson_goes_on_from_its_script(step, move):
    run = play(at_step(TWENTY_NINE, step), move)
    assert run.phase is Phase.RIGHT and run.detour
    assert run.forward().game == at_step(TWENTY_NINE, step + 1).game


def test_melds_may_be_laid_in_any_order():
    run = play(at_step(CONTINENTAL, 9), "1 lay set QH QD QS, set 7S 7C 7H")
    assert run.phase is Phase.RIGHT and not run.detour


def test_a_round_may_be_closed_by_another_road():
    moves = ["1 add QC to 4", "1 add 9H to 1", "1 add 9S to 1", "1 discard 4D"]
    run = play(at_step(CONTINENTAL, 12), *moves)
    assert run.phase is Phase.RIGHT and not run.detour


def test_a_later_mistake_gets_its_reply_after_an_earlier_detour():
    run = play(at_step(CONTINENTAL, 12), "1 add QC to 4", "1 discard 4D")
    assert run.phase is Phase.WRONG and run.reply.when == "discard"


def test_hints_come_as_a_ladder():
    hint = both("Think.") | {"cards": "JC 9C"}
    run = Run.begin(lesson_of(WIN_THE_CLUB | {"hint": hint})).hint().hint().hint()
    assert run.hints == (Hint.IDEA, Hint.CARDS, Hint.MOVE)
    assert run.hint() is run


def test_the_last_hint_leads_back_to_the_script():
    run = play(at_step(CONTINENTAL, 12), "1 add QC to 4").hint().hint().hint()
    assert str(run.script[0]) == "1 add 9S to 1"


def question(*replies, **ask):
    wrong = [{"when": when, "say": both(when)} for when in replies]
    return Run.begin(lesson_of({"ask": ask, "wrong": wrong}))


@pytest.mark.parametrize(
    ("answer", "reply"),
    [("AH 9H KH", "AH 9H"), ("9H KH AH", "KH AH"), ("9h ah kh", None)],
)
def test_an_order_gets_the_reply_to_its_mistake(answer, reply):
    run = question("AH 9H", "KH AH", question="strength", cards="KH AH 9H").answer(answer)
    assert (run.reply and run.reply.when) == reply
    assert run.phase is (Phase.WRONG if reply else Phase.RIGHT)


@pytest.mark.parametrize(("answer", "reply"), [("JH KH", "KH"), ("JH", "no 10S"), ("7D", "no 10S")])
def test_a_pick_gets_the_reply_to_its_mistake(answer, reply):
    run = question("KH", "no 10S", question="point-cards", cards="JH KH 10S 7D").answer(answer)
    assert run.reply.when == reply and not run.shows_the_answer


def test_a_number_may_be_in_bengali_digits_and_nonsense_is_no_answer():
    run = question(question="points", cards="JH 9S")
    assert run.answer("৫").phase is Phase.RIGHT
    assert run.answer("five") is run


def test_back_undoes_this_step_and_then_the_one_before():
    run = play(at_step(TWENTY_NINE, 8), "1 play JS").back()
    assert (run.index, run.phase) == (7, Phase.TASK)
    assert run.back().game == at_step(TWENTY_NINE, 7).game


@first_hands
@pytest.mark.parametrize("seed", range(4))
def test_no_wandering_leaves_the_learner_stuck(lesson, seed):
    dice, run = Random(seed), Run.begin(lesson)
    for _ in range(150):
        if run.phase is Phase.TASK:
            assert run.may_move
        if run.may_move and dice.random() < 0.7:
            scripted = run.script and run.phase is Phase.TASK and dice.random() < 0.6
            run = run.play(run.script[0] if scripted else dice.choice(run.game.legal_moves()))
        else:
            run = dice.choice([*[Run.forward] * 6, Run.back, Run.retry, Run.hint, Run.explore])(run)
    run = run.retry()
    while run.phase is not Phase.END:
        run = run.play(run.script[0]) if run.phase is Phase.TASK else run.forward()
    assert run.game.result
