"""The projector: stepping, branching, hiding, guessing and comparing."""

import json
import re

import pytest

import engine
from engine.catalogue import GAMES
from engine.facts import cited
from engine.solving import card_values
from engine.twenty_nine.pairs import pair_cards
from engine.words import LANGUAGES
from lessons.demos.catalogue import demo_of
from lessons.demos.model import Demo
from tutorial.teaching.comparing import compared, other_rules
from tutorial.teaching.opening import sit_down_to
from tutorial.teaching.projector import Projector
from tutorial.voices import voice

HANDS = ["JH 9H AH 7S KH QH 8D 10C", "JS 9S 8C 7D AS 10S KD QC", "JD 9D AC 8H 10D KS 7C 7H", ""]
AUCTION = ["1 bid 17", "2 pass", "3 pass", "4 pass", "1 trump H"]
TRICK = ["1 play 7S", "2 play JS", "3 play KS"]
RULES = [str(rule) for kind in GAMES.values() for rule in kind.rule_ids]


def hand(*moves, **keys):
    return engine.new_game("twenty-nine", hands=HANDS, moves=[*AUCTION, *moves], **keys)


def at_the_end(game, seat=0):
    return sit_down_to(game, seat, (), ())


def tap(desk, do, value=""):
    desk.act({"serial": desk.serial, "do": do, "value": str(value)})
    return desk.screen("en")


def said(screen):
    return " ".join(note["text"] for note in screen["notes"])


def named(screen, cards):
    sent = json.dumps(screen | {"rules": None}, ensure_ascii=False)
    return [card for card in cards if re.search(rf"\b{card}\b|\b{card.symbol}", sent)]


@pytest.mark.parametrize("rule", RULES)
def test_every_demonstration_can_be_stepped_through_in_both_languages(rule):
    desk = Projector(demo_of(rule))
    tap(desk, "switch", "both")
    for _ in demo_of(rule).stops:
        assert all(desk.screen(lang)["notes"] for lang in LANGUAGES)
        assert re.search("[ক-হ]", said(desk.screen("en")))
        tap(desk, "forward")
    assert desk.game is demo_of(rule).stops[-1].game


def test_a_branch_leaves_the_main_line_as_it_was():
    desk = at_the_end(hand(*TRICK))
    tap(desk, "back"), tap(desk, "back")
    assert tap(desk, "move", "2 play 9S")["step"] == "What if…"
    tap(desk, "computer")
    assert len(desk.game.state.table.trick) == 3
    tap(desk, "main")
    assert tap(desk, "move", "2 play JS")["step"] != "What if…"
    tap(desk, "forward")
    assert desk.game == hand(*TRICK)


def test_an_illegal_move_is_explained_only_once_the_class_has_guessed():
    desk = at_the_end(hand("1 play 7S"))
    tap(desk, "switch", "guess")
    asked = tap(desk, "move", "2 play KD")
    assert said(asked) == "What if Player 2 tried “Play K♦”? Is it allowed?"
    assert "t.follow" not in asked["rules"]
    assert "Spades were led" in said(tap(desk, "forward"))
    assert desk.game == hand("1 play 7S")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("sight", [0, 2])
def test_a_hidden_hand_is_never_sent(name, sight):
    game = engine.new_game(name, 5)
    for _ in range(22):
        game = game.play(engine.choose(game.view(game.to_move), "club"))
    desks = [Projector(Demo.of(game))]
    tap(desks[0], "sight", sight), tap(desks[0], "switch", "values")
    desks += [Projector(Demo.of(game), only_seat=sight)] * bool(sight)
    for desk in desks:
        for _ in Demo.of(game).stops:
            screen, line = tap(desk, "forward"), desk.game.history()
            views = (g.view(sight) if sight else g.view(1).onlooker() for g in line)
            seen = {card for view in views for card in view.visible_cards}
            if name == "twenty-nine" and (table := desk.game.state.table).pair:
                seen |= set(pair_cards(table.trump))
            assert named(screen, {card for hand in desk.game.hands for card in hand} - seen) == []


def test_one_seats_link_cannot_open_the_others_or_move():
    desk = at_the_end(hand(*TRICK), seat=2)
    for do, value in (("sight", -1), ("computer", ""), ("switch", "values"), ("seat", 1)):
        assert named(tap(desk, do, value), desk.game.hands[0]) == []
    assert desk.game == hand(*TRICK)


def test_values_lie_on_the_movers_cards():
    game = hand("1 play 7S")
    cards = tap(at_the_end(game), "switch", "values")["openCards"]["seat-2"]
    marks = {card: int(tap["mark"]) for card, tap in cards.items() if tap["mark"]}
    assert marks == {str(move.card): value for move, value in engine.solve(game).values.items()}


def test_a_continental_cards_value_is_the_least_that_can_be_left_after_it():
    table = ["1 set 8H 8D 8S", "1 run 4C 5C 6C 7C"]
    game = engine.new_game(
        "continental", hands=["8C 9C KD", "3D"], discard="10C", table=table, moves=["1 take"]
    )
    values = {str(card): value for card, value in card_values(game)[1].items()}
    assert values == {"8C": 0, "9C": 28, "10C": 27, "KD": 27}


def test_another_house_rule_gives_another_result_or_stops_at_a_move():
    here, there, *_ = compared(hand(), "pair_limits", True)
    assert "13" in voice("en").tell(here) + str(here) and "16" in str(there)
    game = engine.new_game("twenty-nine", moves=["1 pass", "2 bid 30"])
    there = compared(game, "max_bid", 28).there
    assert "stops at move 2" in voice("en").tell(there) and "t.bid" in cited(there)


@pytest.mark.parametrize("name", GAMES)
def test_every_house_rule_can_be_compared(name):
    game = engine.new_game(name, 2)
    for option, value in other_rules(game):
        screen = tap(at_the_end(game), "compare", f"{option} {value}")
        here, there = screen["blocks"][0]["columns"]
        assert here[0] != there[0] and len(here) > 1 < len(there)


def test_a_refused_try_is_compared_and_its_step_is_named():
    demo = demo_of("c.penalty.no-close")
    step = next(n for n, stop in enumerate(demo.stops, 1) if stop.tried)
    for at in range(len(demo.stops)):
        blocks = tap(Projector(demo, at=at), "compare", "penalty_turn free")["blocks"]
        here, there = blocks[0]["columns"]
        assert here[1] == "“Add 5♦ to meld 1” by Player 2 is not allowed."
        assert there[1] == "“Add 5♦ to meld 1” by Player 2 is allowed."
        is_elsewhere = demo.stops[at].game != demo.stops[step - 1].game
        assert (f"tried at step {step}." in str(blocks)) == is_elsewhere


def test_the_teachers_own_refused_try_is_the_one_compared():
    desk = at_the_end(engine.new_game("twenty-nine", moves=["1 pass"]))
    tap(desk, "move", "2 bid 15")
    here, there = tap(desk, "compare", "max_bid 28")["blocks"][0]["columns"]
    assert here[1] == there[1] == "“Bid 15” by Player 2 is not allowed."


@pytest.mark.parametrize("rule", RULES)
def test_a_speaking_note_is_shown_only_with_the_hands_it_was_written_for(rule):
    demo = demo_of(rule)
    at = max(n for n, stop in enumerate(demo.stops) if stop.say)
    desk, note = Projector(demo, at=at), demo.stops[at].say("en")
    for sight in (-1, 0, 1, 2):
        is_shown = note in said(tap(desk, "sight", sight))
        assert is_shown == (sight in (-1, demo.seat or -1))


def test_a_seat_that_does_not_know_the_trump_is_not_told_it():
    desk = Projector(demo_of("t.hidden"))
    assert "hearts" in said(desk.screen("en")).lower()
    tap(desk, "compare", "pair_limits True")
    screen = tap(desk, "sight", 1)
    assert "hearts" not in (said(screen) + str(screen["blocks"]) + screen["title"]).lower()


@pytest.mark.parametrize("rule", [rule for rule in RULES if "single" in rule])
def test_no_single_says_that_all_hands_are_opened(rule):
    for at, stop in enumerate(demo_of(rule).stops):
        told = said(Projector(demo_of(rule), at=at).screen("en"))
        told += voice("en").tell(stop.game.events(None))
        assert not re.search("(all|every) hands?( are| is)? open", told.lower())
