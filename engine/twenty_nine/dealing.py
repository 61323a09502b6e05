"""The start of a hand: from a scenario's keys, back to them, and after the last hand."""

from collections.abc import Sequence
from itertools import islice

from engine.cards import Cards, written
from engine.facts import fact
from engine.fields import Fields
from engine.packs import unplaced
from engine.seats import seat_after
from engine.shuffling import next_seed, shuffled
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, PACK
from engine.twenty_nine.scoring import SET
from engine.twenty_nine.state import State, Table
from engine.twenty_nine.teams import PLAYERS


def _deal(table: Table, seed: int, placed: Sequence[Cards], rest: Cards) -> State:
    supply = iter(rest)
    hands = tuple((*hand, *islice(supply, max(0, HAND_SIZE - len(hand)))) for hand in placed)
    return State(table, seed, hands, hands)


def _table(options: Options, dealer: int, sixes: tuple[int, ...]) -> Table:
    return Table(options, dealer, sixes, to_move=seat_after(dealer, PLAYERS))


def set_up(fields: Fields, options: Options, seed: int) -> State:
    dealer = fields.number("dealer", PLAYERS, 1, PLAYERS)
    sixes = fields.numbers("sixes", 2, 1 - SET, SET - 1)
    hands = fields.hands("hands") or [()] * PLAYERS
    if len(hands) != PLAYERS:
        fields.complain("hands", fact("field-needs-count", count=PLAYERS, found=len(hands)))
    for seat, hand in enumerate(hands, 1):
        if len(hand) > HAND_SIZE:
            fields.complain("hands", fact("t-hand-too-long", found=len(hand), most=HAND_SIZE), seat)
    rest = unplaced(fields, PACK, {"hands": tuple(c for hand in hands for c in hand)}, seed)
    return _deal(_table(options, dealer, sixes), seed, hands, rest)


def next_deal(state: State) -> State:
    table, seed = state.table, next_seed(state.seed)
    sixes = table.result.sixes if table.result and not table.result.set_winner else (0, 0)
    fresh = _table(table.options, table.first_player, sixes)
    return _deal(fresh, seed, [()] * PLAYERS, shuffled(PACK, seed, "deal"))


def scenario_keys(state: State) -> dict[str, object]:
    table = state.table
    return {
        "seed": state.seed,
        "dealer": table.dealer,
        "sixes": list(table.sixes),
        "hands": [written(hand) for hand in state.dealt],
        "options": table.options.changed(),
    }
