"""Turns of Continental, in hands that are made to lie near the melds."""

from collections.abc import Iterator
from random import Random

from engine import BadFile, Game
from engine.cards import DECK, JOKER, Card, written
from engine.continental.contracts import CONTRACTS, cards_dealt
from engine.continental.melds import Kind
from engine.continental.moves import Add, Discard, Lay, Swap
from engine.continental.pack import naturals, shifted
from engine.continental.rule_ids import Rule
from engine.continental.solver import best_turn
from engine.facts import cited
from engine.provers import Prover, prover_for
from engine.scenario import replay_data
from engine.solving import Unsolvable
from lessons.puzzles.mining.finds import Find

_MOST_CARDS = 12


def finds(seed: int, may_be_open: bool) -> Iterator[Find]:
    keys = _position(Random(seed))
    try:
        game = replay_data({"game": "continental"} | keys).whole()
        least = best_turn(game.view(1)).least
    except (BadFile, Unsolvable):
        return
    goal = f"keep-at-most {least}" if least else "close"
    prover = prover_for(game, goal)
    # Discarding too soon always fails, which is no puzzle: some card must go down wrongly.
    if any(not isinstance(move, Discard) for move in prover.wrong_moves(game)):
        theme = _theme(game, prover)
        shape = theme, tuple(sorted(card.rank for card in game.hands[0]))
        yield Find(theme, prover, {"goal": goal, "scenario": keys}, shape)


def _meld(dice: Random, kind: Kind, near: Card, jokers: float) -> list[Card]:
    """Near one card, so that melds come to want the same cards."""
    first = Card(shifted(near, dice.randint(-3, 1)).rank, dice.choice((near, *DECK[::13])).suit)
    if kind is Kind.RUN:
        cards = [shifted(first, step) for step in range(kind.shortest)]
    else:
        cards = [Card(first.rank, card.suit) for card in dice.sample(DECK[::13], kind.shortest)]
    if dice.random() < jokers:
        cards[dice.randrange(len(cards))] = JOKER
    return cards


def _fitting(dice: Random, kind: Kind, meld: list[Card]) -> Card:
    place, card = next((place, card) for place, card in enumerate(meld) if card != JOKER)
    if kind is Kind.SET:
        return Card(card.rank, dice.choice(DECK).suit)
    gaps = [gap for gap, card in enumerate(meld) if card == JOKER]
    return shifted(card, dice.choice((-2, -1, -1, 4, 4, 5, *gaps, *gaps)) - place)


def _position(dice: Random) -> dict[str, object]:
    number, near = dice.choice((1, 2, 2, 2, 3, 3)), dice.choice(DECK)
    jokers = dice.choice((0, 0, 0.3))
    mine, theirs = (
        [(k, _meld(dice, k, near, jokers)) for k in CONTRACTS[number].kinds] for _ in range(2)
    )
    is_down, has_claimed = dice.random() < 0.45, dice.random() < 0.1
    laid = {1: mine * is_down, 2: theirs * (is_down or dice.random() < 0.5)}
    hand = [] if is_down else [card for _, meld in mine for card in meld]
    size = dice.randint(4, 7) if is_down else cards_dealt(number) + 1 + 2 * has_claimed
    while len(hand) < min(size, _MOST_CARDS):
        fitting = _fitting(dice, *dice.choice(mine + laid[2]))
        hand.append(dice.choices((fitting, JOKER, dice.choice(DECK)), (14, 3 * jokers, 4))[0])
    dice.shuffle(hand)
    last = naturals(hand)[0]
    hand.remove(last)
    other = dice.sample(DECK, 3 if laid[2] else cards_dealt(number))
    keys: dict[str, object] = {"round": number, "discard": str(last), "moves": ["1 take"]}
    if has_claimed and not is_down:
        keys |= {"dealer": 1, "discard": str(hand.pop()), "stock": written([hand.pop(), last])}
        keys["moves"] = ["2 draw", "1 claim", f"2 discard {last}", "1 take"]
    table = [f"{seat} {kind} {written(meld)}" for seat in laid for kind, meld in laid[seat]]
    return keys | {"hands": [written(hand), written(other)]} | ({"table": table} if table else {})


def _theme(game: Game, prover: Prover) -> str:
    made = [move for _, move in prover.decisions()]
    rules = cited(event for position in prover.main_line[1:] for event in position.events())
    themes = {
        "penalty": game.state.table.is_held_back(1),
        "win-joker": any(isinstance(move, Swap) for move in made),
        "round-the-ace": Rule.WRAP in rules,
        "joker": JOKER in game.hands[0],
        "contract": any(isinstance(move, Lay) for move in made) and prover.aim != "close",
        "close": prover.aim == "close",
        "adding": sum(isinstance(move, Add) for move in made) > 2,
    }
    return next((theme for theme, fits in themes.items() if fits), "fewest")
