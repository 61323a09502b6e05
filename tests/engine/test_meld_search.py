"""The search for lays, against brute force that shares no code with it."""

from collections import Counter
from functools import cache
from itertools import islice, product

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from positions import continental, legal

import engine
from engine.cards import DECK, written
from engine.continental.rules import lay_of
from engine.notation import read_cards, words_of

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
CONTRACTS = {1: "ss", 2: "rs", 3: "rr", 4: "sss", 5: "rss", 6: "rrs", 7: "rrr"}
DECKS = 4
# Few ranks and suits, round the ace, so that melds compete for cards.
NEAR_THE_ACE = ["Q", "K", "A", "2"]
STRAYS = [rank + suit for rank in (*NEAR_THE_ACE, "3") for suit in "HC"] + ["JK"]


@st.composite
def _hands(draw, kinds):
    """Melds with a few cards changed: a hand that only just has a lay, or only just lacks one."""
    hand = []
    for kind in kinds:
        rank, suit = draw(st.sampled_from(NEAR_THE_ACE)), draw(st.sampled_from("HC"))
        run = [RANKS[(RANKS.index(rank) + step) % 13] + suit for step in range(4)]
        hand += run if kind == "r" else [f"{rank}H", f"{rank}C", rank + suit]
    hand += draw(st.lists(st.sampled_from(STRAYS), min_size=1, max_size=2))
    for place in draw(st.sets(st.sampled_from(range(len(hand))), max_size=2)):
        hand[place] = draw(st.just("JK") | st.sampled_from(STRAYS))
    assume(max(Counter(hand).values()) <= DECKS)
    return tuple(sorted(hand))


def _rounds(*numbers):
    return st.one_of(*(st.tuples(st.just(n), _hands(CONTRACTS[n])) for n in numbers))


def _searches(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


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
    """Each meld in each part of a hand, with what it leaves."""
    held, found = Counter(hand), []
    for counts in product(*(range(times + 1) for times in held.values())):
        group = tuple(card for card, n in zip(held, counts, strict=True) for _ in range(n))
        found += [(meld, tuple((held - Counter(group)).elements())) for meld in _layouts(group)]
    return found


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


@_searches(80)
@given(_rounds(1, 2, 3, 4), st.integers(1, 2))
def test_lays_are_every_way_to_lay_the_contract_each_once(deal, keep):
    number, hand = deal
    game = _holding(hand, keep, round=number)
    assert sorted(_found(game)) == sorted(set(_brute_force(hand, CONTRACTS[number], keep)))
    assert all(game.check(str(lay)) for lay in islice(game.lays(), 20))


@_searches(40)
@given(st.sampled_from(["s", "r", "ss", "rs", "rr"]).flatmap(_hands))
def test_lays_are_every_way_to_lay_further_melds_each_once(hand):
    game = _holding(hand, table=["1 set 8S 8D 8C"])
    assert sorted(_found(game)) == sorted(set(_brute_force(hand, None, 1)))


@_searches(50)
@given(_rounds(5, 6, 7), st.integers(1, 2))
def test_legal_holds_a_lay_whenever_there_is_one(deal, keep):
    number, hand = deal
    possible = any(_brute_force(hand, CONTRACTS[number], keep))
    assert bool(legal(_holding(hand, keep, round=number), "lay")) == possible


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
    ],
)
def test_groups_of_cards_are_read_as_the_lay_that_is_meant(number, groups, lay):
    view = continental("7H 7D 7S 5C JK JK JK", round=number).view(1)
    assert str(lay_of(view, [read_cards(words_of(group)) for group in groups])) == f"1 lay {lay}"
