"""The Continental solver, against plain exhaustive search through the engine's own rules."""

from collections import Counter
from itertools import chain, combinations_with_replacement, product
from random import Random

import pytest
from positions import continental, then

import engine
from engine.cards import DECK, JOKER, RANKS, SUITS, Card, written
from engine.continental.contracts import CONTRACTS
from engine.continental.meld_search import RUNS_FROM
from engine.continental.melds import Kind
from engine.continental.options import Options
from engine.continental.solver import Distance, best_turn, can_lay, distance
from engine.solving import TooLarge, Unsolvable


def _exhaustive(game):
    """The fewest points left, and the fewest swaps that it takes."""
    seat, known = game.to_move, {}

    def best(game):
        hand, table = game.hands[seat - 1], game.state.table
        melds = (m if m.kind is Kind.RUN else (m.kind, *sorted(m.cards)) for m in table.melds)
        key = tuple(sorted(hand)), frozenset(Counter(melds).items())
        if key not in known:
            ends = [(table.total_value(hand) - max(map(table.value, hand)), 0)]
            moves = [move for move in game.legal_moves() if move.verb in ("add", "swap")]
            for move in (*game.lays(), *moves):
                least, swaps = best(game.play(move))
                ends.append((least, swaps + (move.verb == "swap")))
            known[key] = min(ends)
        return known[key]

    return best(game)


def _followed(game):
    """The solver's turn, once the engine has accepted its line as it is written."""
    seat, turn = game.to_move, best_turn(game.view(game.to_move))
    for move in turn.line:
        assert move.verb == "lay" or move in game.legal_moves()
        game = game.play(str(move))
        assert game.last_move == move
    assert turn.line[-1].verb == "discard"
    assert game.state.table.total_value(game.hands[seat - 1]) == turn.least
    return turn


def _position(seed):
    """Few ranks and suits, so that melds compete for cards; some of the table's are full."""
    dice = Random(seed)
    options = {name: dice.choice(values) for name, values in Options.choices().items()}
    options["claim_after_laying"] = True  # A penalty card is had by claiming.
    ranks = [card.rank for card in RUNS_FROM[dice.choice(DECK)][:7]]
    suits, replaced = dice.sample(SUITS, 2), []

    def meld(kind, size):
        if kind is Kind.RUN:
            cards = RUNS_FROM[Card(dice.choice(ranks[:4]), dice.choice(suits))][:size]
        else:
            rank = dice.choice(ranks)
            cards = dice.sample([Card(rank, suit) for suit in SUITS] * options["decks"], size)
        wild = dice.sample(range(size), dice.choice((0, 0, 1, 1, 2)))
        replaced.extend(cards[place] for place in wild)
        return [JOKER if place in wild else card for place, card in enumerate(cards)]

    while True:
        replaced.clear()
        number, laid, table = dice.choice((1, 1, 2, 2, 3)), dice.random() < 0.6, []
        for owner in [1] * laid + [2] * dice.randint(0, 2 - laid):
            kind = dice.choice(list(Kind))
            most = kind.longest(Options(**options))
            size = dice.choice((kind.shortest, kind.shortest, most - 2, most - 1, most))
            table.append(f"{owner} {kind} {written(meld(kind, size))}")
        winners = list(replaced)
        kinds = [dice.choice(list(Kind))] if laid else CONTRACTS[number].kinds
        hand = [card for kind in kinds for card in meld(kind, kind.shortest)]
        for _ in range(dice.randint(1, 2)):
            stray = Card(dice.choice(ranks), dice.choice(suits))
            hand.append(dice.choice((stray, stray, stray, stray, dice.choice(DECK), JOKER)))
        hand += [card for card in winners if dice.random() < 0.7][:2]
        dice.shuffle(hand)
        if hand.count(JOKER) > (2 if options["joker_limit"] == "any" else 3):
            continue
        try:
            return _holding(hand, dice.random() < 0.25, round=number, table=table, **options)
        except engine.BadFile:
            continue


def _holding(hand, penalty=False, **keys):
    first, second, third, *rest = map(str, hand)
    if not penalty:
        return continental(" ".join([second, third, *rest]), discard=first, others=["9S"], **keys)
    moves = f"2 draw; 1 claim; 2 discard {third}; 1 take"
    keys |= {"discard": first, "stock": f"{second} 7S", "others": [third], "dealer": 1}
    return continental(" ".join(rest), moves, **keys)


@pytest.mark.parametrize("seed", range(240))
def test_the_best_turn_is_that_of_exhaustive_search(seed):
    game = _position(seed)
    turn = _followed(game)
    assert (turn.least, sum(move.verb == "swap" for move in turn.line)) == _exhaustive(game)
    assert can_lay(game.view(1)) == any(game.lays())


@pytest.mark.parametrize("number", range(1, 8))
def test_every_line_from_real_play_is_legal(number):
    game = engine.new_game("continental", number, round=number)
    while seat := game.to_move:
        move = engine.choose(game.view(seat))
        if move.verb in ("lay", "swap", "add"):
            _followed(game)
        game = game.play(move)


def _line(game):
    return "; ".join(map(str, _followed(game).line))


def test_a_joker_is_won_and_used_again():
    game = continental("6H QD 3C", table=["1 run 4H 5H JK 7H"])
    assert _line(game) == "1 swap 6H in 1; 1 lay set QS QD JK; 1 discard 3C"


def test_a_won_joker_comes_too_late_for_the_contract():
    game = continental("6H QD 3C 3D 3S 9C", table=["2 run 4H 5H JK 7H"])
    assert _line(game) == "1 discard QD"


def test_a_won_joker_may_lengthen_the_contract():
    game = continental("6H QD QC 2C 3C 4C 5C 7C 8C KD", round=2, table=["2 run 4H 5H JK 7H"])
    assert _line(game) == (
        "1 lay run 2C 3C 4C 5C, set QS QC QD; 1 swap 6H in 1; "
        "1 add JK to 2; 1 add 7C to 2; 1 add 8C to 2; 1 discard KD"
    )


def test_a_joker_with_no_room_on_the_table_is_the_discard():
    game = continental("JK 3C", table=["1 set 8H 8H 8D 8D 8C 8C 8S 8S"])
    assert _line(game) == "1 discard JK"


def test_after_a_penalty_card_the_cheapest_card_stays():
    hand = ["2H", "2D", "2C", "2S", "KH", "KD", "KC", "KS"]
    assert _followed(_holding(hand, penalty=True)).least == 2
    assert _followed(_holding(hand, penalty=True, penalty_turn="free")).least == 0


def _brute_missing(hand, kinds):
    """Try every choice of shortest melds, counting the places that the hand cannot fill."""
    held = Counter(card for card in hand if card != JOKER)
    runs = [run[:4] for run in RUNS_FROM.values()]
    fewest = 99
    for windows in combinations_with_replacement(runs, kinds.count(Kind.RUN)):
        left = list(held.elements())
        for card in chain(*windows):
            if card in left:
                left.remove(card)
        gaps, ranks = 4 * len(windows) - (held.total() - len(left)), [card.rank for card in left]
        for sets in combinations_with_replacement(RANKS, kinds.count(Kind.SET)):
            short = sum(max(0, 3 * sets.count(rank) - ranks.count(rank)) for rank in set(sets))
            fewest = min(fewest, gaps + short)
    return max(0, fewest - hand.count(JOKER), len(kinds) - held.total())


@pytest.mark.parametrize(("number", "seed"), list(product(range(1, 8), range(2))))
def test_the_distance_is_that_of_brute_force(number, seed):
    dice = Random(f"{number}/{seed}")
    hand = dice.sample(DECK * 2 + (JOKER,) * 4, dice.randint(4, 16))
    view = _holding(hand, round=number, decks=3).view(1)
    kinds, found = view.table.contract.kinds, distance(view)
    assert found.missing == _brute_missing(hand, kinds)
    for card in (*DECK, JOKER) if number in (1, 4) else dice.sample(DECK, 2):
        nearer = _brute_missing([*hand, card], kinds) < found.missing
        assert (card in found.helpful) == nearer


def test_jokers_alone_need_natural_cards():
    game = continental("JK JK JK JK JK 7H", discard="JK", jokers_per_deck=3)
    assert distance(game.view(1)) == Distance(1, DECK)
    assert not can_lay(game.view(1))


def test_a_contract_on_the_table_is_no_distance_away():
    assert distance(continental("2C", table=["1 set 9H 9D 9C"]).view(1)) == Distance(0, ())


def test_there_is_no_turn_to_solve_without_a_card():
    game = continental("2C", "")
    over = then(continental("QD", table=["1 set QH QC QC"]), "1 add QD to 1; 1 discard QS")
    for view in (game.view(1), game.play("1 take").view(2), over.view(1)):
        with pytest.raises(Unsolvable, match="nothing to solve"):
            best_turn(view)


def test_a_monstrous_position_is_too_large():
    hand = Random(0).sample(DECK * 3, 70) + [JOKER] * 12
    game = _holding(hand, round=7, decks=4, jokers_per_deck=3, more_melds=False)
    with pytest.raises(TooLarge, match="82 cards"):
        best_turn(game.view(1))
    assert can_lay(game.view(1))
    assert distance(game.view(1)).missing == 0
