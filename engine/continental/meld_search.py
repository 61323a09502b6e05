"""Finding melds in a hand. The search is complete: a joker may stand even for a card held."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, dropwhile, groupby, product
from operator import attrgetter

from engine.cards import DECK, JOKER, SUITS, Card, Cards, without
from engine.continental.melds import LONGEST_RUN, Kind, Meld, jokers_allowed
from engine.continental.options import Options
from engine.continental.pack import by_rank, naturals, shifted

Melds = tuple[Meld, ...]

RUNS_FROM = {card: tuple(shifted(card, step) for step in range(LONGEST_RUN)) for card in DECK}

# Natural cards pack into an int: a bit for each card of DECK, and a layer for each copy.
BIT = {card: 1 << place for place, card in enumerate(DECK)}
_LAYER = len(DECK)
_LAYERS = sum(1 << _LAYER * copy for copy in range(max(Options.choices()["decks"])))
OF_RANK = {card.rank: _LAYERS * sum(BIT[Card(card.rank, suit)] for suit in SUITS) for card in DECK}
_SPANS = {
    size: [(sum(BIT[card] for card in run[:size]), run[:size]) for run in RUNS_FROM.values()]
    for size in range(Kind.RUN.shortest, LONGEST_RUN + 1)
}
_WINDOWS = {BIT[run[0]]: bits for bits, run in _SPANS[Kind.RUN.shortest]}
_BITS_IN = {bits: [BIT[card] for card in run] for bits, run in _SPANS[Kind.RUN.shortest]}


def packed(cards: Iterable[Card]) -> int:
    hand = 0
    for card in cards:
        bit = BIT.get(card, 0)
        while hand & bit:
            bit <<= _LAYER
        hand |= bit
    return hand


def less(hand: int, cards: int) -> int:
    """A packed hand without one copy of each of these cards."""
    copies = cards * _LAYERS
    return hand & ~copies | hand >> _LAYER & copies


def _in_sets(hand: int, sets: int) -> int:
    """The most cards that so many shortest sets can take."""
    if not sets:
        return 0
    full, parts = 0, []
    for rank in OF_RANK.values():
        count = (hand & rank).bit_count()
        full += count // 3
        parts.append(count % 3)
    if full >= sets:
        return 3 * sets
    return 3 * full + sum(sorted(parts)[full - sets :])


def fills(hand: int, runs: int, sets: int, gaps: int) -> bool:
    """Whether a packed hand fills the shortest melds, but for so many places."""
    in_sets = _in_sets(hand, sets)
    wanted = Kind.RUN.shortest * runs + Kind.SET.shortest * sets - gaps
    if not runs or wanted <= 0:
        return in_sets >= wanted
    # A run loses nothing by starting at a card held, or by taking every card that it can.
    starts = [((hand & run).bit_count(), run) for bit, run in _WINDOWS.items() if hand & bit]
    starts.sort(reverse=True)

    def fill(rest: int, first: int, left: int, wanted: int) -> bool:
        if not left:
            return _in_sets(rest, sets) >= wanted
        for place in range(first, len(starts)):
            most, run = starts[place]
            if most * left + in_sets < wanted:
                break
            if fill(less(rest, run), place, left - 1, wanted - (rest & run).bit_count()):
                return True
        return False

    return fill(hand, 0, runs, wanted)


def _shares(hand: int, kind: Kind, most: int) -> Iterator[tuple[int, int]]:
    """Each way to give one shortest meld up to so many cards: how many, and the hand left."""
    if kind is Kind.SET:
        for rank in filter(hand.__and__, OF_RANK.values()):
            rest, given = hand, min(most, (hand & rank).bit_count())
            for _ in range(given):
                rest = less(rest, (rest & rank) & -(rest & rank))
            yield given, rest
        return
    for run in (run for bit, run in _WINDOWS.items() if hand & bit):
        held = [bit for bit in _BITS_IN[run] if hand & bit]
        for cards in combinations(held, min(most, len(held))):
            yield len(cards), less(hand, sum(cards))


@lru_cache(maxsize=4096)
def _fills_quotas(hand: int, quotas: tuple[tuple[Kind, int], ...], gaps: int) -> bool:
    """Whether each meld can have its number of natural cards, but for so many in all."""
    if sum(quota for _, quota in quotas) <= gaps:
        return True
    (kind, quota), later = quotas[0], quotas[1:]
    return any(
        quota - given <= gaps and _fills_quotas(rest, later, gaps - quota + given)
        for given, rest in (*_shares(hand, kind, quota), (0, hand))
    )


def within(hand: Cards, kinds: tuple[Kind, ...], options: Options, missing: int = 0) -> bool:
    """Whether melds of these kinds are in the hand, or would be with so many more cards."""
    jokers, runs = hand.count(JOKER), kinds.count(Kind.RUN)
    # With a natural card for each meld, a fullest filling can leave none to jokers alone.
    if len(hand) - jokers + missing < len(kinds):
        return False
    if not fills(cards := packed(hand), runs, len(kinds) - runs, jokers + missing):
        return False
    if options.joker_limit == "any" or jokers < 2:
        return True
    # Under a limit, a meld may have to leave a card to another that can take no more jokers.
    limits = [kind.most_jokers(options) for kind in kinds]
    splits = product(*(range(most + 1) for most in limits))
    quotas = {
        tuple(sorted((kind, kind.shortest - n) for kind, n in zip(kinds, split, strict=True)))
        for split in splits
        if sum(split) == min(jokers, sum(limits))
    }
    return any(_fills_quotas(cards, each, missing) for each in quotas)


def _sets(hand: Cards, size: int, jokers: int) -> Iterator[Meld]:
    for _, group in groupby(by_rank(naturals(hand)), key=attrgetter("rank")):
        if len(held := list(group)) >= size - jokers:
            for cards in _choices(held, size - jokers):
                yield Meld(Kind.SET, cards + (JOKER,) * jokers)


def _choices(held: list[Card], size: int) -> Iterator[Cards]:
    """Like `combinations`, but copies of a card make no second choice."""
    for cards in combinations_with_replacement(dict.fromkeys(held), size):
        if not without(cards, held):
            yield cards


def _runs(hand: Cards, size: int, jokers: int) -> Iterator[Meld]:
    held, real = packed(hand), size - jokers
    found = [
        tuple([card if card in kept else JOKER for card in span])
        for bits, span in _SPANS[size]
        if (held & bits).bit_count() >= real
        for kept in combinations([card for card in span if held & BIT[card]], real)
    ]
    return (Meld(Kind.RUN, cards) for cards in sorted(found))


def melds_in(hand: Cards, kind: Kind, longest: int, options: Options) -> Iterator[Meld]:
    """Every meld of a kind, each once, in the order of `_place`."""
    for size in range(kind.shortest, min(longest, len(hand)) + 1):
        found = None
        for jokers in range(min(hand.count(JOKER), size - 1) + 1):
            for found in (_sets if kind is Kind.SET else _runs)(hand, size, jokers):
                if jokers > jokers_allowed(size - jokers, options):
                    break
                yield found
        if not found:
            return  # A longer meld would hold one of this size, if only over the joker limit.


def _place(meld: Meld) -> tuple[Kind, int, int, tuple[Card, ...]]:
    return meld.kind, len(meld.cards), meld.cards.count(JOKER), meld.cards


def _from(hand: Cards, kind: Kind, longest: int, options: Options, chosen: Melds) -> Iterator[Meld]:
    """Melds are chosen in rising order, so that no lay comes twice in another order."""
    melds = melds_in(hand, kind, longest, options)
    if not chosen or chosen[-1].kind is not kind:
        return melds
    last = _place(chosen[-1])
    return dropwhile(lambda meld: _place(meld) < last, melds)


def smallest(
    hand: Cards, kinds: tuple[Kind, ...], options: Options, chosen: Melds = ()
) -> Melds | None:
    """Shortest melds of these kinds, runs first. Any longer meld holds a shortest one."""
    if not kinds:
        return chosen
    if not within(hand, kinds, options):
        return None
    for meld in _from(hand, kinds[0], kinds[0].shortest, options, chosen):
        if found := smallest(without(hand, meld.cards), kinds[1:], options, (*chosen, meld)):
            return found
    return None


def contracts(
    hand: Cards, kinds: tuple[Kind, ...], keep: int, options: Options, chosen: Melds = ()
) -> Iterator[Melds]:
    """Every way to lay exactly these kinds and still hold `keep` cards."""
    if not kinds:
        yield chosen
    elif len(kinds) == 1 or within(hand, kinds, options):
        room = len(hand) - keep - sum(kind.shortest for kind in kinds[1:])
        for meld in _from(hand, kinds[0], min(room, kinds[0].longest(options)), options, chosen):
            rest = without(hand, meld.cards)
            yield from contracts(rest, kinds[1:], keep, options, (*chosen, meld))


def further(hand: Cards, keep: int, options: Options, chosen: Melds = ()) -> Iterator[Melds]:
    """Every way to lay one meld or more and still hold `keep` cards."""
    for kind in (Kind.RUN, Kind.SET):
        if kind is Kind.RUN and chosen and chosen[-1].kind is Kind.SET:
            continue
        for meld in _from(
            hand, kind, min(len(hand) - keep, kind.longest(options)), options, chosen
        ):
            yield (*chosen, meld)
            yield from further(without(hand, meld.cards), keep, options, (*chosen, meld))
