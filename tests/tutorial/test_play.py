"""Whole games against the computer: the match, saving it, the coach and the review."""

import json
import re
from dataclasses import replace

import pytest
from small_lessons import lesson_text

import engine
from engine.words import LANGUAGES
from lessons.reading import loads as load_lesson
from tutorial.learning.proofs.lessons import problems
from tutorial.packing import pack, unpack
from tutorial.play import mistakes
from tutorial.play.analysis import Analysis, Kind, Moment
from tutorial.play.match import Help, Match
from tutorial.play.playing import Playing, begin
from tutorial.play.reviewing import Reviewing, must_be_reviewable
from tutorial.play.saving import SavedMatch, Writer
from tutorial.progress import files
from tutorial.progress.keepers import FolderKeeper, Keeper
from tutorial.progress.record import MISTAKES_KEPT, Record
from tutorial.voices import voice

GAMES = ("twenty-nine", "continental")
each_game = pytest.mark.parametrize("name", GAMES)

# Seat 1 can close by taking the nine, and player 2 is down to one card.
LAST_TURN = {
    "hands": ["7H 7D 7S 9H 9D JK KD", "2C"],
    "table": ["2 set 4H 4D 4C", "2 set QH QD QC"],
    "discard": "9S",
}


def tap(sitting, do, value=""):
    sitting.act({"serial": sitting.screen("en")["serial"], "do": do, "value": str(value)})
    while (screen := sitting.screen("en")).get("more"):
        sitting.act({"serial": screen["serial"], "do": "more"})
    return screen


def said(screen):
    return " ".join(note["text"] for note in screen["notes"])


def seated(name, seed=3, keeper=None, **keys):
    keeper = keeper or Keeper()
    playing = Playing(begin(Match.dealt(name, "club", {"seed": seed, **keys}), keeper), keeper)
    tap(playing, "more")
    return playing


def play_hand(playing, after_each=lambda: None):
    while not playing.game.result:
        tap(playing, "move", engine.choose(playing.game.view(1)))
        after_each()


def analysed(game, seat=1):
    analysis = Analysis(game, seat)
    while not analysis.prospects:
        analysis.advance()
    return analysis


def blunder():
    """Seat 1 could close, and throws the joker instead."""
    return engine.new_game("continental", **LAST_TURN, moves=["1 take", "1 discard JK"])


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("twenty-nine", {"options": {"preset": "bangladesh"}}),
        ("continental", {"players": 3, "options": {"preset": "spanish"}}),
    ],
)
def test_a_match_runs_to_its_end_and_reopens_after_every_hand(name, keys):
    match = Match.dealt(name, "beginner", {"seed": 5, **keys})
    while not match.is_over:
        if match.game.result:
            record = Record().with_draft(SavedMatch(name).name, Writer().dumps(match))
            assert SavedMatch(name).of(files.loads(files.dumps(record))) == match
            match = match.next_hand()
        match = match.run_on() if match.runs_on else match.play(engine.choose(match.game.view(1)))
    result = match.game.result
    totals = result.totals if name == "continental" else result.sixes
    summed = [sum(column) for column in zip(*match.sheet, strict=True)]
    assert list(totals) == summed
    assert name == "twenty-nine" or len(match.sheet) == 7
    assert match.next_hand().sheet == ()


@each_game
def test_every_tap_is_saved(name):
    keeper = Keeper()
    playing = seated(name, keeper=keeper)

    def reopens():
        assert SavedMatch(name).of(keeper.record) == playing.match

    play_hand(playing, reopens)


def test_the_saved_game_and_the_screen_hold_no_hidden_card():
    keeper = Keeper()
    game = engine.new_game("twenty-nine", 3, moves=["1 pass", "2 bid 16", "3 pass", "4 pass"])
    playing = Playing(begin(Match(game.play("2 trump H"), "club"), keeper), keeper)
    screen, state = tap(playing, "more"), playing.game.state
    assert SavedMatch("twenty-nine").of(keeper.record).game.state.trump == "H"
    saved = keeper.record.draft("match/twenty-nine")
    assert "trump" not in saved
    assert _leaked(state.hands[1:], saved, screen) == []


def _leaked(hidden, saved, screen):
    sent = saved + json.dumps(screen | {"rules": None}, ensure_ascii=False)  # Those give examples.
    cards = (card for hand in hidden for card in hand)
    return [card for card in cards if re.search(rf"\b{card}\b|\b{card.symbol}", sent)]


def test_no_card_of_the_stock_or_of_another_hand_is_saved_or_sent():
    keeper = Keeper()
    playing = seated("continental", keeper=keeper)
    state, seen = playing.game.state, playing.game.view(1).visible_cards
    hidden = [set(cards) - set(seen) for cards in (*state.hands, state.stock)]
    assert _leaked(hidden, keeper.record.draft("match/continental"), playing.screen("en")) == []


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 1}', '{"format": 1e999}', "9" * 5000])
def test_a_damaged_match_is_named_as_such(text):
    with pytest.raises(engine.BadFile, match="damaged"):
        SavedMatch("continental").of(Record().with_draft("match/continental", text))


@each_game
def test_the_released_sample_opens(name, request):
    text = (request.config.rootpath / "tests/samples/progress/format-1-games.json").read_text()
    record = files.loads(text)
    assert len(SavedMatch(name).of(record).game.moves) > 10
    assert mistakes.next_mistake(record, "continental").move.cards


@each_game
def test_undo_goes_back_to_the_learners_last_decision(name):
    playing = seated(name)
    before = playing.game
    tap(playing, "move", engine.choose(before.view(1)))
    assert playing.game is not before
    screen = tap(playing, "undo")
    assert playing.game is before
    assert "undo" not in [control["do"] for control in screen["controls"]]


def test_idle_offers_pass_by_themselves_unless_the_learner_wants_them():
    def offers(*helps):
        playing, seen = seated("continental"), []
        playing.match = replace(playing.match, helps=frozenset(helps))
        play_hand(playing, lambda: seen.append(playing.game.on_offer))
        return seen.count("claim")

    assert 0 < 2 * offers() < offers(Help.EVERY_OFFER)


def test_an_offer_with_one_answer_passes_even_then():
    game = engine.new_game("twenty-nine", dealer=1, moves=["2 bid 32", "3 pass", "4 pass"])
    assert Match(game, "club", frozenset(Help)).runs_on


@each_game
def test_a_saved_hand_loads_as_the_same_game(name):
    playing = seated(name)
    play_hand(playing)
    tap(playing, "deal")
    tap(playing, "move", engine.choose(playing.game.view(1)))
    assert engine.loads(tap(playing, "save")["file"]["text"]) == playing.game


def test_two_windows_do_not_write_over_each_other():
    first = seated("continental", keeper=FolderKeeper())
    keeper = FolderKeeper()
    second = Playing(SavedMatch("continental").of(keeper.record), keeper)
    tap(first, "move", "1 take")
    assert "another window" in said(tap(second, "move", "1 draw"))
    assert second.game == first.game


def test_the_coach_gives_a_chart_for_a_bid_and_the_aid_can_be_turned_off():
    playing = seated("twenty-nine")
    screen = tap(playing, "coach")
    assert engine.advise(playing.game.view(1)).text() in said(screen)
    assert screen["blocks"][0]["bars"][0]["label"] == "16"
    while len(playing.game.state.table.tricks) < 2:
        screen = tap(playing, "move", engine.choose(playing.game.view(1)))
    assert screen["aid"] and len(screen["menu"][1]["cards"]) == 4
    assert tap(playing, "switch", "memory")["aid"] == []


def test_a_warning_holds_a_move_back_until_the_learner_insists():
    before = blunder().previous
    playing = Playing(Match(before, "club", frozenset({Help.WARNINGS})), Keeper())
    assert "serious mistake" in said(tap(playing, "move", "1 discard JK"))
    assert playing.game is before
    tap(playing, "anyway")
    assert str(playing.game.moves[1]) == "1 discard JK"


def test_a_missed_claim_is_listed_under_the_learner_and_not_whoever_had_the_turn():
    before = engine.new_game("continental", 1, players=3, moves=["1 draw"])
    passed, claimed = before.read_move("2 pass"), before.read_move("2 claim")
    reviewing = Reviewing(before.play(passed), 2, Keeper(), ())
    tap(reviewing, "more")
    reviewing.analysis.moments = [Moment(Kind.MISTAKE, before, passed, claimed, 20)]
    listed = {lang: reviewing.screen(lang)["blocks"][0]["label"] for lang in LANGUAGES}
    assert listed["en"] == "Turn 1: you, out of turn · Mistake: “Pass”."
    assert listed["bn"].startswith("পালা ১: আপনি, পালার বাইরে · ভুল")


def test_a_mistake_is_blamed_kept_and_replayed():
    keeper = Keeper()
    reviewing = Reviewing(blunder(), 1, keeper, ())
    assert "1 mistake" in said(tap(reviewing, "more"))
    assert len(mistakes.waiting(keeper.record, "continental")) == 1
    screen = tap(reviewing, "go", 1)
    assert "Mistake: “Discard Joker”" in said(screen)
    assert "Next time" not in said(screen) and "Next time" in said(tap(reviewing, "reveal"))
    assert screen["scene"]["felt"]["seats"][1]["open"] == ["2C"]
    assert tap(reviewing, "retry")["scene"]["felt"]["seats"][1]["open"] == []
    moment = mistakes.next_mistake(keeper.record, "continental")
    assert tap(reviewing, "move", moment.move)["phase"] == "wrong"
    tap(reviewing, "retry")
    assert tap(reviewing, "move", moment.other)["phase"] == "right"
    assert tap(reviewing, "done")["phase"] == "review"
    assert mistakes.waiting(keeper.record, "continental")
    tap(mistakes.Retrying(moment, keeper, ("on", moment.before.heading())), "move", moment.other)
    assert mistakes.waiting(keeper.record, "continental") == []


@each_game
def test_the_coachs_own_play_meets_bad_luck_but_no_blame(name):
    kinds = set()
    for seed in range(3):
        game = engine.new_game(name, seed)
        while game.to_move:
            level = "strong" if game.to_move == 1 else "club"
            game = game.play(engine.choose(game.view(game.to_move), level))
        kinds |= {moment.kind for moment in analysed(game).moments}
    assert Kind.BAD_LUCK in kinds and Kind.MISTAKE not in kinds


@each_game
def test_a_review_can_be_stepped_through_in_both_languages(name):
    playing = seated(name)
    play_hand(playing)
    screen = tap(playing, "review")
    while screen.get("deadEnd") != "forward":
        screen = tap(playing, "forward")
        assert all((s := playing.screen(lang))["log"] or s["notes"] for lang in LANGUAGES)
    assert screen["sheet"]
    assert tap(playing, "done")["phase"] == "over"


def test_another_players_mistakes_are_kept_only_on_request():
    keeper = Keeper()
    reviewing = Reviewing(blunder(), 1, keeper, (), is_own=False)
    assert said(tap(reviewing, "more")) == "I found 1 mistake."
    tap(reviewing, "go", 1)
    screen = tap(reviewing, "retry")
    assert screen["title"] == "A mistake from this hand" and "you chose" not in said(screen)
    assert tap(reviewing, "move", "1 discard JK")["phase"] == "wrong"
    assert keeper.record == Record()
    tap(reviewing, "done")
    assert "mine" in [block.get("do") for block in tap(reviewing, "findings")["blocks"]]
    assert "kept it for practice" in said(tap(reviewing, "mine"))
    assert len(mistakes.waiting(keeper.record, "continental")) == 1


@pytest.mark.parametrize(
    ("name", "heading"),
    [("twenty-nine", "The hand is over"), ("continental", "The round is over")],
)
def test_a_finished_hands_review_is_headed_as_over(name, heading):
    playing = seated(name)
    play_hand(playing)
    tap(playing, "review")
    screen = tap(playing, "go", 999)
    assert screen["step"] == heading and screen["ending"]


def test_a_void_hand_is_headed_as_void():
    game = engine.new_game("twenty-nine", moves=["1 pass", "2 pass", "3 pass", "4 pass"])
    assert voice("en").say(game.heading()) == "The hand is void"
    assert Playing(Match(game, "club"), Keeper()).screen("en")["ending"]["tone"] == "even"


def test_the_sheet_adds_up_when_a_hand_is_worth_more_than_the_sixes_can_show():
    auction = ["1 bid 28", "2 pass", "3 pass", "4 pass", "1 trump H", "2 double"]
    game = engine.new_game("twenty-nine", 3, sixes=[-5, 0], moves=auction)
    while game.to_move:
        game = game.play(engine.choose(game.view(game.to_move), "beginner"))
    screen = Playing(Match(game, "club", entries=((-5, 0),)), Keeper()).screen("en")
    grid = next(block for block in screen["menu"] if block["kind"] == "grid")
    assert [row[1] for row in grid["rows"]] == ["Us", "5 black", "1 black", "6 black"]
    assert "so only 1 black counts" in json.dumps(screen["menu"])
    assert screen["ending"]["headline"] == "The other team won the set!"


@pytest.mark.parametrize(
    ("options", "welcome", "menu"),
    [
        ({}, "Ask the coach", "with no house rule"),
        ({"preset": "bangladesh"}, "Bangladesh", "Bangladesh"),
        ({"pair_limits": True}, "House rule: A pair", "See the one difference"),
    ],
)
def test_a_game_names_its_house_rules(options, welcome, menu):
    screen = seated("twenty-nine", options=options).screen("en")
    assert welcome in said(screen) and menu in json.dumps(screen["menu"])


@each_game
def test_an_empty_queue_says_so(name):
    screen = mistakes.NoneWaiting(name).screen("en")
    assert screen["scene"]["felt"]["prompt"] == "None of your mistakes is waiting."
    assert "review it" in said(screen)


def test_only_the_latest_mistakes_are_kept():
    record = Record()
    for seed in range(MISTAKES_KEPT + 2):
        game = engine.new_game("twenty-nine", seed)
        worse, better = game.legal_moves()[-2:]
        record = mistakes.with_mistake(record, Moment(Kind.MISTAKE, game, worse, better, 1))
    assert len(record.mistakes) == MISTAKES_KEPT


def test_a_hand_with_no_moves_is_not_reviewed():
    with pytest.raises(engine.BadFile, match="no moves"):
        must_be_reviewable(engine.new_game("continental"))


def test_packed_text_shows_a_cut_an_alteration_and_a_bomb():
    packed = pack(blunder().to_toml())
    assert unpack(packed) == blunder().to_toml()
    for broken in (packed[:-3], packed[:40] + packed[41:], packed + "AAAA", "", "তাস"):
        with pytest.raises(engine.BadFile, match="cut short or altered"):
            unpack(broken)
    with pytest.raises(engine.BadFile, match="1 MB"):
        unpack(pack("#" * 2**21))


@pytest.mark.parametrize(
    ("goal", "script", "complaint"),
    [
        ("move discard JK", "1 discard JK", "is accepted, but"),
        ("move take", "1 take", "is marked wrong, but"),
        ("close", "1 take", "first move settles"),
    ],
)
def test_check_holds_a_task_in_judgement_to_the_simulation(goal, script, complaint):
    scenario = LAST_TURN | {"moves": ["1 take"]}
    moves = [script]
    if goal == "move take":  # Nothing needs the two, so drawing is better.
        scenario = {"hands": ["7H 7D 9H 9D KD 4S 5C", "3C 8D 6H"], "discard": "2S"}
    if goal == "close":
        scenario = LAST_TURN
        moves += ["1 lay set 7H 7D 7S, set 9H 9D 9S JK", "1 discard KD"]
    step = {"scenario": scenario, "goal": goal, "script": moves, "judgement": True}
    found = problems(load_lesson(lesson_text(step, game="continental")))
    assert complaint in voice("en").tell(found)
