"""Puzzles of Twenty-Nine, out of hands that `club` bids and plays."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from random import Random
from typing import NamedTuple

from engine import Game, Move, choose
from engine.cards import SUITS, of_suit, written
from engine.provers import Idea, prover_for
from engine.scenario import replay_data
from engine.solving import Unsolvable
from engine.twenty_nine.moves import Ask
from engine.twenty_nine.pack import HAND_SIZE, PACK, strongest_first, total_points
from engine.twenty_nine.players.by_rule import by_rule_of_thumb
from engine.twenty_nine.proving.prover import TwentyNineProver
from engine.twenty_nine.proving.themes import EARLY
from engine.twenty_nine.state import Stage
from engine.twenty_nine.view import View
from lessons.puzzles.mining import odds
from lessons.puzzles.mining.finds import Find, Seam, Wanted, moves_to, played

# A puzzle that takes more than this to prove would make `pathshala check` slow.
_MOST_NODES = 12000
_CARDS_LEFT = {True: (6, 5, 4, 3), False: (3, 2)}
"""In an ending, by whether the hands are open."""
_KEPT = {0: 0, 16: 0.03, 17: 0.05, 18: 0.09, 19: 0.4}
"""The share of deals that are used, by the winning bid, so that low bids do not crowd out high."""
_SINGLE_EVERY = 30
_LONG_SUIT = 3
_SOME_POINTS = 4
_MOST_RIGHT = 2
_MOST_AT_STAKE = 3
_MOST_TO_FIND = 9
"""A difficulty. More would be too many chances to go wrong."""
_NO_IDEA_OF_THEIR_OWN = ("pair", "target", "plan", "ask", "keep-hidden")
_RAREST_FIRST = (
    *("single", "void", "draw-trumps", "win-cheaply"),
    *("feed", "ask", "pair", "target"),
)


def _player(view: View) -> Move:
    """`club`, who hardly ever calls a single, so that is left to `strong`."""
    may_call = view.table.stage is Stage.SINGLE and view.table.options.single_catch == "played"
    return choose(view, "strong") if may_call else by_rule_of_thumb(view)


class _Deal(NamedTuple):
    start: Game
    keys: dict[str, object]
    bidder: int
    is_kept: bool
    """By its bid."""


def _deal(seed: int, for_a_single: bool = False) -> _Deal:
    dice = Random(seed)
    keys: dict[str, object] = {"seed": seed, "dealer": dice.randint(1, 4)}
    if for_a_single:
        keys |= {"hands": _hands_for_a_single(dice), "options": {"single_catch": "played"}}
    start = game = replay_data({"game": "twenty-nine"} | keys).whole()
    while (table := game.state.table).stage is Stage.AUCTION:
        game = game.play(_player(game.view(table.to_move)))
    return _Deal(start, keys, table.bidder, for_a_single or dice.random() < _KEPT.get(table.bid, 1))


def _hands_for_a_single(dice: Random) -> list[str]:
    """A single is so rare that one seat is dealt a hand for it."""
    tops = [strongest_first(of_suit(PACK, suit)) for suit in dice.sample(SUITS, 3)]
    first, second = dice.randint(3, 5), dice.randint(1, 2)
    hand = [*tops[0][:first], *tops[1][:second], *tops[2][: HAND_SIZE - 1 - first - second]]
    hand.append(dice.choice([card for suit in tops for card in suit[:5] if card not in hand]))
    hands = [""] * 4
    hands[dice.choice((0, 1, 3))] = written(hand)
    return hands


def card_play(seed: int, wanted: Wanted) -> Iterator[Find]:
    start, keys, _, is_kept = _deal(seed, wanted("single") and not seed % _SINGLE_EVERY)
    if not is_kept:
        return
    found: list[Find] = []
    for game in played(start, _player):
        in_play = game.state.table.stage is Stage.PLAY
        tries = [
            (is_open, theme)
            for is_open in (False, True)
            for theme in _RAREST_FIRST
            if in_play and wanted(theme, _sort(is_open)) and _may_fit(theme, game, is_open)
        ]
        # With open hands it is quicker to find that there is no puzzle.
        if tries and (seen := _in_the_balance(game, True)):
            provers = {True: seen, False: not tries[0][0] and _in_the_balance(game, False)}
            for is_open, theme in tries:
                with suppress(Unsolvable):
                    if (prover := provers[is_open]) and (find := _find(prover, theme, keys)):
                        found.append(find)
    yield from sorted(found, key=lambda f: (f.prover.open_hands, _RAREST_FIRST.index(f.theme)))


def hidden_trumps(seed: int, wanted: Wanted) -> Iterator[Find]:
    """A bidder so seldom does best not to ask that every deal of theirs is looked at."""
    start, keys, bidder, _ = _deal(seed)
    positions = played(start, _player) if bidder == 1 else ()
    for game in takewhile(lambda now: not now.state.table.trump, positions):
        if Ask(1) in game.legal_moves() and (prover := _in_the_balance(game, True)):
            with suppress(Unsolvable):
                yield from filter(None, [_find(prover, "keep-hidden", keys)])


def whole_hands(seed: int, wanted: Wanted) -> Iterator[Find]:
    start, keys, _, is_kept = _deal(seed)
    if not is_kept:
        return
    for game in takewhile(lambda now: len(now.state.table.tricks) < EARLY, played(start, _player)):
        prover = _in_the_balance(game, True)
        if prover and _player(prover.view) in prover.wrong_moves(game):
            with suppress(Unsolvable):
                if find := _find(prover, "plan", keys):
                    yield find._replace(sort=str(len(game.state.table.tricks)))


def decisions(seed: int, wanted: Wanted) -> Iterator[Find]:
    start, keys, _, is_kept = _deal(seed)
    if not is_kept:
        return
    early = takewhile(lambda now: not now.state.table.last_plays, played(start, _player))
    for game in reversed(list(early)):
        shape = _shape(game), game.state.table.bid
        if _gives_pause(game.view(1)) and (find := odds.find(game, keys, wanted, shape)):
            yield find


def _gives_pause(view: View) -> bool:
    """Anyone passes with nothing, and chooses a suit of three out of four cards."""
    if view.table.stage is Stage.TRUMP:
        return all(len(of_suit(view.hand, suit)) < _LONG_SUIT for suit in SUITS)
    return view.table.stage is Stage.PLAY or total_points(view.hand) >= _SOME_POINTS


def _in_the_balance(game: Game, open_hands: bool) -> TwentyNineProver | None:
    """A prover, if the hand can be both won and lost by the next move."""
    with suppress(Unsolvable):
        prover = prover_for(game, "win-hand", open_hands)
        assert isinstance(prover, TwentyNineProver)
        prover.search.most_nodes = _MOST_NODES
        # The table shows a target without a pair that it has not yet learnt of.
        is_plain = prover.table.trump or not any(placing.pair for placing in prover.placings)
        if is_plain and prover.can_force(game) and prover.has_a_wrong_move(game):
            return prover
    return None


def _may_fit(theme: str, game: Game, is_open: bool) -> bool:
    """At a glance, to save a proof."""
    table = game.state.table
    # The trump is seldom still hidden in an ending.
    if len(game.hands[0]) not in _CARDS_LEFT[is_open] and not (is_open and theme == "ask"):
        return False
    if table.single or theme == "single":
        return bool(table.single) and theme == "single"
    if theme == "ask":
        return Ask(1) in game.legal_moves()
    needs = {"void": not is_open, "draw-trumps": not table.trick, "pair": table.pair}
    return bool(needs.get(theme, table.trick or theme == "target"))


def _sort(is_open: bool) -> str:
    return "open" if is_open else "unseen"


def _shape(game: Game) -> tuple[object, ...]:
    held = sorted(tuple(c.rank for c in of_suit(game.view(1).hand, suit)) for suit in SUITS)
    return tuple(held), tuple(play.card.rank for play in game.state.table.trick)


def _find(prover: TwentyNineProver, theme: str, keys: dict[str, object]) -> Find | None:
    game, idea = prover.start, prover.idea(theme)
    if not (idea and idea.foil and _is_clean(prover, idea)):
        return None
    # Where the theme is only to count, the count must overrule a rule of thumb.
    if theme in ("pair", "target") and _player(prover.view) != idea.foil:
        return None
    if theme in _NO_IDEA_OF_THEIR_OWN and not all(prover.techniques([idea.foil])):
        return None
    if prover.difficulty() > _MOST_TO_FIND:
        return None
    found: dict[str, object] = {"goal": "win-hand", "scenario": keys | {"moves": moves_to(game)}}
    found |= {"open": True} if prover.open_hands else {}
    return Find(theme, prover, found, (theme, _shape(game)), _sort(prover.open_hands))


def _is_clean(prover: TwentyNineProver, idea: Idea) -> bool:
    """The hint leads to right moves, no wrong move needs a partner's blunder to fail, and
    the difference that the right one makes can be told in a few tricks."""
    game, right = prover.start, prover.right_moves(prover.start)
    hinted = [move in right for move in idea.pointed_to]
    # A hint against asking says nothing of which card to throw.
    is_sharp = all(hinted) and len(right) <= _MOST_RIGHT
    if not idea.foil or not (any(hinted) if isinstance(idea.foil, Ask) else is_sharp):
        return False
    if not all(prover.fatal_placing(game, move) for move in prover.wrong_moves(game)):
        return False
    bad, good = prover.lines(game, idea.foil)
    at_stake = good.gained_over(bad)
    is_told = all(at_stake <= line.cards_told_of(at_stake) for line in (bad, good))
    return bool(prover.table.single) or (
        is_told and len(at_stake) <= _MOST_AT_STAKE and not bad.gained_over(good)
    )


SEAMS = {
    "twenty-nine-mined": Seam(
        "twenty-nine",
        "e",
        card_play,
        dict.fromkeys(_RAREST_FIRST, 24) | {"single": 16, "pair": 16, "feed": 33},
        {"feed": 0.55, "draw-trumps": 0.8, "pair": 0.8, "target": 0.8},
    ),
    "twenty-nine-hidden-trumps": Seam(
        "twenty-nine", "h", hidden_trumps, {"keep-hidden": 14}, {}, 1_000_000
    ),
    "twenty-nine-whole-hands": Seam(
        "twenty-nine", "w", whole_hands, {"plan": 40}, {"plan": 0.5}, 2_000_000
    ),
    "twenty-nine-odds": Seam(
        "twenty-nine",
        "j",
        decisions,
        dict.fromkeys(("bid", "trump", "double", "lead"), 18),
        dict.fromkeys(("bid", "trump", "double", "lead"), 0.55),
    ),
}
