"""Deals made to order grant their wishes, and "impossible" is never said of a possible one."""

from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest

import engine
from engine.cards import JOKER, SUITS, Card, Rank, Suit, of_suit
from engine.continental.options import Options as ContinentalOptions
from engine.continental.setups import wishes as c
from engine.continental.setups.deal_builder import ContinentalDealer
from engine.continental.solver import best_turn, distance
from engine.twenty_nine.options import Options
from engine.twenty_nine.setups import wishes as t
from engine.twenty_nine.setups.constraints import Fate
from engine.twenty_nine.setups.deal_builder import TwentyNineDealer
from engine.wishes import GaveUp, Impossible, NoDeal
from engine.words import LANGUAGES, Voice

TWENTY_NINE, CONTINENTAL = TwentyNineDealer(), ContinentalDealer()
each_game = pytest.mark.parametrize("kind", [TwentyNineDealer, ContinentalDealer])


def any_dealer(kind, dice):
    rules = type(kind().options)
    options = rules(**{name: dice.choice(values) for name, values in rules.choices().items()})
    settings = {name: list(choice.values) for name, choice in kind.settings.items()}
    settings |= {"players": options.table_sizes} if "players" in settings else {}
    return kind(options, **{name: dice.choice(values) for name, values in settings.items()})


def every_wish(dealer):
    players = getattr(dealer, "players", 4)
    wishes = (
        kind(*values)
        for kind in dealer.kinds
        for values in product(*(choice.values for choice in dealer.choices(kind).values()))
    )
    return [w for w in wishes if max(getattr(w, "seats", (1,))) <= players]


def some_of(wishes, count, dice):
    """Each kind is as likely as another, however many parameters it has."""
    kinds = dice.choices(list(dict.fromkeys(map(type, wishes))), k=count)
    return [dice.choice([wish for wish in wishes if type(wish) is kind]) for kind in kinds]


def test_the_bidders_partner_has_the_pair_and_seat_2_has_no_hearts():
    game = TWENTY_NINE.deal([t.Pair("partner"), t.SuitLength(2, Suit.HEARTS, 0)])
    partner, trump = game.hands[(game.state.table.bidder + 1) % 4], game.state.trump
    assert {Card(Rank.KING, trump), Card(Rank.QUEEN, trump)} <= set(partner)
    assert not of_suit(game.hands[1], Suit.HEARTS)
    assert {move.verb for move in game.legal_moves()} == {"play"}


@pytest.mark.parametrize("catch", ["held", "played"])
@pytest.mark.parametrize(("fate", "pips"), [(Fate.MADE, 3), (Fate.CAUGHT, -3)])
def test_a_single_ends_as_wished_between_computer_players(catch, fate, pips):
    game = TwentyNineDealer(Options(single_catch=catch)).deal([t.SingleHand(3, fate)], 1)
    game = game.play("3 single")
    while not game.result:
        game = game.play(engine.choose(game.view(game.to_move), "club"))
    assert game.result.change == (pips, 0)


def test_a_hand_that_will_be_thrown_in_stops_before_that_and_says_so():
    dealer = TwentyNineDealer(Options(redeal=True))
    game = dealer.deal([t.RankCount(1, Rank.JACK, 4)])
    assert game.play("4 pass").result.outcome == "void"
    assert dealer.on_the_table(game)[-1].message == "wish-t-thrown-in"


def test_one_card_short_of_two_runs():
    view = ContinentalDealer(round=3).deal([c.Short(1, 1)]).view(1)
    assert (len(view.hand), distance(view).missing) == (9, 1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_two_players_want_the_same_discard(players):
    game = ContinentalDealer(players=players).deal([c.SameDiscard(1, 2)])
    top = game.state.table.pile[-1]
    assert all(top in distance(game.view(seat)).helpful for seat in (1, 2))
    assert game.check("1 take" if players == 2 else "1 claim").legal


@pytest.mark.parametrize("number", range(1, 8))
def test_a_player_wins_a_joker_and_closes(number):
    dealer = ContinentalDealer(ContinentalOptions(joker_swap="runs"), number, 2)
    game = dealer.deal([c.WinsJoker(2), c.CanClose(2)])
    assert any(JOKER in meld.cards for meld in game.state.table.melds)
    for move in best_turn(game.view(2)).line:
        game = game.play(move)
    assert game.result.closer == 2


@each_game
def test_each_typical_wish_is_granted_at_any_table_and_varies_with_the_seed(kind):
    dice = Random(1)
    for wish in [each() for each in kind.kinds] * 3:
        dealer = any_dealer(kind, dice)
        if not isinstance(wish, c.WinsJoker) or dealer.options.joker_swap == "any":
            first, same, other = (dealer.deal([wish], seed) for seed in (1, 1, 2))
            assert first == same
            assert first.hands != other.hands


@each_game
def test_any_combination_gives_a_legal_game_or_a_reason(kind):
    dice, outcomes = Random(2), Counter()
    for seed in range(60):
        dealer = any_dealer(kind, dice)
        wishes = some_of(every_wish(dealer), dice.randint(1, 4), dice)
        try:
            game = dealer.deal(wishes, seed)
        except NoDeal as refusal:
            outcomes[type(refusal)] += 1
            assert Voice("bn").tell(refusal.facts)
            continue
        loaded = engine.loads(game.to_toml())
        assert loaded == game
        assert loaded.legal_moves()
        assert all(wish.holds(loaded) for wish in wishes)
        assert all(Voice(lang).tell(dealer.on_the_table(game)) for lang in LANGUAGES)
    assert outcomes[GaveUp] <= 3
    assert 0 < outcomes[Impossible] < 35


@each_game
def test_what_is_true_of_some_deal_is_never_called_impossible(kind):
    dice, granted = Random(3), 0
    for seed in range(25):
        dealer = any_dealer(kind, dice)
        wishes = every_wish(dealer)
        try:
            witness = dealer.deal(some_of(wishes, 1, dice), seed)
        except NoDeal:
            continue
        true = [wish for wish in wishes if wish.holds(witness)]
        with suppress(GaveUp):
            asked = some_of(true, dice.randint(2, 6), dice)
            game = dealer.deal(asked, seed)
            assert all(wish.holds(game) for wish in asked)
            granted += 1
    assert granted >= 15


@pytest.mark.parametrize(
    ("dealer", "wishes", "cause"),
    [
        (TWENTY_NINE, [t.Pair(1), t.Pair(2)], "wish-supply"),
        (TWENTY_NINE, [t.Bidder(1), t.Bidder(2)], "wish-contradiction"),
        (TWENTY_NINE, [t.Points(1, 20), t.Points(2, 9)], "wish-t-points-in-pack"),
        (TWENTY_NINE, [t.SuitLength(1, suit, 5) for suit in SUITS[:2]], "wish-hand-size"),
        (TWENTY_NINE, [t.SuitLength(n, Suit.HEARTS, 0) for n in (1, 2, 3, 4)], "wish-supply"),
        (TWENTY_NINE, [t.Pair(2), t.SuitLength(2, "trumps", 1)], "wish-t-no-way"),
        (TWENTY_NINE, [t.RankCount(1, Rank.JACK, 4), t.Points(2, 13)], "wish-t-no-way"),
        (TWENTY_NINE, [t.SingleHand(1), t.RankCount(2, Rank.JACK, 4)], "wish-t-no-way"),
        (CONTINENTAL, [c.Jokers(1, 3), c.Jokers(2, 2)], "wish-supply"),
        (CONTINENTAL, [c.CanLay(1), c.CanClose(2)], "wish-c-one-turn"),
        (CONTINENTAL, [c.Short(1, 4), c.Jokers(1, 3)], "wish-c-too-near"),
        (CONTINENTAL, [c.Short(1, 0), c.SameDiscard(1, 2)], "wish-c-wants-nothing"),
        (ContinentalDealer(players=2), [c.AceRun(3)], "no-such-seat"),
        (
            ContinentalDealer(ContinentalOptions(joker_swap="never")),
            [c.WinsJoker()],
            "wish-c-never-swapped",
        ),
    ],
)
def test_an_impossible_request_is_answered_with_the_wishes_to_blame(dealer, wishes, cause):
    bystander = t.RankCount(3, Rank.SEVEN, 1) if dealer is TWENTY_NINE else c.SuitLength(2)
    with pytest.raises(Impossible) as refusal:
        dealer.deal([bystander, *wishes])
    _, *blamed, why = refusal.value.facts
    assert (blamed, why.message) == ([wish.sentence(dealer) for wish in wishes], cause)


def test_a_search_that_gave_up_does_not_claim_more(monkeypatch):
    monkeypatch.setattr(TwentyNineDealer, "_attempts", lambda *_: iter(()))
    with pytest.raises(GaveUp, match="there may be one"):
        TWENTY_NINE.deal([t.Pair()])


def test_a_value_that_is_not_on_offer_is_refused():
    with pytest.raises(ValueError, match="count must be one of"):
        TWENTY_NINE.deal([t.SuitLength(count=9)])


@each_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_wish_has_a_sentence_of_its_own(kind, lang):
    wishes = every_wish(kind())
    assert len({Voice(lang).say(wish.sentence(kind())) for wish in wishes}) == len(wishes)
