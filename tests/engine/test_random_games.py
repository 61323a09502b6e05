"""One harness that every game must pass, over seeded games under random house rules."""

import copy
import pickle
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from positions import RANDOM_GAMES, attempts, random_game

import engine
from engine.cards import JOKER, Card, Rank, without
from engine.continental.moves import Add
from engine.twenty_nine.trumps import trump_choices
from engine.words import LANGUAGES, Voice

# Continental has many more positions to a hand, so only so many of them are probed.
PROBED = 20


@pytest.fixture(params=RANDOM_GAMES, ids=lambda param: f"{param[0]}-{param[1]}")
def game(request):
    return random_game(*request.param)


@pytest.fixture
def dice(game):
    return Random(game.state.seed)


def _probed(positions, dice):
    return dice.sample(positions, min(PROBED, len(positions)))


def _every_card(game):
    state, table = game.state, game.state.table
    if game.name == "twenty-nine":
        plays = [*table.trick, *(play for trick in table.tricks for play in trick.plays)]
        places = [[play.card for play in plays]]
    else:
        places = [state.stock, table.pile, *(meld.cards for meld in table.melds)]
        places += [[state.closing_card]] if state.closing_card else []
    return Counter(card for place in (*game.hands, *places) for card in place)


def test_no_card_is_lost_or_made(game):
    start, *later = game.history()
    pack = _every_card(start)
    assert all(_every_card(position) == pack for position in later)
    assert _every_card(game.next_hand()) == pack


def test_the_seat_to_move_has_a_move_until_there_is_a_result(game):
    for position in game.history():
        moves = position.legal_moves()
        assert bool(moves) == (position.result is None) == (position.to_move is not None)
        assert {move.seat for move in moves} <= {position.to_move}
        assert len(set(moves)) == len(moves)


def _as_listed(position, move):
    """`legal` says `low` only for a joker on a run of 11 or fewer."""
    if not isinstance(move, Add):
        return move
    meld = position.state.table.melds[move.meld - 1]
    two_ends = move.card == JOKER and meld.kind == "run" and len(meld.cards) <= 11
    return replace(move, low=move.low and two_ends)


def test_check_and_play_agree_with_legal_moves(game, dice):
    line = game.history()
    adding = [position.previous for position in line if isinstance(position.last_move, Add)]
    for position in [*_probed(line, dice), *adding[-6:], game]:
        legal, tried = position.legal_moves(), attempts(position, position.to_move or 1, dice)
        tried += dice.sample(attempts(position, dice.randint(0, 5), dice), 5)
        for move in [*tried, *legal, *islice(position.lays(), 3)]:
            verdict = position.check(move)
            assert set(verdict.rules) <= set(position.rule_ids) and verdict.rules
            if not verdict:
                assert move not in legal
            elif move.verb == "lay":
                assert any(other.verb == "lay" for other in legal)
            else:
                assert _as_listed(position, move) in legal
        for move in dice.sample(tried, 3):
            played = None
            with suppress(engine.IllegalMove):
                played = position.play(str(move))
            assert (played is not None) == position.check(move).legal


def test_a_saved_game_reloads_equal(game, dice):
    for position in (game, dice.choice(game.history()), game.next_hand()):
        loaded = engine.loads(position.to_toml())
        assert loaded == position
        assert hash(loaded) == hash(position)
    assert engine.loads(game.to_toml()).next_hand() == game.next_hand()


@pytest.mark.parametrize("name", ["twenty-nine", "continental"])
def test_a_game_survives_copying_and_pickling(name):
    game = random_game(name, 1)
    assert pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == game


def _twenty_nine_exchanged(game, seat, dice):
    was, now = game.previous.state, game.state
    known = {*now.in_hand(seat), *game.last_move.cards}
    has_seen_it = seat == now.table.bidder and (now.table.all_dealt or not now.table.by_seventh)
    knows_trump = has_seen_it or now.table.trump_is_shown
    if knows_trump and now.table.by_seventh:
        known.add(now.seventh)
    if now.table.trump and (now.table.options.pair == "dealt" or now.table.pair):
        known |= {Card(Rank.KING, now.trump), Card(Rank.QUEEN, now.trump)}
    hidden = [card for held in was.hands for card in held if card not in known]
    trade = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))

    def traded(hands):
        return tuple(tuple(trade.get(card, card) for card in held) for held in hands)

    other = replace(was, hands=traded(was.hands), dealt=traded(was.dealt), seed=was.seed + 1)
    if was.trump is not None and not knows_trump:
        trump, reverse = dice.choice(list(trump_choices(was.table.options).values()))
        if was.table.by_seventh:
            trump, reverse = other.seventh.suit, False
        other = replace(other, trump=trump, reverse=reverse)
    return other


def _continental_exchanged(game, seat, dice):
    was, move = game.previous.state, game.last_move
    kept = {move.seat: move.cards, seat: was.hands[seat - 1]}
    drawn = was.stock[:2] if len(game.hands[seat - 1]) > len(was.hands[seat - 1]) else ()
    loose = [without(held, kept.get(other, ())) for other, held in enumerate(was.hands, 1)]
    hidden = [*was.stock[len(drawn) :], *(card for held in loose for card in held)]
    supply = iter(dice.sample(hidden, len(hidden)))
    hands = [(*kept.get(n, ()), *islice(supply, len(held))) for n, held in enumerate(loose, 1)]
    return replace(was, hands=tuple(hands), stock=(*drawn, *supply))


def _with_hidden_cards_exchanged(game, seat, dice):
    """The same last move, made with other cards wherever `seat` cannot see them."""
    exchange = _twenty_nine_exchanged if game.name == "twenty-nine" else _continental_exchanged
    try:
        other = type(game)(exchange(game, seat, dice)).play(game.last_move)
    except engine.IllegalMove:
        return None
    # The end of a hand, and a pair that starts to count, are there for all to see.
    learnt = game.name == "twenty-nine" and other.state.table.pair and not game.state.table.pair
    return None if other.result or (learnt and other.state.table.options.pair == "shown") else other


def _all_that_is_told(game, seat, tried):
    view = game.view(seat)
    told = [view, view.legal_moves(), game.events(seat), [game.check(move) for move in tried]]
    for lang in LANGUAGES:
        told.append(Voice(lang, seat).tell(game.events(seat)))
        told += [game.check(move).text(lang) for move in tried]
    return [*told, game.to_move == seat and engine.choose(view)]


def test_hidden_cards_change_nothing_that_a_seat_is_told(game, dice):
    compared = 0
    for position in _probed(game.history()[1:-1], dice):
        for seat in {position.to_move, dice.randint(1, game.players)}:
            if other := _with_hidden_cards_exchanged(position, seat, dice):
                tried = [*dice.sample(attempts(position, seat, dice), 2)]
                tried += position.view(seat).legal_moves()[:2]
                assert _all_that_is_told(other, seat, tried) == _all_that_is_told(
                    position, seat, tried
                )
                compared += other.hands != position.hands
    assert compared
