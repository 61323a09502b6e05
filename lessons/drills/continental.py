"""Drills of Continental."""

from random import Random

from engine import BadFile, Game, Move, new_game
from engine.cards import DECK, JOKER, RANKS, SUITS, Card, written
from engine.continental.contracts import CONTRACTS, LAST_ROUND
from engine.continental.melds import Kind, Meld
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Take
from engine.continental.options import Options
from engine.continental.pack import shifted
from engine.continental.rule_ids import Rule
from engine.facts import fact
from engine.views import SeatView
from lessons.drills.making import Drill, Keys, asking, is_it_allowed, mixed

_MOVES_PLAYED = 10


def _set(dice: Random, size: int = 3) -> list[Card]:
    rank = dice.choice(RANKS)
    return [Card(rank, suit) for suit in dice.sample(SUITS * 2, size)]


def _run(dice: Random, size: int = 4, round_the_ace: bool = False) -> list[Card]:
    starts = RANKS[len(RANKS) + 2 - size :] if round_the_ace else RANKS[: len(RANKS) + 1 - size]
    first = Card(dice.choice(starts), dice.choice(SUITS))
    return [shifted(first, step) for step in range(size)]


def _with_a_joker(dice: Random, cards: list[Card]) -> list[Card]:
    place = dice.randrange(len(cards))
    return [*cards[:place], JOKER, *cards[place + 1 :]]


def _spoilt(dice: Random, cards: list[Card]) -> list[Card]:
    """Half the time, a near miss: one card short, a rank out, or in another suit."""
    *rest, last = cards
    near = [[], [shifted(last, 1)], [Card(last.rank, dice.choice(SUITS))]]
    return cards if dice.random() < 0.5 else [*rest, *dice.choice(near)]


def _meld(dice: Random, rule: str, options: Options) -> Keys:
    if rule == Rule.SET or (rule == Rule.JOKER and dice.random() < 0.3):
        cards = _set(dice, dice.randint(3, 4))
    else:
        cards = _run(dice, dice.randint(4, 5), rule == Rule.WRAP)
    cards = _spoilt(dice, cards)
    if rule == Rule.JOKER:
        cards = _with_a_joker(dice, cards) if dice.random() < 0.8 else [JOKER] * 3
    return asking("meld", cards=written(cards))


def _jokers(dice: Random, rule: str, options: Options) -> Keys:
    cards = dice.choice((_set(dice, dice.randint(3, 4)), _run(dice, dice.randint(4, 5))))
    wild = dice.sample(range(len(cards)), dice.randint(1, len(cards) - 1))
    return asking("meld", cards=written(JOKER if n in wild else c for n, c in enumerate(cards)))


def _run_order(dice: Random, rule: str, options: Options) -> Keys:
    return asking("run-order", cards=mixed(dice, _run(dice, dice.randint(4, 5))))


def _cost(dice: Random, rule: str, options: Options) -> Keys:
    cards = dice.sample((*DECK, JOKER, JOKER, JOKER), dice.randint(2, 4))
    return asking("cost", cards=written(cards if rule == Rule.VALUES else [*_set(dice), cards[0]]))


def _can_lay(dice: Random, rule: str, options: Options) -> Keys:
    round_number = dice.randint(1, 4)
    first, *rest = (
        _set(dice) if kind is Kind.SET else _run(dice) for kind in CONTRACTS[round_number].kinds
    )
    cards = [*_spoilt(dice, first), *(card for meld in rest for card in meld)]
    cards += dice.sample(DECK, round_number + 7 - len(cards))
    by_suit = sorted(cards, key=lambda card: (card.suit, card.rank))
    hand = by_suit if CONTRACTS[round_number].runs else sorted(cards)
    return asking("can-lay", cards=written(hand), round=round_number)


def _on_a_meld(dice: Random, rule: str, options: Options) -> Keys:
    run = _run(dice, round_the_ace=dice.random() < 0.2)
    near = [shifted(run[0], steps) for steps in range(-2, 6)]
    near += [Card(card.rank, dice.choice(SUITS)) for card in near[1::2]]
    meld = _with_a_joker(dice, run) if rule == Rule.SWAP else run
    question = "wins-joker" if rule == Rule.SWAP else "fits"
    return asking(question, meld=written(meld), cards=written(dice.sample(sorted(set(near)), 5)))


def _who_gets(dice: Random, rule: str, options: Options) -> Keys:
    players = dice.randint(3, 4)
    wanted = dice.sample(range(1, players + 1), dice.randint(1, 2) if rule == Rule.CLAIM_OWN else 2)
    keys = {"players": players, "thrower": dice.randint(1, players), "card": str(dice.choice(DECK))}
    if rule == Rule.CLAIM_DOWN:
        keys["laid"] = str(dice.choice(wanted))
    return asking("who-gets", wanted=" ".join(map(str, wanted)), **keys)


def _allowed(dice: Random, rule: str, options: Options) -> Keys | None:
    laid, run, spare = _set(dice, 5), _run(dice, 6), _set(dice)
    hand = dice.choice(([laid[3]], [laid[3], run[0], dice.choice(DECK)], [*spare, run[5]]))
    try:
        game: Game = new_game(
            "continental",
            dice.getrandbits(32),
            round=2,
            dealer=dice.randint(1, 2),
            hands=[written(hand), written(dice.sample(DECK, 8))],
            discard=str(laid[4]),
            table=[f"1 set {written(laid[:3])}", f"1 run {written(run[1:5])}"],
            options=options.changed(),
        )
    except BadFile:
        return None
    for _ in range(_MOVES_PLAYED):
        game = game.play(dice.choice(game.legal_moves())) if game.to_move else game

    def probes(view: SeatView) -> list[Move]:
        seat, card = view.seat, dice.choice(view.hand)
        moves = [Take(seat), Draw(seat), Claim(seat), Discard(seat, card)]
        moves += [Add(seat, laid[place], 1) for place in (3, 4) if laid[place] in view.hand]
        holds_a_set = set(spare) <= set(view.hand)
        moves += [Lay(seat, (Meld(Kind.SET, tuple(spare)),))] * holds_a_set
        return [move for move in moves if verb in (None, move.verb)]

    # These two rules only permit, so the refusals to set beside them come from other rules.
    may_be_held = options.plays(Rule.NO_CLOSE) and options.claim_after_laying
    held_back = Rule.NO_CLOSE if may_be_held else Rule.TURN
    permits = {Rule.DISCARD: (Discard.verb, Rule.TURN), Rule.MORE_MELDS: (Lay.verb, held_back)}
    verb, refused_by = permits.get(Rule(rule), (None, rule))
    return is_it_allowed([game], probes, dice, refused_by)


def _after_a_penalty(dice: Random, rule: str, options: Options) -> Keys | None:
    if options.claim_after_laying:
        return _allowed(dice, rule, options)
    # Only someone who has not laid down can have claimed, so the contract goes down first.
    first, second, (top, thrown, *spare) = _set(dice, 4), _set(dice), dice.sample(DECK, 4)
    hands = [written((*first, *second, *spare)), written((thrown, *dice.sample(DECK, 6)))]
    offer = ["2 draw", dice.choice(("1 claim", "1 pass")), f"2 discard {thrown}"]
    turn = ["1 take", f"1 lay set {written(first[:3])}, set {written(second)}"]
    scenario = {"dealer": 1, "hands": hands, "discard": str(top)}
    return {"scenario": scenario, "script": offer + turn} | asking(
        "allowed", move=f"1 add {first[3]} to 1"
    )


def _whole_game(dice: Random, rule: str, options: Options) -> Keys:
    players, round_number = dice.randint(2, 4), dice.randint(1, LAST_ROUND)
    totals = [dice.randrange(40, 200, 15) for _ in range(players)]
    return {
        Rule.PACK: asking("pack", card=str(dice.choice((JOKER, dice.choice(DECK))))),
        Rule.PLAYERS: asking("players", players=dice.randint(1, options.max_players + 2)),
        Rule.ROUNDS: asking(dice.choice(("contract", "dealt")), round=round_number),
        Rule.DEAL: asking("starter", players=players, dealer=dice.randint(1, players)),
        Rule.PENALTY: asking("after-claim", round=round_number),
        Rule.STOCK: asking("empty-stock", time=dice.randint(1, 3)),
        Rule.CLOSE: asking("closing", at_once=dice.random() < 0.5),
        Rule.CLOSE_BONUS: asking("closing", at_once=True),
        Rule.WINNER: asking("winner", totals=totals),
    }[Rule(rule)]


_OFFERS = (Rule.TAKE, Rule.DRAW, Rule.CLAIM, Rule.CLAIM_OWN, Rule.CLAIM_DOWN)
_TURNS = (Rule.TURN, Rule.DISCARD, Rule.NO_CLOSE, Rule.KEEP_ONE, Rule.MORE_MELDS)
_ROUNDS = (Rule.PACK, Rule.PLAYERS, Rule.ROUNDS, Rule.DEAL, Rule.STOCK, Rule.WINNER)

DRILLS = (
    Drill(
        "meld",
        fact("drill-meld"),
        dict.fromkeys((Rule.SET, Rule.RUN, Rule.WRAP, Rule.JOKER), _meld)
        | {Rule.ORDER: _run_order, Rule.JOKER_LIMIT: _jokers},
    ),
    Drill(
        "who-gets",
        fact("drill-who-gets"),
        dict.fromkeys(_OFFERS, _who_gets) | {Rule.PENALTY: _whole_game},
    ),
    Drill(
        "cost",
        fact("drill-cost"),
        dict.fromkeys((Rule.VALUES, Rule.SCORE), _cost)
        | dict.fromkeys((Rule.CLOSE, Rule.CLOSE_BONUS), _whole_game),
    ),
    Drill("can-lay", fact("drill-can-lay"), {Rule.CONTRACT: _can_lay}),
    Drill("fits", fact("drill-fits"), dict.fromkeys((Rule.ADD, Rule.SWAP), _on_a_meld)),
    Drill(
        "allowed",
        fact("drill-allowed"),
        dict.fromkeys(_TURNS, _allowed) | {Rule.NO_CLOSE: _after_a_penalty},
    ),
    Drill("rounds", fact("drill-rounds"), dict.fromkeys(_ROUNDS, _whole_game)),
)
