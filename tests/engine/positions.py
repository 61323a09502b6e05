"""Positions in a teacher's notation, and the random games that several tests share."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

import pytest

import engine
from engine import Game, Move
from engine.cards import DECK, JOKER, written
from engine.catalogue import GAMES
from engine.scenario import replay

SAMPLES = Path(__file__).parent.parent / "samples"

# Nobody can follow anybody.
ONE_SUIT_EACH = (
    "AH JH 9H 10H KH QH 8H 7H",
    "JS 9S AS 10S KS QS 8S 7S",
    "JD 9D AD 10D KD QD 8D 7D",
    "JC 9C AC 10C KC QC 8C 7C",
)
# Two of each suit all round, and no pair. However it is played, seats 1 and 3 take 21 points.
TWO_OF_EACH = (
    "JH 9H KS 7S JD 9D KC 7C",
    "AH 10H JS 9S AD 10D QC 8C",
    "KH 7H QS 8S KD 7D JC 9C",
    "QH 8H AS 10S QD 8D AC 10C",
)
# Seat 2 has no heart and seat 3 no diamond.
WITH_VOIDS = (
    "JH 9H AH 8D 10S KC 7C QD",
    "7S 9S 7D JD AD 8C QC 10C",
    "KH 7H JS 8S QS JC 9C AC",
    "10H QH 8H AS KS 9D 10D KD",
)


def exchanged(hands: Sequence[str], *pairs: str) -> list[str]:
    """The deal with cards traded: "7H QH" puts each in the other's place."""
    trade = {a: b for pair in pairs for a, b in (pair.split(), pair.split()[::-1])}
    return [" ".join(trade.get(card, card) for card in hand.split()) for hand in hands]


# Seats 1 and 3 hold every jack and nine, and so take every trick.
ALL_TO_ONE_TEAM = exchanged(TWO_OF_EACH, "JS QS", "9S 8S")
PARTNERS_PAIR = exchanged(TWO_OF_EACH, "7H QH")
OPPONENTS_PAIR = exchanged(TWO_OF_EACH, "KH 8H")
# Seat 1's seventh card, 8♠, is its only spade.
LONE_SEVENTH = exchanged(ONE_SUIT_EACH, "8H 8S")
# Only 7♠ can be caught, and only by the partner.
SAFE_SINGLE = (
    "JH 9H AH 10H KH QH 8H 7S",
    "7H JD 9D AD 10D KD QD 8D",
    "JS 9S AS 10S KS QS 8S 7D",
    "JC 9C AC 10C KC QC 8C 7C",
)


def auction(moves: str = "", hands: Sequence[str] = TWO_OF_EACH, **options: object) -> Game:
    """Twenty-Nine from its first move. Moves are parted by semicolons."""
    keys = {key: options.pop(key) for key in ("sixes", "dealer") if key in options}
    return then(engine.new_game("twenty-nine", hands=hands, options=options, **keys), moves)


def twenty_nine(
    moves: str = "",
    hands: Sequence[str] = TWO_OF_EACH,
    *,
    bidder: int = 1,
    bid: int = 16,
    trump: str = "S",
    **options: object,
) -> Game:
    """Twenty-Nine once the trump is chosen."""
    bids = [f"{seat} bid {bid}" if seat == bidder else f"{seat} pass" for seat in (1, 2, 3, 4)]
    return auction("; ".join([*bids, f"{bidder} trump {trump}", moves]), hands, **options)


def continental(
    hand: str, moves: str = "1 take", *, others: Sequence[str] = ("2D 9S KH",), **keys: object
) -> Game:
    """Seat 1's turn, by default just after it has taken Q♠."""
    choices = GAMES["continental"].house_rules.choices()
    options = {key: keys.pop(key) for key in (*choices, "preset") if key in keys}
    keys = {"discard": "QS", "hands": [hand, *others], "options": options} | keys
    return then(engine.new_game("continental", **keys), moves)


def short_stock(cards: int, moves: str = "", *, discard: str = "QS") -> Game:
    """Two players, with all but so many cards of the stock in seat 2's hand."""
    stock = continental("2C 5D", "", others=["9S"], discard=discard).state.stock
    return continental("2C 5D", moves, others=[f"9S {written(stock[cards:])}"], discard=discard)


def then(game: Game, moves: str) -> Game:
    """Play on as a file would, implying passes."""
    return replay(game, [game.read_move(m) for m in moves.split(";") if m.strip()]).whole()


def played_out(game: Game) -> Game:
    """Twenty-Nine to its end, with no call and nobody asking for the trump."""
    while game.to_move:
        game = game.play(f"{game.to_move} pass" if game.on_offer else game.legal_moves()[0])
    return game


def drawn_out(game: Game) -> Game:
    """Continental to its end, everyone discarding what they draw."""
    while seat := game.to_move:
        moves = (f"{seat} draw", f"{seat} pass", f"{seat} discard {game.hands[seat - 1][-1]}")
        game = game.play(next(move for move in moves if game.check(move)))
    return game


def refusal(game: Game, move: str) -> tuple[str, ...]:
    """The rules by which a move is refused when it comes next in a file."""
    with pytest.raises(engine.IllegalMove) as caught:
        then(game, move)
    return caught.value.rules


def legal(game: Game, verb: str = "") -> set[str]:
    return {str(move) for move in game.legal_moves() if verb in ("", move.verb)}


def hand(game: Game, seat: int) -> list[str]:
    return sorted(map(str, game.hands[seat - 1]))


def cards(text: str) -> list[str]:
    return sorted(text.split())


def melds(game: Game) -> list[str]:
    return [written(meld.cards) for meld in game.state.table.melds]


RANDOM_GAMES = [("twenty-nine", seed) for seed in range(40)]
RANDOM_GAMES += [("continental", seed) for seed in range(14)]


@cache
def random_game(name: str, seed: int) -> Game:
    """A whole hand under random house rules. The computer moves often enough for it to end."""
    dice = Random(f"{name}/{seed}")
    choices = GAMES[name].house_rules.choices()
    options = {option: dice.choice(values) for option, values in choices.items()}
    if name == "continental":
        players = dice.choice(GAMES[name].house_rules(**options).table_sizes)
        totals = [dice.randint(0, 99) for _ in range(players)]
        keys = {"players": players, "round": seed % 7 + 1, "totals": totals}
    else:
        keys = {"dealer": dice.randint(1, 4), "sixes": [dice.randint(-5, 5), dice.randint(-5, 5)]}
    game = engine.new_game(name, seed, options=options, **keys)
    while game.to_move:
        if dice.random() < (0.1 if game.on_offer == "single" else 0.35):
            game = game.play(dice.choice(game.legal_moves()))
        else:
            game = game.play(engine.choose(game.view(game.to_move)))
    return game


def attempts(game: Game, seat: int, dice: Random) -> list[Move]:
    """Moves of every kind that a seat might try, most of them illegal."""
    held = game.hands[(seat - 1) % game.players]
    tried = list(dict.fromkeys([*held, JOKER, dice.choice(DECK)]))
    if game.name == "twenty-nine":
        texts = ["pass", "double", "redouble", "set", "single", "ask"]
        texts += [f"bid {points}" for points in range(14, 34)]
        texts += [
            f"trump {suit}{way}"
            for suit in (*"SHCD", "seventh", "none")
            for way in ("", " reverse")
        ]
        texts += [f"play {card}" for card in tried]
    else:
        texts = ["take", "draw", "claim", "pass", *(f"discard {card}" for card in tried)]
        for meld in range(1, len(game.state.table.melds) + 2):
            for card in tried:
                texts += [f"add {card} to {meld}", f"add {card} to {meld} low"]
                texts += [f"swap {card} in {meld}"]
        for kind in ("set", "run"):
            texts.append(f"lay {kind} {written(dice.choices(tried, k=dice.randint(1, 4)))}")
    return [_read(game.name, f"{seat} {text}") for text in texts]


@cache
def _read(name: str, text: str) -> Move:
    return GAMES[name].read_move(text)
