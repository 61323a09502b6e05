"""Endings of Twenty-Nine, out of hands that beginners play."""

from collections.abc import Iterator
from random import Random

from engine import Game, choose
from engine.cards import SUITS, of_suit, written
from engine.history import declined_an_offer
from engine.provers import prover_for
from engine.scenario import replay_data
from engine.solving import Unsolvable
from engine.twenty_nine.moves import Ask, Play, Single
from engine.twenty_nine.pack import HAND_SIZE, PACK, points, strength, strongest_first
from engine.twenty_nine.pairs import all_points
from engine.twenty_nine.proving.prover import TwentyNineProver
from engine.twenty_nine.state import Stage, Table
from engine.twenty_nine.teams import partner_of, team_of
from engine.twenty_nine.tricks import beats, best_play
from lessons.puzzles.mining.finds import Find

# A puzzle that takes more than this to prove would make `pathshala check` slow.
_MOST_NODES = 8000
_CARDS_LEFT = {True: (4, 3), False: (3, 2)}
"""By whether the hands are open."""


def finds(seed: int, may_be_open: bool) -> Iterator[Find]:
    """Those of one deal."""
    dice = Random(seed)
    keys = _deal(dice, seed)
    for game in _played(replay_data({"game": "twenty-nine"} | keys).whole(), dice).history():
        table, left = game.state.table, len(game.hands[0])
        if game.to_move != 1 or table.stage is not Stage.PLAY or len(game.legal_moves()) < 2:
            continue
        for open_hands in (False, True) if may_be_open else (False,):
            if left in _CARDS_LEFT[open_hands] and (found := _find(game, keys, open_hands)):
                yield found


def _deal(dice: Random, seed: int) -> dict[str, object]:
    keys: dict[str, object] = {"seed": seed, "dealer": dice.randint(1, 4)}
    if seed % 8:
        return keys
    # Beginners never call a single, so now and then one seat is dealt a hand for it.
    tops = [strongest_first(of_suit(PACK, suit)) for suit in dice.sample(SUITS, 3)]
    first, second = dice.randint(3, 5), dice.randint(1, 2)
    hand = [*tops[0][:first], *tops[1][:second], *tops[2][: HAND_SIZE - 1 - first - second]]
    hand.append(dice.choice([card for suit in tops for card in suit[:5] if card not in hand]))
    hands = [""] * 4
    hands[dice.choice((0, 1, 3))] = written(hand)
    return keys | {"hands": hands, "options": {"single_catch": "played"}}


def _played(game: Game, dice: Random) -> Game:
    seed, start = dice.getrandbits(32), game.state
    calls = start.table.options.single_catch == "played"
    caller = max(range(4), key=lambda seat: sum(map(strength, start.dealt[seat]))) + 1
    while seat := game.to_move:
        is_call = calls and seat == caller and game.check(Single(seat))
        game = game.play(Single(seat) if is_call else choose(game.view(seat), seed=seed))
    return game


def _find(game: Game, keys: dict[str, object], open_hands: bool) -> Find | None:
    table = game.state.table
    try:
        goal, prover = _hardest_goal(game, open_hands)
        is_fair = prover.can_force(game) and prover.has_a_wrong_move(game)
        theme = is_fair and _theme(prover, table)
        if not theme:
            return None
        prover.difficulty()  # The rest of the proof must fit the limit too.
    except Unsolvable:
        return None
    # Passes that a file may leave out are left out.
    moves = [str(now.last_move) for now in game.history()[1:] if not declined_an_offer(now)]
    found: dict[str, object] = {"goal": goal, "scenario": keys | {"moves": moves}}
    held = sorted(tuple(c.rank for c in of_suit(game.view(1).hand, suit)) for suit in SUITS)
    shape = theme, tuple(held), tuple(play.card.rank for play in table.trick)
    return Find(theme, prover, found | ({"open": True} if open_hands else {}), shape)


def _prover(game: Game, goal: str, open_hands: bool) -> TwentyNineProver:
    prover = prover_for(game, goal, open_hands)
    assert isinstance(prover, TwentyNineProver)
    prover.search.most_nodes = _MOST_NODES
    return prover


def _hardest_goal(game: Game, open_hands: bool) -> tuple[str, TwentyNineProver]:
    """The hand itself if it is in the balance, or else all the points that can be had."""
    table, prover = game.state.table, _prover(game, "win-hand", open_hands)
    # The table shows a target without a pair that it has not yet learnt of.
    is_plain = table.trump or not any(placing.pair for placing in prover.placings)
    if table.single or (is_plain and prover.can_force(game) and prover.has_a_wrong_move(game)):
        return "win-hand", prover
    # One search serves for every total, by pretending that more has been taken already.
    search = _prover(game, f"take {all_points(table)}", open_hands).search
    total = table.points[0]
    while search.wins(search.root._replace(taken=table.points[0] + all_points(table) - total - 1)):
        search.nodes, total = 0, total + 1
    return f"take {total}", _prover(game, f"take {total}", open_hands)


def _theme(prover: TwentyNineProver, table: Table) -> str | None:
    game = prover.start
    right, wrong = prover.right_moves(game), list(prover.wrong_moves(game))
    good, bad = ([m.card for m in moves if isinstance(m, Play)] for moves in (right, wrong))
    if table.single:
        return "single"
    if Ask(1) in wrong:
        return "keep-hidden" if table.bidder == 1 else "ask"
    if not good:
        return "ask"
    if prover.aim == "win-hand" and table.pair:
        return "pair"
    if prover.aim == "win-hand" and table.doubler and team_of(table.bidder) == 1:
        return "double"
    if not table.trick:
        theirs = [card for seat in (2, 4) for card in game.hands[seat - 1]]
        if all(card.suit is table.trump for card in good) and of_suit(theirs, table.trump):
            return "draw-trumps"
        voids_known = any(clue.message == "prove-t-void" for clue in prover.clues())
        return "void" if voids_known else None
    best = best_play(table.trick, table.trump)
    wins = [beats(card, best.card, table.trump) for card in good]
    if best.seat == partner_of(1):
        return "feed" if min(map(points, good)) > min(map(points, bad)) and not any(wins) else None
    dearer = [
        c for c in bad if beats(c, best.card, table.trump) and strength(c) > strength(good[0])
    ]
    return "win-cheaply" if all(wins) and dearer else None
