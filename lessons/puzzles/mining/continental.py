"""Puzzles of Continental: turns in hands that are made to lie near the melds, and decisions in
rounds that `club` plays."""

from collections.abc import Iterator
from random import Random

from engine import BadFile
from engine.cards import DECK, JOKER, Card, written
from engine.continental.contracts import CONTRACTS, cards_dealt
from engine.continental.melds import Kind
from engine.continental.moves import Discard
from engine.continental.pack import naturals, shifted
from engine.continental.players import club
from engine.continental.proving import useful_cards
from engine.continental.solver import best_turn
from engine.continental.state import Stage
from engine.continental.view import View
from engine.provers import prover_for
from engine.scenario import replay_data
from engine.solving import Unsolvable
from lessons.puzzles.mining import odds
from lessons.puzzles.mining.finds import Find, Seam, Wanted, played

_MOST_CARDS = 12
_MOST_CARDS_TO_JUDGE = 13
_MOST_MOVES = 120
_SOME_BONDS = 2
_PLAINEST_FIRST = (
    *("penalty", "win-joker", "round-the-ace", "fewest"),
    *("joker", "adding", "contract", "close"),
)


def turns(seed: int, wanted: Wanted) -> Iterator[Find]:
    keys = _position(Random(seed))
    try:
        game = replay_data({"game": "continental"} | keys).whole()
        least = best_turn(game.view(1)).least
    except (BadFile, Unsolvable):
        return
    goal = f"keep-at-most {least}" if least else "close"
    prover = prover_for(game, goal)
    # Discarding too soon always fails, which is no puzzle: some card must go down wrongly.
    if all(isinstance(move, Discard) for move in prover.wrong_moves(game)):
        return
    for theme in filter(wanted, _PLAINEST_FIRST):
        idea = prover.idea(theme)
        if idea and all(prover.can_force(game.play(move)) for move in idea.pointed_to):
            shape = tuple(sorted(card.rank for card in game.hands[0]))
            yield Find(theme, prover, {"goal": goal, "scenario": keys}, shape)


def decisions(seed: int, wanted: Wanted) -> Iterator[Find]:
    dice = Random(seed)
    keys: dict[str, object] = {"seed": seed, "round": dice.choice((1, 1, 2, 2, 3, 4))}
    keys["players"] = dice.choice((2, 3, 3, 4))
    positions = list(played(replay_data({"game": "continental"} | keys).whole(), club.move))
    dice.shuffle(positions)
    for game in positions:
        hand = game.hands[0]
        is_short = len(hand) <= _MOST_CARDS_TO_JUDGE and len(game.moves) <= _MOST_MOVES
        if is_short and _gives_pause(game.view(1)):
            yield from filter(None, [odds.find(game, keys, wanted, tuple(sorted(hand)))])


def _gives_pause(view: View) -> bool:
    """Anyone takes a joker, leaves a card that goes with nothing, and closes if they can."""
    table = view.table
    if table.stage is not Stage.PLAY:
        card, aim = table.pile[-1], useful_cards.aim_of(table, view.seat)
        return card != JOKER and useful_cards.bonds(card, view.hand, aim) >= _SOME_BONDS
    if isinstance(move := club.move(view), Discard):
        return bool(table.melds) and len(view.hand) > 2
    return not club.closes(view, move)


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


SEAMS = {
    "continental-mined": Seam(
        "continental",
        "m",
        turns,
        dict.fromkeys(_PLAINEST_FIRST, 24)
        | dict.fromkeys(("penalty", "win-joker", "joker"), 66)
        | dict.fromkeys(("contract", "close"), 36),
        {},
    ),
    "continental-odds": Seam(
        "continental",
        "j",
        decisions,
        {"take": 16, "claim": 40, "discard": 42, "lay": 18},
        {"take": 0.5, "claim": 0.5, "discard": 0.67, "lay": 0.67},
    ),
}
