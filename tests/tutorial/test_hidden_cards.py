"""All that a seat receives at a shared table is the same wherever the cards hidden from it lie."""

import json
from random import Random

import pytest
from together import family, on_the_server, restart

import engine
from engine.cards import without
from tutorial.classroom.database import records
from tutorial.play.match import Match
from tutorial.together import family as tables
from tutorial.together import in_class, store

OWN = 1


def _received(start, moves, monkeypatch):
    """Each answer whole, with how often the phone was woken, as the moves are made."""
    restart()
    records().path.unlink(missing_ok=True)
    monkeypatch.setattr(in_class.Terms, "dealt", lambda *_: Match(start, "club"))
    monkeypatch.setattr(tables, "unused_code", lambda _: "123456")
    monkeypatch.setattr(store.Store, "seconds_left", lambda *_: 15)
    monkeypatch.setattr("tutorial.table.sitting.randrange", lambda _: 0)
    tabs, received = family(start.name, 4), []
    own = tabs[OWN]

    def note():
        received.append((own.news, json.loads(own.received) | {"visit": ""}))

    for move in moves:
        if move.seat == OWN and move.cards:
            for do in ("coach", "save", "review"):
                own.tap(do)
                note()
        tabs[move.seat].redraw().tap("move", move)
        note()
        own.redraw()
        note()
    own.reload()
    note()
    return received, on_the_server().game


def _a_line(game, length):
    """Moves as a table takes them, where all answer an offer. Nobody asks for the trump."""
    match, moves = Match(game, "club", names=tuple("abcd")), []
    while len(match.game.moves) < length or match.asks_all:
        seat, asked = next(iter(match.awaited.items()))
        move = engine.choose(asked.view(seat), "club")
        if move.verb == "ask":
            move = asked.legal_moves()[0]
        moves.append(move)
        match = match.play(move)
        while match.runs_on:
            match = match.run_on()
    return moves, match.game


def _told(game):
    return [(later.view(OWN), later.events(OWN)) for later in game.history()]


def _exchanged(end, dice):
    """Another seed, and two cards of other seats or the stock swapped as often as seat 1 cannot
    tell from the rules' own account. Another trump is chosen too.
    """
    keys = end.history()[0].scenario_keys() | {"seed": 999}
    moves = [str(move) for move in end.moves]
    piles = [*(hand.split() for hand in keys["hands"]), keys.get("stock", "").split()]
    found = end

    def attempt(piles, moves):
        stock = {"stock": " ".join(piles[-1])} if piles[-1] else {}
        dealt = keys | stock | {"hands": [" ".join(pile) for pile in piles[:-1]], "moves": moves}
        try:
            other = engine.new_game(end.name, **dealt)
        except (engine.BadFile, engine.IllegalMove):
            return None
        return other if _told(other) == _told(end) else None

    for _ in range(60):
        tried = [list(pile) for pile in piles]
        first, second = dice.sample([pile for pile in tried[1:] if pile], 2)
        a, b = dice.randrange(len(first)), dice.randrange(len(second))
        first[a], second[b] = second[b], first[a]
        if other := attempt(tried, moves):
            piles, found = tried, other
    for suit in "SHDC":
        others = [f"{move[0]} trump {suit}" if " trump " in move else move for move in moves]
        if others != moves and (other := attempt(piles, others)):
            return other
    return found


@pytest.mark.parametrize(
    ("name", "seed", "length"),
    [
        ("twenty-nine", 3, 24),
        ("twenty-nine", 8, 20),
        ("continental", 1, 40),
        ("continental", 2, 30),
    ],
)
def test_a_seat_receives_the_same_when_hidden_cards_are_exchanged(name, seed, length, monkeypatch):
    moves, end = _a_line(engine.new_game(name, seed), length)
    other = _exchanged(end, Random(seed))
    assert all(
        without(ours, theirs) for ours, theirs in zip(end.hands[1:], other.hands[1:], strict=True)
    )
    trumps = [move for move in other.moves if move.verb == "trump"]
    other_moves = [trumps[0] if move.verb == "trump" else move for move in moves]
    assert (other_moves != moves) == any(move.seat != OWN for move in trumps)

    first, played = _received(end.history()[0], moves, monkeypatch)
    second, played_otherwise = _received(other.history()[0], other_moves, monkeypatch)
    assert (played, played_otherwise) == (end, other)
    for (woken, answer), (woken_otherwise, other_answer) in zip(first, second, strict=True):
        assert woken == woken_otherwise
        assert answer == other_answer
