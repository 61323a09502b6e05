"""Cards and positions as the compiled playout reads them."""

from array import array
from collections.abc import Iterable

from engine.cards import DECK, JOKER, SUITS, Card
from engine.continental.contracts import cards_dealt
from engine.continental.kernels import position as po
from engine.continental.melds import Kind, Meld
from engine.continental.scoring import CLEAN_CLOSE
from engine.continental.state import Stage, State
from engine.continental.table_melds import gives_up_jokers
from engine.wasm.calls import Cells, whole

CODE = {card: 16 * SUITS.index(card.suit) + card.rank - 1 for card in DECK} | {JOKER: po.WILD}
CARD = {code: card for card, code in CODE.items()}
_LIMITS = {"any": po.ANY, "half": po.HALF, "one": po.ONE}
_STAGES = {Stage.GET: po.GET, Stage.OFFER: po.OFFER, Stage.PLAY: po.PLAY, Stage.OVER: po.OVER}


def codes(cards: Iterable[Card]) -> Cells:
    return array("q", [CODE[card] for card in cards])


def encoded(state: State) -> Cells:
    table, options = state.table, state.table.options
    p = whole(po.CELLS)
    cells = {
        po.PLAYERS: table.players,
        po.SETS: table.contract.sets,
        po.RUNS: table.contract.runs,
        po.DEALT: cards_dealt(table.round),
        po.LONGEST_SET: Kind.SET.longest(options),
        po.HOLDS_BACK: options.penalty_turn == "no-close",
        po.SWAP_SETS: gives_up_jokers(Kind.SET, options),
        po.SWAP_RUNS: gives_up_jokers(Kind.RUN, options),
        po.MORE_MELDS: options.more_melds,
        po.BONUS: CLEAN_CLOSE * options.clean_close_bonus,
        po.FLAT: options.card_values == "flat",
        po.JOKER_LIMIT: _LIMITS[options.joker_limit],
        po.STAGE: _STAGES[table.stage],
        po.TURN: table.turn - 1,
        po.MOVER: table.to_move - 1,
        po.LAID: sum(1 << seat - 1 for seat in set(table.owners)),
        po.PENALISED: sum(1 << seat - 1 for seat in table.penalised),
        po.JUST_LAID: table.laid_this_turn,
        po.RESHUFFLES: table.reshuffles,
        po.TURNS: table.turn_number - 1,
        po.TAKES: table.takes_running,
        po.MELD_COUNT: len(table.melds),
        po.STOCK_SIZE: len(state.stock),
        po.PILE_SIZE: len(table.pile),
    }
    for place, value in cells.items():
        p[place] = value
    # Sorted, so that the order in which melds went down makes no difference to a playout.
    melds = [cell for meld in sorted(map(_meld, table.melds)) for cell in meld]
    hands = [cell for hand in state.hands for cell in _hand(hand)]
    stock, pile = codes(reversed(state.stock)), codes(table.pile)
    habits = list(enumerate(table.habits, 1))
    holds = [cell for n, seen in habits for cell in _hand(() if table.has_laid(n) else seen.holds)]
    threw = [_hand(set(seen.threw))[0] for _, seen in habits]
    cards = (po.HANDS, hands), (po.MELDS, melds), (po.STOCK, stock), (po.PILE, pile)
    for at, row in (*cards, (po.HEAP, _hand(table.pile)), (po.HOLDS, holds), (po.THREW, threw)):
        p[at : at + len(row)] = array("q", row)
    return p


def _hand(cards: Iterable[Card]) -> list[int]:
    cells = [0] * po.HAND
    for card in cards:
        cells[po.SIZE] += 1
        if card == JOKER:
            cells[po.JOKERS] += 1
        else:
            bit = 1 << CODE[card]
            cells[next(copy for copy, held in enumerate(cells) if not held & bit)] |= bit
    return cells


def _meld(meld: Meld) -> tuple[int, int, int]:
    size, jokers = len(meld.cards), meld.joker_places
    if meld.kind is Kind.SET:
        return po.RANK << meld.above.rank - 1, size, len(jokers)
    bits = [1 << CODE[meld.card_at(place)] for place in range(size)]
    return sum(bits), size, sum(bits[place] for place in jokers)
