"""The start of a round: from a scenario's keys, back to them, and after the last round."""

from dataclasses import replace
from functools import partial
from itertools import islice

from engine.cards import Cards, written
from engine.continental.contracts import LAST_ROUND, cards_dealt
from engine.continental.melds import Meld, arranged, flaw
from engine.continental.moves import read_melds
from engine.continental.options import (
    DECKS_FOR_MORE_PLAYERS,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    USUAL_PLAYERS,
    Options,
)
from engine.continental.pack import pack
from engine.continental.rule_ids import Rule
from engine.continental.state import Habits, State, Table
from engine.facts import Fact, fact
from engine.fields import Fields
from engine.moves import misshapen
from engine.notation import read_number, words_of
from engine.packs import unplaced
from engine.seats import seat_after
from engine.shuffling import next_seed

_LARGEST_TOTAL = 1_000_000


def set_up(fields: Fields, options: Options, seed: int) -> State:
    round_number = fields.number("round", 1, 1, LAST_ROUND)
    hands = fields.hands("hands")
    players = _players(fields, hands)
    if crowded := too_many(players, options):
        fields.complain("hands" if hands else "players", crowded)
    dealer = fields.number("dealer", players, 1, players)
    totals = fields.numbers("totals", players, -_LARGEST_TOTAL, _LARGEST_TOTAL)
    pile, stock = fields.cards("discard"), fields.cards("stock")
    laid = _table_melds(fields, options, players)
    placed = {
        "hands": tuple(card for hand in hands or () for card in hand),
        "discard": pile,
        "stock": stock,
        "table": tuple(card for _, meld in laid for card in meld.cards),
    }
    rest = iter(unplaced(fields, pack(options), placed, seed))
    dealt = hands or [tuple(islice(rest, cards_dealt(round_number))) for _ in range(players)]
    pile = pile or tuple(islice(rest, 1))
    if not pile or (not hands and len(dealt[-1]) < cards_dealt(round_number)):
        fields.complain("hands" if pile else "discard", fact("c-pack-used-up"))
    first = seat_after(dealer, players)
    melds, owners = tuple(meld for _, meld in laid), tuple(owner for owner, _ in laid)
    table = Table(options, round_number, dealer, totals, first, first, pile, melds, owners)
    table = replace(table, habits=(Habits(),) * players)
    return State(table, seed, tuple(dealt), (*stock, *rest))


def too_many(players: int, options: Options) -> Fact | None:
    """Why a number of players that some table allows cannot sit at this one."""
    if not max(options.table_sizes) < players <= MOST_PLAYERS:
        return None
    message = "c-players-need-option" if players > options.max_players else "c-players-need-decks"
    return fact(message, Rule.PLAYERS, players=players, decks=DECKS_FOR_MORE_PLAYERS)


def _players(fields: Fields, hands: list[Cards] | None) -> int:
    stated = fields.number("players", 0, FEWEST_PLAYERS, MOST_PLAYERS)
    if not hands:
        return stated or USUAL_PLAYERS
    for seat, hand in enumerate(hands, 1):
        if not hand:
            fields.complain("hands", fact("c-hand-empty"), seat)
    if not FEWEST_PLAYERS <= len(hands) <= MOST_PLAYERS:
        defect = fact("c-hands-count", found=len(hands), low=FEWEST_PLAYERS, high=MOST_PLAYERS)
        fields.complain("hands", defect)
    elif stated and stated != len(hands):
        fields.complain("hands", fact("field-needs-count", count=stated, found=len(hands)))
    return len(hands)


def _table_melds(fields: Fields, options: Options, players: int) -> list[tuple[int, Meld]]:
    return fields.each("table", partial(_read_laid, fields, options, players))


def _read_laid(fields: Fields, options: Options, players: int, text: str) -> tuple[int, Meld]:
    first, *words = words_of(text) or [""]
    owner, melds = read_number(first), read_melds(words)
    if owner is None or len(melds) != 1:
        raise misshapen(text, "2 set 9H 9D 9C")
    if not 1 <= owner <= players:
        fields.complain("table", fact("no-such-seat", seat=owner, players=players))
    if wrong := flaw(melds[0], options):
        fields.complain("table", wrong)
        return owner, melds[0]
    return owner, arranged(melds[0])


def next_deal(state: State) -> State:
    """After the last round a new game begins, with the totals cleared."""
    table = state.table
    keys: dict[str, object] = {
        "players": table.players,
        "dealer": seat_after(table.dealer, table.players),
    }
    totals = (0,) * table.players
    if table.result and table.round < LAST_ROUND:
        keys["round"], totals = table.round + 1, table.result.totals
    dealt = set_up(Fields(keys), table.options, next_seed(state.seed))
    return replace(dealt, table=replace(dealt.table, totals=totals))


def scenario_keys(state: State) -> dict[str, object]:
    table = state.table
    return {
        "seed": state.seed,
        "round": table.round,
        "dealer": table.dealer,
        "totals": list(table.totals),
        "hands": [written(hand) for hand in state.hands],
        "discard": written(table.pile),
        "stock": written(state.stock),
        "table": [f"{seat} {meld}" for seat, meld in zip(table.owners, table.melds, strict=True)],
        "options": table.options.changed(),
    }
