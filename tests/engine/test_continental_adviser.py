"""Continental's `club` and `strong` players, and its coach."""

import os
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest
from positions import continental, random_game, short_stock, then

import engine
from engine.cards import without, written
from engine.continental import flow
from engine.continental.kernels import playouts, policy
from engine.continental.kernels import position as layout
from engine.continental.kernels.encoding import CARD, encoded
from engine.continental.kernels.flow import score as score_of
from engine.continental.kernels.sampling import Sampler
from engine.continental.options import Options
from engine.continental.pack import pack
from engine.continental.players import club, strong
from engine.continental.players.adviser import ADVISER
from engine.continental.players.replaying import hand_in, lays_of
from engine.continental.state import REMEMBERED, Stage
from engine.facts import Fact
from engine.fields import Fields
from engine.wasm.calls import call, rows
from engine.wasm.weights import loaded
from engine.words import LANGUAGES, Voice

HOUSE_RULES = [{name: value} for name, values in Options.choices().items() for value in values[1:]]
DOWN = {"table": ["1 set 9H 9D 9C", "1 run 4H JK 6H 7H"], "round": 2}
RIVAL_DOWN = {"table": ["2 set 9H 9D 9C", "2 run 4H JK 6H 7H"], "round": 2}
OFFERED = "1 draw; 1 discard 2S; 2 take; 2 discard {}; 3 draw"


@pytest.fixture(autouse=True)
def _little_thought(monkeypatch):
    monkeypatch.setattr(strong, "_WORK", 10_000)


def _view(game):
    return game.view(game.to_move)


def _offered(card, hand, **keys):
    """Seat 1 holds `hand`, and may claim the card that seat 2 threw."""
    others = [f"{card} 8C 8S 3S", "2D 10S KH"]
    return continental(hand, OFFERED.format(card), others=others, stock="2S", **keys)


def _positions(seeds, every):
    return [g for seed in seeds for g in random_game("continental", seed).history()[:-1:every]]


@cache
def _reshuffled():
    game = short_stock(3, discard="QS 4D 8H")
    while not game.state.table.reshuffles:
        seat = game.to_move
        moves = (f"{seat} draw", f"{seat} pass", f"{seat} discard {game.hands[seat - 1][-1]}")
        game = game.play(next(move for move in moves if game.check(move)))
    return game


# What the table remembers


def test_the_table_remembers_what_each_seat_did():
    game = continental("2C 5D", "1 take; 1 discard 2C; 2 draw; 1 claim; 2 discard KH; 1 draw")
    first, second = ([written(row) for row in seen] for seen in game.state.table.habits)
    assert first == ["QS 2C", "QS 2C", "KH", "2C"]
    assert second == ["", "", "2C", "KH"]


def test_the_memory_aid_lists_what_an_opponent_still_holds():
    game = continental("5H 2C 3D", **DOWN)
    assert ADVISER.memory(game.view(1)) == ()
    game = then(game, "1 swap 5H in 2")
    assert [written(line.cards) for line in ADVISER.memory(game.view(2))] == ["QS JK"]
    assert ADVISER.memory(then(game, "1 add JK to 1; 1 discard QS").view(2)) == ()


def test_the_closing_card_stays_unseen():
    game = continental("9S", "1 take; 1 add 9S to 1; 1 discard QS", **DOWN)
    assert game.state.table.habits[0].threw == ()


def test_an_open_view_shows_every_hand():
    assert list(map(written, continental("2C").open_view(1).table.opened)) == ["2C QS", "2D 9S KH"]


# Sampling and playouts


def test_sampled_deals_agree_with_the_view():
    for game in [*_positions(range(14), 23), _reshuffled()]:
        view, sampler = _view(game), Sampler(_view(game), Random(1))
        table = view.table
        for known, real in zip(sampler.known.hands, game.hands, strict=True):
            assert without(known, real) == ()
        placed = [*table.pile, *(card for meld in table.melds for card in meld.cards)]
        placed += [card for hand in sampler.known.hands for card in hand]
        deals = sampler.deals(4)
        for row in rows(deals.cards, len(deals.cards) // 4):
            dealt = [CARD[code] for code in row]
            assert Counter(placed + dealt) == Counter(pack(table.options))
            stock = dealt[sum(deals.hidden) :]
            assert len(stock) == view.stock_size
            assert not table.reshuffles or without(stock, table.recycled) == ()


def test_a_seat_is_seldom_dealt_what_it_threw_away():
    moves = "1 draw; 1 discard 2C; 2 draw; 2 discard 7C"
    sampler = Sampler(_view(continental("2C 5D", moves, others=["7C 9S KH"])), Random(1))
    cards = sampler.deals(2000).cards
    ranks = Counter(CARD[code].rank for row in rows(cards, len(cards) // 2000) for code in row[:3])
    assert ranks[7] < 0.6 * ranks[8]


def _essence(p):
    """All that the rules and the policy read. A reshuffled stock is in the playout's order."""
    cells = p.tolist()
    hands = cells[layout.HANDS :][: layout.HAND * cells[layout.PLAYERS]]
    if cells[layout.STAGE] == layout.OVER:
        return hands
    melds = cells[layout.MELDS :][: layout.MELD * cells[layout.MELD_COUNT]]
    return (
        cells[: layout.DICE],
        cells[layout.HEAP : layout.THREW],
        cells[layout.THREW : layout.STOCK] * (cells[layout.TURNS] <= REMEMBERED),
        hands,
        sorted(zip(melds[::3], melds[1::3], melds[2::3], strict=True)),
        cells[layout.PILE :][: cells[layout.PILE_SIZE]],
        cells[layout.STOCK :][: cells[layout.STOCK_SIZE]],
    )


def _played_by_the_playout(game, monkeypatch):
    while game.to_move:
        p = encoded(game.state)
        call(playouts.step, p, loaded(policy.FILE), 0b0101, playouts.FREE)

        def its_shuffle(cards, *_, p=p):
            stock = [CARD[code] for code in p[layout.STOCK :][: len(cards)][::-1].tolist()]
            return tuple(stock) if sorted(stock) == sorted(cards) else cards

        monkeypatch.setattr(flow, "shuffled", its_shuffle)
        gone = without(_view(game).hand, hand_in(p, game.to_move))
        afters = map(game.play, (*lays_of(game, gone), *game.legal_moves()))
        game = next(after for after in afters if _essence(encoded(after.state)) == _essence(p))
    assert tuple(call(score_of, p, seat) for seat in range(game.players)) == game.result.scores
    return game


@pytest.mark.parametrize("seed", range(42))
def test_every_move_of_a_playout_is_one_of_the_engines(seed, monkeypatch):
    dice = Random(seed)
    mixed = {name: dice.choice(values) for name, values in Options.choices().items()}
    options = next(iter([*HOUSE_RULES, {"preset": "spanish"}, {}][seed:]), mixed)
    players = dice.choice(Options.read(Fields(options)).table_sizes)
    keys = {"round": seed % 7 + 1, "players": players, "options": options}
    _played_by_the_playout(engine.new_game("continental", seed, **keys), monkeypatch)


def test_a_playout_runs_out_of_stock_as_the_engine_does(monkeypatch):
    game = continental("2C", "", others=["9S"], round=7, discard="7H 7D 7C 7S KH KD KC KS " * 2)
    game = type(game)(replace(game.state, stock=()))
    assert _played_by_the_playout(game, monkeypatch).state.table.reshuffles == 2


# Rules of thumb


@pytest.mark.parametrize(
    ("game", "move", "reasons"),
    [
        (continental("QH QD 4C 4D 9S 2H", ""), "take", "take"),
        (continental("QH QD 4C 4D 4S 4H", ""), "take", "take-closes"),
        (continental("7H 7D 4C 4D 9S", ""), "draw", "draw-no-nearer"),
        (continental("2C 3D", "", **DOWN), "draw", "draw-no-fit"),
        (_offered("7C", "7H 7D 4C 4D 9S"), "claim", "claim penalty-early"),
        (_offered("KC", "7H 7D 4C 4D 9S"), "pass", "pass-no-nearer"),
        (_offered("9S", "2C 3D", **DOWN), "pass", "pass-down"),
        (continental("7H 7D 4C 4D 3S"), "discard QS", "throw-lone"),
        (continental("QS JS 4H 5H 6H", round=3), "discard QS", "throw-twin"),
        (continental("7H 7D 7S 4C 4D 4S 2H"), "lay set 7D 7H 7S, set 4C 4D 4S", "lay"),
        (continental("9S", **DOWN), "add 9S to 1", "add then-close"),
        (continental("2C 3D", **DOWN), "discard QS", "throw-dearest"),
        (continental("4C 4D 5S 6S 7S 9C", discard="KD", **RIVAL_DOWN), "discard KD", "throw-lone"),
        (
            continental(
                "2C 4C 4D 5H 5D KD QC",
                "1 draw; 1 discard KD; 2 take; 2 discard 2D; 1 draw; 2 pass",
                stock="KS 3H",
            ),
            "discard QC",
            "throw-lone keep-wanted",
        ),
    ],
)
def test_club_names_its_rule_of_thumb(game, move, reasons):
    advice = ADVISER.club(_view(game), Random(0))
    assert advice.move.is_like(game.read_move(f"1 {move}"))
    assert [told.message.removeprefix("advice-c-") for told in advice.reasons] == reasons.split()


def test_a_learner_is_asked_only_about_a_card_that_helps():
    assert ADVISER.worth_asking(_view(_offered("7C", "7H 7D 4C 4D 9S")))
    assert ADVISER.worth_asking(_view(_offered("JK", "7H 7D 4C 4D 9S")))
    assert not ADVISER.worth_asking(_view(_offered("9C", "7H 7D 4C 4D 9S")))
    assert not ADVISER.worth_asking(_view(_offered("9S", "2C 3D", **DOWN)))


# Whole rounds


@pytest.mark.parametrize("level", ["club", "strong"])
def test_the_stock_is_drawn_from_in_the_end(level):
    game = continental("QH QD 4C 4D 9S 2H", "")
    assert engine.choose(_view(game), level).verb == "take"
    for _ in range(club.MOST_TAKES_RUNNING):
        game = then(game, f"{game.to_move} take; {game.to_move} discard QS")
    assert engine.choose(_view(game), level).verb == "draw"


@pytest.mark.parametrize(("seed", "options"), list(enumerate(HOUSE_RULES)))
def test_rounds_end_under_every_house_rule(seed, options):
    keys = {"round": seed % 7 + 1, "players": seed % 3 + 2, "options": options}
    game = engine.new_game("continental", seed, **keys)
    for _ in range(2000):
        if game.to_move:
            game = game.play(engine.choose(_view(game), "club" if game.to_move > 1 else "strong"))
    assert game.result


def test_a_hand_of_seventy_cards_gets_advice():
    stock = continental("2C", "", decks=4).state.stock
    game = continental(written(stock[:70]), round=7, decks=4)
    while game.to_move == 1:
        game = game.play(engine.advise(_view(game)).move)
    assert game.state.table.has_laid(1)


def _with_hidden_cards_exchanged(game):
    state, dice = game.state, Random(0)
    known = Sampler(_view(game), dice).known.hands
    hidden = [without(hand, seen) for hand, seen in zip(state.hands, known, strict=True)]
    cards = [card for row in (*hidden, state.stock) for card in row]
    dice.shuffle(cards)
    hands = tuple(
        (*seen, *(cards.pop() for _ in row)) for seen, row in zip(known, hidden, strict=True)
    )
    return type(game)(replace(state, hands=hands, stock=tuple(cards)))


def test_moves_and_words_do_not_depend_on_hidden_cards():
    for game in _positions(range(7), 29):
        other = _with_hidden_cards_exchanged(game)
        assert other.state != game.state
        advice = engine.advise(_view(game))
        assert advice == engine.advise(_view(other))
        assert advice.move == engine.choose(_view(other), "strong")
        assert ADVISER.club(_view(game), Random(0)) == ADVISER.club(_view(other), Random(0))


def test_club_needs_no_kernel_and_every_process_agrees():
    script = """
import sys, engine
game = engine.new_game("continental", seed=2, round=5)
for _ in range(40):
    game = game.play(engine.choose(game.view(game.to_move), "club"))
assert "wasmtime" not in sys.modules
from engine.continental.players.adviser import ADVISER, Random
print(game.moves, ADVISER.weigh(game.view(game.to_move), Random(1), effort=0.05))
"""
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hashing}
        )
        for hashing in ("1", "2")
    }
    assert len(printed) == 1


# Weighing and looking back


def test_throwing_a_joker_is_a_sure_mistake():
    game = continental("7H 7D 4C 4D JK 9S 2H", others=["2D 9S KH 3C 5S 8D JH"])
    weighing = ADVISER.weigh(_view(game), Random(0), effort=20)
    assert weighing.loss(game.read_move("1 discard JK")).exceeds(ADVISER.serious)


@pytest.mark.parametrize(
    ("hand", "keys", "move"),
    [
        ("2C 5D 7S 3S KD JC 4D 8C", {**RIVAL_DOWN, "others": ["8H"]}, "draw"),
        ("2C 2D 7S 6S 5S JC 4S 8C", {**RIVAL_DOWN, "others": ["8H"]}, "take"),
        ("2C 5D 7S 3S KD JC 4D 8C", {"round": 2}, "take"),
        (
            "2C",
            {
                "table": ["1 set 9H 9D JK", "1 run 4H JK 6H 7H"],
                "round": 2,
                "options": {"joker_limit": "one", "joker_swap": "never"},
            },
            "draw",
        ),
    ],
)
def test_a_joker_is_left_when_it_could_only_count_against_the_hand(hand, keys, move):
    game = continental(hand, "", discard="JK", **keys)
    assert str(engine.choose(_view(game), "strong")) == f"1 {move}"
    assert call(playouts.choice, encoded(game.state), loaded(policy.FILE)) == (move == "take")


def test_closing_is_better_than_throwing_a_joker_for_an_opponent_to_be_caught_with():
    rival = ["2C 5D 7S 3S KD JC 4D 8C"]
    game = continental("JK 8H", "1 take", others=rival, discard="9S", **DOWN)
    moves = tuple(map(game.read_move, ("1 add 9S to 1", "1 discard JK")))
    assert not ADVISER.weigh(_view(game), Random(0), moves).loss(moves[0]).exceeds(ADVISER.serious)


def test_two_orders_of_a_turn_weigh_the_same():
    game = continental("9S 8H 2C 3D", **DOWN)
    moves = [game.read_move(text) for text in ("1 add 9S to 1", "1 add 8H to 2")]
    weighing = ADVISER.weigh(_view(game), Random(0), moves)
    assert list(weighing.outcomes) == moves
    assert weighing.outcomes[moves[0]] == weighing.outcomes[moves[1]]


def test_effort_buys_deals():
    view = _view(engine.new_game("continental"))
    few, many = (ADVISER.weigh(view, Random(0), effort=effort) for effort in (2, 8))
    assert len(many.outcomes[many.best]) == pytest.approx(4 * len(few.outcomes[few.best]), abs=3)


def test_any_legal_move_can_be_weighed_and_looked_back_on():
    for game in _positions(range(14), 31):
        moves = game.legal_moves()
        assert tuple(ADVISER.weigh(_view(game), Random(0), moves, 0.1).outcomes) == moves
        assert tuple(ADVISER.hindsight(game, moves)) == moves


def test_hindsight_counts_the_true_hands():
    game = continental("9S", **DOWN)
    assert list(ADVISER.hindsight(game, [game.read_move("1 add 9S to 1")]).values()) == [21]


def test_prospects_cover_every_position_and_end_at_the_score():
    closed = continental("9S", "1 take; 1 add 9S to 1; 1 discard QS", **DOWN)
    for game in (closed, closed.previous, closed.history()[0], _reshuffled()):
        curve = ADVISER.prospects(game, 2)
        assert len(curve.values) == len(game.history())
        assert curve.low <= min(curve.values) <= max(curve.values) <= curve.high
    assert ADVISER.prospects(closed, 2).values[-1] == -21


# Words


def _ids(told):
    yield told.message
    for _, detail in told.details:
        yield from _ids(detail) if isinstance(detail, Fact) else ()


def test_every_message_is_said_in_both_languages():
    stuck = continental("QH QD 4C", "")
    for _ in range(club.MOST_TAKES_RUNNING):
        stuck = then(stuck, f"{stuck.to_move} take; {stuck.to_move} discard QS")
    games = [
        *_positions(range(14), 5),
        stuck,
        continental("QH QD 4C 4D 4S 4H", ""),
        continental("7H 7D 7S 4C 4D 4S 2H", ""),
        continental("7H 7D 7S 4C 4D 4S 2H"),
        continental("2C 3D", "", discard="JK"),
        continental("2C 2D", ""),
        continental("2C 3D", "", discard="5H", **DOWN),
        continental("2C 3D 2S 2D KD", "", discard="5H", **RIVAL_DOWN),
        continental("QH QD 3D", "", **DOWN),
        continental("QS 3D 5C", "", **DOWN),
        continental("QH QD 3D 9S 5H", **DOWN),
        continental("9S", "1 take; 1 add 9S to 1", **DOWN),
        *short_stock(0, "1 draw").history(),
        _offered("7C", "7H 7D 4C 4D 4S"),
        _offered("9S", "2C 3D KD 5C 7S JH", **RIVAL_DOWN),
        _offered("7C", "7H 7D 7S 4C 4D 4S"),
        _offered("9S", "2C 3D", **DOWN),
    ]
    said = {}
    for game in games:
        for move in game.legal_moves():
            reasons = ADVISER.reasons(_view(game), move)
            assert 1 <= len(reasons) <= 2
            said |= {tuple(_ids(told)): told for told in reasons}
    game = continental("7H 7D 4C 4D 9S", "", discard="KD")
    assert game.state.table.stage is Stage.GET
    curve = ADVISER.prospects(game, 1)
    told = [
        *said.values(),
        *(line.label for line in ADVISER.memory(game.play("1 take").view(2))),
        ADVISER.cost(_view(game), 7.4),
        curve.title,
        curve.mark_label,
    ]
    assert all(Voice(lang, 1).tell(told) for lang in LANGUAGES)
    file = Path(engine.__file__).parent / "locales" / "en" / "continental-advice.ftl"
    written_ids = set(re.findall(r"^advice-c-[\w-]+", file.read_text("utf-8"), re.MULTILINE))
    assert written_ids - {name for item in told for name in _ids(item)} == set()
