"""The shipped WebAssembly file, and calling it."""

from array import array
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import engine
from engine.continental.kernels import playouts, policy, shuffles
from engine.continental.kernels import position as layout
from engine.continental.kernels.encoding import encoded
from engine.continental.kernels.flow import score as score_of
from engine.continental.kernels.sampling import Sampler, Stocks
from engine.continental.players.strong import Start
from engine.twenty_nine.kernels.search.memory import MERITS, MOVES
from engine.twenty_nine.kernels.search.merits import merits
from engine.twenty_nine.kernels.search.traits import TRAITS
from engine.wasm import machine
from engine.wasm.calls import MOST_BYTES, Scratch, call, real, rows, whole
from engine.wasm.failure import KernelFailed
from engine.wasm.weights import loaded
from engine.words import LANGUAGES


def _views():
    games = (engine.new_game(name, n) for n in range(4) for name in ("twenty-nine", "continental"))
    return [game.view(game.to_move) for game in games]


def test_the_file_asks_nothing_of_its_host():
    assert machine.load()[1].imports == []


def test_many_threads_get_what_one_does():
    def simulated(view):
        return engine.simulate(view, 300)

    views = _views()
    with ThreadPoolExecutor(16) as threads:
        assert list(threads.map(simulated, views * 6)) == list(map(simulated, views)) * 6


def test_a_trap_names_its_kernel_and_harms_no_later_call():
    position = encoded(engine.new_game("continental", 1).state)
    score = call(score_of, position, 0)
    with pytest.raises(KernelFailed, match=r"flow\.score stopped"):
        call(score_of, position, 1 << 25)
    assert call(score_of, position, 0) == score > 0


def test_a_call_too_large_is_refused_in_both_languages():
    with pytest.raises(engine.TooLarge) as caught:
        call(playouts.step, Scratch(MOST_BYTES), playouts.FREE)
    assert len({caught.value.text(lang) for lang in LANGUAGES}) == len(LANGUAGES)


def test_the_most_deals_that_may_be_asked_for_fit():
    assert len(engine.simulate(_views()[0], 100_000).scores) == 100_000


def test_compiled_playouts_end_as_their_python_does():
    game = engine.new_game("continental", 3, round=4)
    sampler = Sampler(game.view(game.to_move), Random(0))
    deals, start, own, leads = sampler.deals(5), encoded(sampler.known), whole(5), real(5)
    given = start, playouts.FREE, deals.cards, deals.hidden, 0
    moves = playouts.play_out(*given, loaded(policy.FILE), 1, whole(layout.CELLS), own, leads)
    found = Start(start).played(deals, 1)
    assert (found.scores, found.leads, found.moves) == (tuple(own), tuple(leads), moves)


def test_a_card_is_dealt_as_often_as_its_odds_say():
    deals, odds = whole(3 * 6000), array("d", [1, 2, 3])
    call(shuffles.deal, 1, array("q", range(3)), 0, array("q", [1]), odds, Scratch(3), deals)
    assert [round(deals[::3].count(card) / 6000, 1) for card in range(3)] == [0.2, 0.3, 0.5]
    assert len(set(rows(deals, 3))) == 6


def test_a_stock_keeps_its_shuffles_as_cards_are_drawn():
    game = engine.new_game("continental", 1)
    later = game.play(f"{game.to_move} draw")
    while later.on_offer:
        later = later.play(f"{later.to_move} pass")
    stocks = Stocks(game.state.table, 20)
    before, after = (
        list(rows(stocks.of(each.state).cards, len(each.state.stock))) for each in (game, later)
    )
    assert len(set(before)) == 20
    for longer, shorter in zip(before, after, strict=True):
        assert any(longer[:n] + longer[n + 1 :] == shorter for n in range(len(longer)))


def test_every_trait_of_a_move_has_a_merit_and_room_for_it():
    assert len(merits()) == TRAITS <= MOVES - MERITS
