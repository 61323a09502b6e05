"""A reason is true under the rules in force, and speaks only for the move beside it.

Each sentence is held to the real hands, or to what the engine does when the move is played.
"""

from itertools import chain
from random import Random

import pytest
from positions import (
    ONE_SUIT_EACH,
    WITH_VOIDS,
    auction,
    continental,
    played_out,
    short_stock,
    then,
    twenty_nine,
)

import engine
from engine.advice import adviser_of
from engine.cards import JOKER, of_suit, without
from engine.catalogue import GAMES
from engine.continental.moves import Add, Discard, Swap
from engine.facts import Fact
from engine.moves import Pass
from engine.twenty_nine.moves import Ask, Bid, Play
from engine.twenty_nine.pack import outranks, points, total_points
from engine.twenty_nine.players.reasons import after_trying
from engine.twenty_nine.teams import opponents_of, partner_of
from engine.twenty_nine.tricks import best_play
from engine.words import LANGUAGES, Voice
from tutorial.play.analysis import Analysis, Kind


def _reasons(game, move):
    view = game.view(game.to_move)
    return adviser_of(view).reasons(view, move)


def _said(game, move, lang="en"):
    return Voice(lang, game.to_move).tell(_reasons(game, game.read_move(move)))


def test_the_review_does_not_argue_for_the_bid_that_it_blames():
    moves = "1 bid 16; 2 bid 17; 3 pass; 4 pass; 1 bid 18; 2 pass; 1 trump D"
    analysis = Analysis(played_out(then(engine.new_game("twenty-nine", 42), moves)), 1)
    while not analysis.prospects:
        analysis.advance()
    blamed = next(moment for moment in analysis.moments if moment.move == Bid(1, 18))
    assert (blamed.kind, blamed.other) == (Kind.MISTAKE, Pass(1))
    assert _said(blamed.before, "1 pass") == (
        "Pass: a bid would promise at least 18 points before you have seen your other four cards."
    )


@pytest.mark.parametrize(
    ("options", "bid", "target"),
    [
        ({}, 16, 12),
        ({"pair_limits": True}, 16, None),
        ({"pair_limits": True}, 18, 16),
        ({"pair": "shown"}, 16, 12),
    ],
)
def test_the_pair_is_a_reason_only_when_it_lowers_the_target(options, bid, target):
    game = engine.new_game("twenty-nine", 232, dealer=4, options=options)
    game = then(game, f"1 bid {bid}; 2 pass; 3 pass; 4 pass")
    advice = engine.advise(game.view(1))
    assert {"K", "Q"} <= {str(card)[0] for card in of_suit(game.hands[0], advice.move.suit)}
    if target:
        assert f"lowers your target to {target}" in advice.text()
        assert ("if you still hold both" in advice.text()) == ("pair" in options)
    else:
        assert "pair" not in advice.text()
        assert "যুগল" not in advice.text("bn")


@pytest.mark.parametrize("chance", [0.2, 0.497, 0.5, 0.8])
def test_the_coach_gives_no_even_chance_as_a_reason_to_pass(chance):
    told = after_trying(auction().view(1), Pass(1), {16: chance})
    assert ("advice-t-pass-chance" in [item.message for item in told]) == (chance < 0.49)


def test_a_single_is_called_sure_only_where_it_is_played_out():
    hands = ("JH 9H AH 10H KH QH 7H JS", "", "", "")
    moves = "1 bid 16; 2 pass; 3 pass; 4 pass; 1 trump H; 2 pass; 4 pass"
    assert "catches 7♥ with 8♥" in _said(auction(moves, hands), "1 single")
    game = auction(moves, hands, single_catch="played")
    assert "so you win 3 pips" in _said(game, "1 single")
    game = game.play("1 single")
    while game.to_move:
        game = game.play(engine.choose(game.view(game.to_move), "club"))
    assert game.result.change == (3, 0)


@pytest.mark.parametrize(
    ("penalty_turn", "when"), [("no-close", "turn after next"), ("free", "next turn")]
)
def test_a_claimed_card_is_promised_for_the_turn_that_the_penalty_allows(penalty_turn, when):
    game = continental(
        "2C 3D",
        "1 draw; 1 discard 2S; 2 take; 2 discard 9S; 3 draw",
        others=["9S 8C 8S 3S", "2D 10S KH"],
        stock="2S",
        table=["1 set 9H 9D 9C", "1 run 4H JK 6H 7H"],
        round=2,
        penalty_turn=penalty_turn,
    )
    assert f"on your {when}, you can add it to meld 1" in _said(game, "1 claim")


# Twenty-Nine. A claim takes the position, the move, and the details of one sentence.


def _held(game, *seats):
    return [card for seat in seats for card in game.state.hands[seat - 1]]


def _others(game):
    return _held(game, partner_of(game.to_move), *opponents_of(game.to_move))


def _above(card, cards):
    return {other for other in cards if outranks(other, card)}


def _cheapest(game, move):
    legal = [other.card for other in game.legal_moves() if isinstance(other, Play)]
    return points(move.card) == min(map(points, legal))


def _leads_after(game, move):
    """The seat whose card is best once the move is made."""
    return best_play((*game.state.table.trick, move), game.state.table.trump).seat


def _takes_the_trick(game, move, d):
    trick = game.play(move).state.table.tricks[-1]
    return (trick.best, trick.points) == (move, d["points"])


def _lowers_the_target(game, move, d):
    end = played_out(game.play(move))
    return game.state.table.bid > d["target"] == end.result.target


def _moves_the_score(game, move, d):
    """By so many pips, once the call that the sentence speaks of is made and nothing more."""
    call = next(call for call in game.legal_moves() if not isinstance(call, Pass))
    return abs(sum(played_out(game.play(call)).result.change)) in (0, d["pips"])


def _may_be_redoubled(game, move):
    return any(other.verb == "redouble" for other in game.play(move).legal_moves())


def _no_trump_with(game, *seats):
    return not of_suit(_held(game, *seats), game.state.trump)


def _next(game):
    return game.to_move % 4 + 1


def _is_top(game, move, d):
    return not _above(move.card, _others(game))


def _partner_leads(game, move, d):
    return _leads_after(game, move) == partner_of(move.seat)


def _holds_points(game, d):
    return d["points"] == total_points(game.view(game.to_move).hand)


TWENTY_NINE = {
    "four four-no-suit": lambda g, m, d: _holds_points(g, d),
    "bid-within bid-plain": lambda g, m, d: m == Bid(m.seat, d["bid"]) and "value" not in d,
    "pass-plain": lambda g, m, d: g.legal_moves()[0] == Bid(m.seat, d["bid"]),
    "pass-short": lambda g, m, d: d["value"] < d["bid"] == g.legal_moves()[0].points,
    "pass-top": lambda g, m, d: g.legal_moves() == (m,),
    "pass-partner": lambda g, m, d: (
        g.state.table.bidder == partner_of(m.seat) and not g.check(Bid(m.seat, d["bid"]))
    ),
    "trump-pair": lambda g, m, d: (
        g.state.table.options.pair == "dealt"
        and (played_out(g.play(m)).result.outcome == "void" or _lowers_the_target(g, m, d))
    ),
    "trump-pair-shown": lambda g, m, d: (
        g.state.table.options.pair == "shown"
        and (16 if g.state.table.options.pair_limits else 12) <= d["target"] < g.state.table.bid
    ),
    "double double-tops": lambda g, m, d: (
        ("more" in dict(d["loss"].details)) == _may_be_redoubled(g, m)
    ),
    "no-double redouble no-redouble": _moves_the_score,
    "few-points": lambda g, m, d: m.verb == "pass" and _holds_points(g, d) and d["points"] <= 3,
    "many-points": lambda g, m, d: m.verb != "pass" and _holds_points(g, d) and d["points"] > 3,
    "no-single-allowed": lambda g, m, d: g.legal_moves() == (m,),
    "no-single-many": lambda g, m, d: m.verb == "pass" and len(g.legal_moves()) == 2,
    "forced": lambda g, m, d: g.legal_moves() == (m,),
    "lead-sure lead-master lead-force take-master": _is_top,
    "draw-trumps": lambda g, m, d: (
        _is_top(g, m, d) and d["out"] == len(of_suit(_others(g), g.state.trump))
    ),
    "lead-no-trumps-left": lambda g, m, d: (
        _is_top(g, m, d) and _no_trump_with(g, *opponents_of(m.seat))
    ),
    "lead-for-ruff": lambda g, m, d: not of_suit(g.state.in_hand(partner_of(m.seat)), d["suit"]),
    "lead-to-void lose-nothing": lambda g, m, d: not points(m.card),
    "take-last overtake": _takes_the_trick,
    "ruff take-plain single-catch": lambda g, m, d: _leads_after(g, m) == m.seat,
    "take-try": lambda g, m, d: set(d["higher"]) == _above(m.card, _others(g)),
    "take-past-void": lambda g, m, d: (
        not of_suit(g.state.in_hand(_next(g)), d["led"]) and _no_trump_with(g, _next(g))
    ),
    "feed feed-last feed-hope feed-top-trump": lambda g, m, d: (
        points(m.card) and _partner_leads(g, m, d)
    ),
    "hold-void hold-higher keep-for-later nothing-to-feed": lambda g, m, d: (
        not points(m.card) and _partner_leads(g, m, d)
    ),
    "lose-least duck save-winner": lambda g, m, d: _cheapest(g, m) and d.get("kept") != m.card,
    "throw-hidden": lambda g, m, d: g.check(Ask(m.seat)),
    "little-at-stake": lambda g, m, d: d["points"] <= 1 and _leads_after(g, m) != m.seat,
    "plain-under trust-partner": lambda g, m, d: _leads_after(g, m) != m.seat,
    "ask-own": lambda g, m, d: all(g.play(m).check(Play(m.seat, card)) for card in d["cards"]),
    "single-top": lambda g, m, d: not _above(m.card, _held(g, *opponents_of(m.seat))),
}


# Continental


def _own_turn(game, seat):
    """The seat's next chance to put cards down, if it draws and the others only draw and throw."""
    while (mover := game.to_move) and (mover != seat or game.state.table.stage != "play"):
        moves = (f"{mover} draw", f"{mover} pass", Discard(mover, game.hands[mover - 1][-1]))
        game = game.play(next(move for move in moves if game.check(move)))
    return game


def _goes_down_in_time(kind):
    def claim(game, move, d):
        card, when = game.state.table.pile[-1], d["when"].message.removeprefix("advice-c-when-")
        if not game.state.table.has_laid(move.seat):
            return when in ("laid", "after-laying")
        game = _own_turn(game.play(move), move.seat)
        for _ in range((when == "after-next") + (when == "next" and move.verb == "take")):
            spare = without(game.hands[move.seat - 1], (card,))[-1]
            if game.to_move and not game.check(kind(move.seat, card, d["meld"])):
                game = _own_turn(game.play(Discard(move.seat, spare)), move.seat)
            elif game.to_move:
                return False
        return not game.to_move or game.check(kind(move.seat, card, d["meld"]))

    return claim


def _size_after_a_claim(game, move, d):
    return len(game.play(f"{move.seat} claim").hands[move.seat - 1]) == d["size"]


def _keeps(game, move, d):
    return not without(d.get("cards") or (d["card"],), game.play(move).hands[move.seat - 1])


def _rival_is_down(game, move, d):
    seat = d["seat"].seat
    return game.state.table.has_laid(seat) and len(game.hands[seat - 1]) == d["left"] <= 3


CONTINENTAL = {
    "use-fits": _goes_down_in_time(Add),
    "use-wins": _goes_down_in_time(Swap),
    "use-joker": lambda g, m, d: g.state.table.pile[-1] == JOKER,
    "use-further keep-for-meld": lambda g, m, d: g.state.table.options.more_melds,
    "penalty-size pass-far pass-plain": _size_after_a_claim,
    "penalty-early": lambda g, m, d: not g.state.table.melds,
    "pass-down draw-no-fit": lambda g, m, d: g.state.table.has_laid(m.seat),
    "pass-late throw-late": _rival_is_down,
    "keep-to-add keep-fits keep-wanted": _keeps,
    "hold-back": lambda g, m, d: any(other.verb == "lay" for other in g.legal_moves()),
    "close claim-ends": lambda g, m, d: g.play(m).result,
    "draw-ends": lambda g, m, d: _own_turn(g.play(m), m.seat).result,
    "pass-ends": lambda g, m, d: g.play(f"{m.seat} claim").result,
    "take-closes then-close": lambda g, m, d: not g.state.table.is_held_back(m.seat),
}


def _hand(name, seed, options):
    """`club` plays, with enough random moves to reach what it would avoid."""
    dice = Random(f"{name}/{seed}")
    keys = {"round": seed % 3 + 1, "players": 3} if name == "continental" else {}
    game = engine.new_game(name, seed, options=options, **keys)
    while game.to_move:
        yield game
        if dice.random() < (0.03 if game.on_offer == "single" else 0.2):
            game = game.play(dice.choice(game.legal_moves()[:3] + game.legal_moves()[-1:]))
        else:
            game = game.play(engine.choose(game.view(game.to_move), "club"))


def _tables(name):
    """The default rules, each preset, and each house rule by itself."""
    rules = GAMES[name].house_rules
    alone = [{key: value} for key, values in rules.choices().items() for value in values[1:]]
    return [{}, *({"preset": preset} for preset in rules.presets), *alone]


def _sentences(facts):
    for item in facts:
        yield item
        yield from _sentences(detail for _, detail in item.details if isinstance(detail, Fact))


def _rare_positions(name):
    """Those that a few dozen hands seldom reach."""
    if name == "continental":
        return short_stock(0, "1 draw").history()
    past_a_void = "1 play JH; 2 play 8H; 3 ask; 3 play 7D; 4 play KH; 1 play 7H"
    ends = (
        auction("1 bid 32"),
        twenty_nine("2 pass; 4 pass", ONE_SUIT_EACH),
        twenty_nine("1 single; 1 play 8D", WITH_VOIDS, single_catch="played"),
        twenty_nine(past_a_void, ("JH 7H", "8H AH", "JD 9D AD 10D KD QD 8D 7D", "KH")),
    )
    return [game for end in ends for game in end.history()]


def _check(game, claims):
    """Returns the sentences that were said, by their messages."""
    said = {}
    for move in game.legal_moves():
        told = _reasons(game, move)
        if isinstance(move, Play | Discard):
            assert move.card in [dict(item.details).get("card") for item in told]
        for item in _sentences(told):
            message = item.message.split("-", 2)[2]
            said[message] = item
            if claim := claims.get(message):
                assert claim(game, move, dict(item.details)), (game.scenario_keys(), move, item)
    return said


@pytest.mark.parametrize(("name", "hands"), [("twenty-nine", 72), ("continental", 20)])
def test_the_reasons_for_every_legal_move_hold_under_every_house_rule(name, hands):
    groups = TWENTY_NINE if name == "twenty-nine" else CONTINENTAL
    claims = {message: claim for group, claim in groups.items() for message in group.split()}
    tables, said = _tables(name), {}
    dealt = (_hand(name, seed, tables[seed % len(tables)]) for seed in range(hands))
    for game in chain(_rare_positions(name), *dealt):
        said |= _check(game, claims)
    assert set(claims) - set(said) == set()
    assert all(Voice(lang, 1).say(item) for item in said.values() for lang in LANGUAGES)
