"""The search for lays, against brute force that shares no code with it."""

from collections import Counter
from functools import cache
from itertools import islice, product
from random import Random

import pytest
from positions import continental, legal

import engine
from engine.cards import DECK, written
from engine.continental.meld_search import smallest, within
from engine.continental.melds import Kind, readings
from engine.continental.options import Options
from engine.continental.rules import lay_of
from engine.notation import read_cards, words_of

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
CONTRACTS = {1: "ss", 2: "rs", 3: "rr", 4: "sss", 5: "rss", 6: "rrs", 7: "rrr"}
DECKS = 4
# Few ranks and suits, round the ace, so that melds compete for cards.
NEAR_THE_ACE = ["Q", "K", "A", "2"]
STRAYS = [rank + suit for rank in (*NEAR_THE_ACE, "3") for suit in "HC"] + ["JK"]


def _hand(kinds, seed):
    """Melds with a few cards changed: a hand that only just has a lay, or only just lacks one."""
    dice = Random(f"{kinds}/{seed}")
    while True:
        hand = []
        for kind in kinds:
            rank, suit = dice.choice(NEAR_THE_ACE), dice.choice("HC")
            run = [RANKS[(RANKS.index(rank) + step) % 13] + suit for step in range(4)]
            hand += run if kind == "r" else [f"{rank}H", f"{rank}C", rank + suit]
        hand += dice.choices(STRAYS, k=dice.randint(1, 2))
        for place in dice.sample(range(len(hand)), dice.randint(0, 2)):
            hand[place] = dice.choice(["JK", dice.choice(STRAYS)])
        if max(Counter(hand).values()) <= DECKS:
            return tuple(sorted(hand))


@cache
def _layouts(group):
    """Every meld that these very cards make. A run's jokers may lie in several ways."""
    real = [card for card in group if card != "JK"]
    found = []
    if 3 <= len(group) <= 4 * DECKS and len({card[:-1] for card in real}) == 1:
        found.append(("set", group))
    if 4 <= len(group) <= 13 and len({card[-1] for card in real}) == 1:
        for start in range(13):
            window = [RANKS[(start + step) % 13] + real[0][-1] for step in range(len(group))]
            run = tuple(card if card in real else "JK" for card in window)
            if tuple(sorted(run)) == group:
                found.append(("run", run))
    return found


@cache
def _first_melds(hand):
    """Each meld among the cards of one rank or one suit, with what it leaves."""
    held, groups = Counter(hand), set()
    for mark in (*RANKS, "H", "C"):
        alike = [card for card in held if card == "JK" or mark in (card[:-1], card[-1])]
        for counts in product(*(range(held[card] + 1) for card in alike)):
            groups.add(tuple(card for card, n in zip(alike, counts, strict=True) for _ in range(n)))
    return [(meld, tuple((held - Counter(g)).elements())) for g in groups for meld in _layouts(g)]


def _brute_force(hand, kinds, keep):
    """Lays of exactly `kinds`, or with None of one meld or more."""
    for meld, rest in _first_melds(hand):
        if len(rest) < keep or (kinds and meld[0][0] != kinds[0]):
            continue
        if kinds is None or len(kinds) == 1:
            yield (meld,)
        if kinds is None or len(kinds) > 1:
            for others in _brute_force(rest, kinds and kinds[1:], keep):
                yield tuple(sorted((meld, *others)))


def _found(game):
    def plain(meld):
        cards = tuple(map(str, meld.cards))
        return str(meld.kind), tuple(sorted(cards)) if meld.kind == "set" else cards

    return [tuple(sorted(map(plain, lay.melds))) for lay in game.lays()]


def _holding(hand, keep=1, **keys):
    keys["decks"] = DECKS
    if keep == 1:
        return continental(" ".join(hand[1:]), discard=hand[0], others=["9S"], **keys)
    moves = f"2 draw; 1 claim; 2 discard {hand[2]}; 1 take"
    keys |= {"discard": hand[0], "stock": f"{hand[1]} 7S", "others": [hand[2]], "dealer": 1}
    return continental(" ".join(hand[3:]), moves, **keys)


@pytest.mark.parametrize("number", [1, 2, 3, 4])
@pytest.mark.parametrize("seed", range(20))
def test_lays_are_every_way_to_lay_the_contract_each_once(number, seed):
    hand, keep = _hand(CONTRACTS[number], seed), 1 + seed % 2
    game = _holding(hand, keep, round=number)
    assert sorted(_found(game)) == sorted(set(_brute_force(hand, CONTRACTS[number], keep)))
    assert all(game.check(str(lay)) for lay in islice(game.lays(), 20))


@pytest.mark.parametrize("kinds", ["s", "r", "ss", "rs", "rr"])
@pytest.mark.parametrize("seed", range(8))
def test_lays_are_every_way_to_lay_further_melds_each_once(kinds, seed):
    hand = _hand(kinds, seed)
    game = _holding(hand, table=["1 set 8S 8D 8C"])
    assert sorted(_found(game)) == sorted(set(_brute_force(hand, None, 1)))


@pytest.mark.parametrize("number", [5, 6, 7])
@pytest.mark.parametrize("seed", range(16))
def test_legal_holds_a_lay_whenever_there_is_one(number, seed):
    hand, keep = _hand(CONTRACTS[number], seed), 1 + seed % 2
    possible = any(_brute_force(hand, CONTRACTS[number], keep))
    assert bool(legal(_holding(hand, keep, round=number), "lay")) == possible


@pytest.mark.parametrize(
    ("held", "keys", "kinds"),
    [
        ("2H 3H 4H 5H 7H 7C 7C QH QC QC KC", {"round": 5}, "rss"),
        ("2H 3H 4H 5H 7C 8C 9C 10C QH QC QC AC", {"table": ["1 set 8S 8D 8H"]}, None),
    ],
)
def test_three_melds_are_laid_in_one_order_only(held, keys, kinds):
    hand = tuple(sorted(held.split()))
    assert sorted(_found(_holding(hand, **keys))) == sorted(set(_brute_force(hand, kinds, 1)))


def test_lays_hold_a_run_of_every_length_up_to_thirteen():
    game = continental(" ".join(rank + "H" for rank in RANKS) + " 7C 7D 7S", round=2)
    assert {len(lay.melds[0].cards) for lay in game.lays()} == set(range(4, 14))


@pytest.mark.parametrize("number", CONTRACTS)
@pytest.mark.parametrize("naturals", [1, 3, 58])
def test_a_huge_hand_with_twelve_jokers_yields_its_lays_lazily(number, naturals):
    held = written((DECK * 2)[:naturals]) + " JK" * 11
    game = continental(held, discard="JK", round=number, decks=4, jokers_per_deck=3)
    lays = list(islice(game.lays(), 20))
    assert bool(lays) == bool(legal(game, "lay")) == (naturals > 1)
    assert all(map(game.check, lays))
    assert game.check(engine.choose(game.view(1)))


@pytest.mark.parametrize(
    ("number", "groups", "lay"),
    [
        (2, ["7H 7D 7S", "5C JK JK JK"], "set 7H 7D 7S, run 5C JK JK JK"),
        (1, ["7H 7D 7S", "5C JK JK JK"], "set 7H 7D 7S, set 5C JK JK JK"),
        (1, ["7H 7D 7S", "QS", "5C JK JK"], "set 7H 7D 7S, set 5C JK JK"),
        (1, ["7H 7D"], "set 7H 7D"),
        (1, ["5C JK"], "set 5C JK"),
        (1, ["JK JK JK"], "set JK JK JK"),
        (1, ["7H 5C JK"], "set 7H 5C JK"),
        (2, ["7S QS JK JK"], "run 7S QS JK JK"),
        (1, ["7H 7D 7S 5C JK JK"], "set 7D 7H 7S, set 5C JK JK"),
        (1, ["7H 7D 7S 5C JK JK JK"], "set 7H 7D 7S 5C JK JK JK"),
    ],
)
def test_groups_of_cards_are_read_as_the_lay_that_is_meant(number, groups, lay):
    view = continental("7H 7D 7S 5C JK JK JK", round=number).view(1)
    assert str(lay_of(view, [read_cards(words_of(group)) for group in groups])) == f"1 lay {lay}"


@pytest.mark.parametrize(
    ("group", "kinds"), [("7H 7S QS", ["set"]), ("7S QS 5C", ["run"]), ("7S JK", ["set", "run"])]
)
def test_a_group_is_read_by_what_most_of_its_cards_share(group, kinds):
    assert [meld.kind for meld in readings(read_cards(words_of(group)))] == kinds


def test_cards_picked_together_are_sorted_out_only_for_the_contract_and_up_to_fourteen():
    def melds_meant(picked, **keys):
        view = continental(picked, **keys).view(1)
        return len(lay_of(view, [read_cards(words_of(picked))]).melds)

    fourteen = "7H 7H 7D 7D 7S 7S 7C 9H 9H 9D 9D 9S 9C 9C"
    assert (melds_meant(fourteen), melds_meant(f"{fourteen} 7C")) == (2, 1)
    assert melds_meant(fourteen, table=["1 set 3H 3D 3S"]) == 1


@pytest.mark.parametrize(
    ("held", "kinds", "found"),
    [
        ("7H 7D 7S 7C 4C 5C 6C 8C", "run set", "run 4C 5C 6C 7C, set 7D 7H 7S"),
        ("4C 5C 6C 7C 8C 4H 4D", "run set", "run 5C 6C 7C 8C, set 4C 4D 4H"),
        ("7H 7D JK 9C 9C 9S", "set set", "set 9C 9C 9S, set 7D 7H JK"),
        ("4C 5C 6C 7C 7H 7D", "run set", ""),
    ],
)
def test_the_smallest_melds_of_a_hand_share_no_card(held, kinds, found):
    melds = smallest(read_cards(words_of(held)), tuple(map(Kind, kinds.split())), Options())
    assert ", ".join(map(str, melds or ())) == found


@pytest.mark.parametrize(
    ("held", "kinds", "lacking"),
    [
        ("7H 7D 7S 4C 5C 6C 7C", "run set", 0),
        ("7H 7D 7S 4C 5C 6C KD", "run set", 1),
        ("7H 7D 9S 9C", "set set", 2),
        ("7H 7D JK 4C 6C", "run set", 2),
        ("7H 7D 7S 7C 2D", "set set", 2),
        ("KH AH 3H 9C", "run run", 4),
        ("7H JK JK JK JK JK", "set set", 1),
        ("JK JK JK JK", "run", 1),
        ("JK", "run set", 6),
    ],
)
def test_a_hand_is_so_many_cards_short_of_its_melds(held, kinds, lacking):
    hand, kinds = read_cards(words_of(held)), tuple(map(Kind, kinds.split()))
    assert within(hand, kinds, Options()) == (lacking == 0)
    assert [within(hand, kinds, Options(), more) for more in range(8)] == [
        more >= lacking for more in range(8)
    ]


@pytest.mark.parametrize(("limit", "most"), [("half", lambda real: real), ("one", lambda real: 1)])
@pytest.mark.parametrize("number", [1, 2, 3, 5])
def test_under_a_limit_the_lays_are_those_that_keep_to_it(number, limit, most):
    def keeps_to_it(cards):
        return cards.count("JK") <= most(len(cards) - cards.count("JK"))

    for seed in range(8):
        hand = tuple(sorted((*_hand(CONTRACTS[number], seed)[2:], "JK", "JK")))
        every = set(_brute_force(hand, CONTRACTS[number], 1))
        allowed = [lay for lay in every if all(keeps_to_it(cards) for _, cards in lay)]
        assert sorted(_found(_holding(hand, round=number, joker_limit=limit))) == sorted(allowed)
