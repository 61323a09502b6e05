"""Asking the class: what can be asked, what the phones are sent, and what the engine says."""

import json
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from small_class import TRICK, ask, enrol, new_class, said, tap

import engine
from engine.cards import written
from engine.catalogue import GAMES
from engine.facts import fact
from engine.questions import Form
from engine.twenty_nine.teams import team_of
from engine.words import LANGUAGES
from lessons.demos.catalogue import demo_of
from lessons.demos.model import Demo
from tutorial.classroom.answering import Answered, Answering
from tutorial.classroom.asking import ClassAtHand
from tutorial.classroom.poll_screens import poll_screen, right_answer
from tutorial.classroom.polls import offered, poll_of
from tutorial.classroom.results import Results
from tutorial.classroom.rows import Kind, Task
from tutorial.teaching.projection import NONE
from tutorial.teaching.projector import Projector
from tutorial.voices import voice

RULES = [str(rule) for kind in GAMES.values() for rule in kind.rule_ids]
# The adviser is slow, so it is consulted about one demonstration of each game.
ADVISED = ["t.follow", "c.discard"]
HANDS = ["JH 9H AH 7S KH QH 8D 10C", "JS 9S 8C 7D AS 10S KD QC", "JD 9D AC 8H 10D KS 7C 7H", ""]
MOVES = ["1 bid 17", "2 pass", "3 pass", "4 pass", "1 trump H", "1 play 7S"]


def offers(demo, at):
    return list(offered(Projector(demo, at=at).shown))


@cache
def polls_of(rule):
    demo = demo_of(rule)
    bodies = {o.body(rule): o for at in range(len(demo.stops)) for o in offers(demo, at)}
    return [(offer, poll_of(body)) for body, offer in bodies.items()]


def answers_to(poll):
    if not (question := poll.question):
        held = poll.run.view.hand
        verb = "play" if poll.game.name == "twenty-nine" else "discard"
        moves = [poll.game.read_move(f"{poll.seat} {verb} {card}") for card in held]
        illegal = [move for move in moves if not poll.game.check(move)]
        return [str(move) for move in (*poll.game.legal_moves(), *illegal[:1])]
    if question.form is Form.NUMBER:
        return [str(int(question.right[0]) + off) for off in (0, -5, -1, 1)]
    if question.form is Form.PICK:
        return [*map(str, question.cards), written(sorted(question.cards))]
    return list(dict(question.options))


def cards_in_sight(poll):
    """Those of the question, or else the seat's own and any that all have seen."""
    if poll.question and not poll.question.on_table:
        return set(poll.question.cards)
    views = [game.view(poll.seat) for game in poll.game.history()]
    tried = poll.question.move.cards if poll.question else ()
    return {*tried, *(card for view in views for card in view.visible_cards)}


def is_named(card, sent):
    return re.search(rf"\b{card}\b|\b{card.symbol}", sent)


def in_both_languages(facts):
    english, bengali = (voice(lang).tell(facts) for lang in ("en", "bn"))
    return english and not re.search("[ক-হ{]", english) and re.search("[ক-হ]", bengali)


def must_be_explained(poll, answers):
    assert poll.judged(poll.best[0]).is_right
    assert in_both_languages(right_answer(poll)[0])
    for answer in answers:
        judged = poll.judged(answer)
        assert judged.is_right or in_both_languages(judged.why_not), answer
        assert poll.worded(answer) is not None
        assert set(judged.rules) <= set(RULES)


@pytest.mark.parametrize("rule", RULES)
def test_every_question_reaches_a_phone_with_no_hidden_card_and_no_answer(rule):
    assert polls_of(rule)
    for number, (offer, poll) in enumerate(polls_of(rule)):
        lang = list(LANGUAGES)[number % 2]
        screen = poll_screen(poll, lang, (), may_answer=True)
        sent = json.dumps(screen | {"rules": None}, ensure_ascii=False)
        assert poll.game == offer.game
        hidden = {card for hand in poll.game.hands for card in hand} - cards_in_sight(poll)
        named = {card for card in hidden if is_named(card, sent)}
        assert named == (hidden if offer.open_hands else set()), offer.title
        assert not screen["look"] and "✓" not in json.dumps(screen["scene"], ensure_ascii=False)
        assert not screen.get("sheet") or (poll.game.result and poll.run.at_a_table)
        assert '"legal": false' not in sent
        if question := poll.question:
            assert screen["question"] and question.is_worth_asking
            words = voice(lang, poll.seat)
            assert not any(words.say(reason) in said(screen) for reason in question.reasons)


@pytest.mark.parametrize("rule", RULES)
def test_every_question_explains_its_answers_in_both_languages(rule):
    for _, poll in polls_of(rule):
        answers = answers_to(poll)
        if poll.question or poll.open_hands:
            must_be_explained(poll, answers)
            continue
        for answer in answers:
            if not poll.game.check(poll.game.read_move(answer)):
                judged = poll.judged(answer)
                assert not judged.is_right and judged.rules and in_both_languages(judged.why_not)


@pytest.mark.parametrize("rule", ADVISED)
def test_what_would_you_play_is_explained_by_the_adviser(rule):
    poll = next(p for _, p in reversed(polls_of(rule)) if not (p.question or p.open_hands))
    must_be_explained(poll, answers_to(poll)[-2:])


def test_a_phone_is_sent_the_same_whatever_is_hidden():
    def sent(first, trump):
        hands, moves = [first, *HANDS[1:]], [*MOVES[:4], f"1 trump {trump}", MOVES[5]]
        game = engine.new_game("twenty-nine", 1, hands=hands, moves=moves)
        poll = poll_of(offers(Demo.of(game), 99)[0].body(""))
        assert (poll.seat, poll.open_hands) == (2, False)
        return poll_screen(poll, "en", (), may_answer=True) | {"deal": ""}

    assert sent(HANDS[0], "H") == sent("JC 9C AD 7S KC QD 8S 10H", "C")


def test_the_menu_names_no_move_of_a_seat_that_is_hidden():
    shown = Projector(Demo.of(engine.new_game("twenty-nine", hands=HANDS, moves=MOVES)), at=4).shown

    def moves(sight):
        return [o.ask["move"] for o in offered(replace(shown, sight=sight)) if "move" in o.ask]

    assert moves(1) == ["1 trump H"]
    assert moves(2) == moves(NONE) == []


def random_hand(seed):
    dice, choices = Random(seed), GAMES["twenty-nine"].house_rules.choices()
    options = {option: dice.choice(values) for option, values in choices.items()}
    sixes = [dice.randint(-5, 5), dice.randint(-5, 5)]
    game = engine.new_game("twenty-nine", seed, options=options, sixes=sixes)
    while game.to_move:
        if dice.random() < (0.1 if game.on_offer == "single" else 0.4):
            game = game.play(dice.choice(game.legal_moves()))
        else:
            game = game.play(engine.choose(game.view(game.to_move), "beginner"))
    return game


@pytest.mark.parametrize("seed", range(20))
def test_the_trick_and_the_score_are_those_of_the_real_game(seed):
    game = random_hand(seed)
    demo, result, tricks, asked = Demo.of(game), game.result, game.state.table.tricks, {}
    for at, stop in enumerate(demo.stops):
        for offer in offers(demo, at):
            asked.setdefault((offer.ask.get("question"), len(stop.game.state.table.tricks)), offer)

    def right(question, tricks_taken):
        return poll_of(asked[question, tricks_taken].body("")).best[0]

    assert [right("trick", n) for n in range(len(tricks))] == [str(t.best.card) for t in tricks]
    if not any(result.change):
        assert ("sixes", 0) not in asked
        return
    pips = result.change[team_of(result.declarer) - 1]
    assert right("sixes", 0) == f"{abs(pips)}-{'red' if pips > 0 else 'black'}"


def test_the_projector_counts_and_then_explains_the_commonest_wrong_answer():
    teacher, desk = new_class(), Projector(demo_of("t.trick"))
    question, pupils = ask(teacher), [enrol(teacher) for _ in range(5)]
    desk.face(ClassAtHand(teacher))
    for pupil, answer in zip(pupils, ["JH", "9H", "JS", "js"], strict=False):
        tap(Answering(question, pupil), "answer", answer)
    before = desk.screen("en")
    assert before["step"] == "4 of 5 answered"
    assert "The answer" not in said(before)
    assert Results.of(teacher).attempts == []
    tap(desk, "reveal")
    assert "The answer: “J♥" in said(desk.screen("en"))
    assert "commonest wrong answer: “J♠" in said(desk.screen("en"))
    marks = {attempt.pupil: (attempt.is_right, attempt.rules) for attempt in teacher.attempts()}
    assert marks == {n: (n == 1, "t.trick") for n in (1, 2, 3, 4)}
    tap(desk, "done")
    assert pupils[0].question() is None


def test_a_question_is_asked_from_the_menu_and_an_illegal_card_is_an_answer():
    teacher = new_class()
    game = engine.new_game("twenty-nine", hands=HANDS, moves=MOVES)
    rina, desk = enrol(teacher), Projector(Demo.of(game), at=99)
    desk.face(ClassAtHand(teacher))
    tap(desk, "ask", 99)
    assert rina.question() is None
    tap(desk, "ask", 0)
    phone = Answering(rina.question(), rina)
    for no_answer in ("2 play JH", "1 play JH", "nonsense"):
        tap(phone, "move", no_answer)
    assert teacher.attempts() == []
    tap(phone, "move", "2 play QC")
    tap(desk, "done")
    (attempt,) = Results.of(teacher).attempts
    assert (attempt.given, attempt.is_right, attempt.rules) == ("2 play QC", False, "t.follow")


@pytest.mark.parametrize(
    ("given", "why"), [("9H", "is weaker than"), ("JS", "were led"), ("9H JH", "Only one card")]
)
def test_a_pupil_is_told_what_is_wrong_with_their_own_answer(given, why):
    assert why in said(Answered(Task(1, Kind.QUESTION, TRICK, True), given).screen("en"))


def test_like_melds_share_a_bar_and_a_reloaded_projector_keeps_its_place():
    teacher, demo = new_class(), demo_of("c.contract")
    projector = Projector(demo, at=1)
    projector.face(ClassAtHand(teacher))
    tap(projector, "ask", 0)
    for groups in ("7H 7D 7C,QD QC QS", "QS QD QC,7C 7H 7D"):
        tap(Answering(teacher.question(), enrol(teacher)), "lay", groups)
    reloaded = Projector(demo)
    reloaded.face(ClassAtHand(teacher))
    tap(reloaded, "reveal")
    (bar,) = reloaded.screen("en")["blocks"][0]["bars"]
    assert (bar["text"], bar["right"]) == ("2", True)
    tap(reloaded, "done")
    assert reloaded.game is demo.stops[1].game and teacher.question() is None


def test_a_good_move_counts_for_a_rule_only_where_it_could_have_been_broken():
    def credited(moves):
        game = engine.new_game("twenty-nine", hands=HANDS, moves=moves)
        poll = poll_of(offers(Demo.of(game), len(game.moves))[0].body("t.follow"))
        return poll.judged(poll.best[0]).rules

    assert (credited(MOVES), credited(MOVES[:1])) == (("t.follow",), ())


def test_a_clicker_shows_the_answers_and_then_goes_back_to_the_demonstration():
    teacher, desk = new_class(), Projector(demo_of("t.trick"))
    ask(teacher)
    desk.face(ClassAtHand(teacher))
    for expected in ("reveal", "done", "forward"):
        keys = desk.screen("en")["keys"]
        assert keys["PageDown"] == keys["ArrowRight"] == expected
        tap(desk, expected)
    assert teacher.question() is None and desk.shown.walk.at == 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_phone_is_told_to_press_only_the_button_that_it_has(lang):
    check = voice(lang).forms(fact("table-controls"))["-check"]
    send, told = voice(lang).word("poll-send"), ""
    for _, poll in (found for rule in RULES for found in polls_of(rule)):
        if poll.question:
            screen = poll_screen(poll, lang, [], may_answer=True)
            assert screen["words"]["ui"]["check"] == send
            told += said(screen)
    assert send in told and check not in told
