"""Asking the coach why not, at the table and in a review."""

from test_play import each_game, said, seated, tap

import engine
from engine.words import LANGUAGES
from tutorial.play.analysis import Kind
from tutorial.play.match import Help
from tutorial.play.reviewing import Reviewing
from tutorial.progress.keepers import Keeper

POOR = {"twenty-nine": "1 bid 27", "continental": "1 discard JK"}
REFUSED = {"twenty-nine": "1 bid 5", "continental": "1 draw"}
JOKER_IN_HAND = {"hands": ["7H 7D 2S 9H 4D JK KD", "2C 3C 5D 8S 9S QH KH"], "moves": ["1 take"]}


def at_a_choice(name):
    return seated(name, **(JOKER_IN_HAND if name == "continental" else {}))


def offered(screen):
    return [each.get("do") for each in (*screen["controls"], *screen.get("blocks", ()))]


@each_game
def test_a_move_that_is_asked_about_is_compared_and_not_played(name):
    playing = at_a_choice(name)
    before = playing.game
    assert "why-not" in offered(tap(playing, "coach"))
    tap(playing, "why-not")
    assert "cancel" in offered(tap(playing, "move", REFUSED[name]))
    screen = tap(playing, "move", POOR[name])
    assert playing.game is before
    assert engine.advise(before.view(1), instead=POOR[name]).text() in said(screen)
    tap(playing, "anyway")
    assert str(playing.game.moves[len(before.moves)]) == POOR[name]


def test_never_mind_makes_the_next_move_a_real_one():
    playing = at_a_choice("twenty-nine")
    for action in ("coach", "why-not", "cancel"):
        tap(playing, action)
    tap(playing, "move", "1 pass")
    assert playing.game.moves


@each_game
def test_an_example_is_a_made_up_deal_that_runs_to_its_end_after_either_move(name):
    playing = at_a_choice(name)
    tap(playing, "switch", Help.WARNINGS)
    tap(playing, "move", POOR[name])
    answer = tap(playing, "why")
    tap(playing, "example")
    start = playing.inner.game
    assert start.view(1) == playing.game.view(1) and start.hands[1] != playing.game.hands[1]
    assert playing.bookmark == ""
    firsts = []
    for _ in range(2):
        while tap(playing, "forward").get("deadEnd") != "forward":
            assert all(playing.screen(lang)["log"] for lang in LANGUAGES)
        assert playing.inner.game.result
        firsts.append(playing.inner.game.moves[0])
        tap(playing, "other")
    assert firsts == [start.read_move(POOR[name]), engine.choose(start.view(1), "strong")]
    assert said(tap(playing, "done")) == said(answer)


def test_a_review_tells_what_happened_first_and_holds_the_better_move_back():
    game = engine.new_game("twenty-nine", 3).play("1 bid 27")
    while game.to_move:
        game = game.play(engine.choose(game.view(game.to_move), "club"))
    review = Reviewing(game, 1, Keeper(), [])
    tap(review, "more")
    assert review.analysis.moments[0].kind is Kind.MISTAKE
    closed = tap(review, "go", 0)
    assert said(closed).startswith("Mistake: “Bid 27”. Your team went on to lose")
    assert "example" not in offered(tap(review, "example")) and not review.inner
    opened = tap(review, "reveal")
    assert "Next time:" in said(opened) and "If you bid 27" in said(opened)
    tap(review, "example")
    assert review.inner
