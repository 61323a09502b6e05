"""A position of which only some cards are placed: its defects, or else a game that stands so."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from engine.cards import Cards, without
from engine.continental.contracts import CONTRACTS, Contract, cards_dealt
from engine.continental.dealing import too_many
from engine.continental.game import Continental
from engine.continental.melds import Meld, arranged, flaw
from engine.continental.moves import Take
from engine.continental.options import Options
from engine.continental.pack import pack
from engine.continental.rule_ids import Rule
from engine.continental.state import Habits, State, Table
from engine.facts import Fact, Who, fact
from engine.seats import seats_from, with_nth
from engine.shuffling import shuffled
from engine.surplus import surplus
from engine.verdicts import BadFile


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrangement:
    hands: tuple[Cards, ...]
    fill: bool
    """Whether a hand that has some cards is filled. An empty one always is."""
    round: int
    turn: int
    has_card: bool
    """Whether the turn's player already has this turn's card, the last of their hand."""
    melds: tuple[tuple[int, Meld], ...]
    pile: Cards
    stock: Cards
    totals: tuple[int, ...]
    options: Options
    seed: int

    def laid_by(self, seat: int) -> list[Meld]:
        return [meld for owner, meld in self.melds if owner == seat]

    def missing(self, seat: int) -> int:
        hand = self.hands[seat - 1]
        if hand and not self.fill:
            return 0
        kept = cards_dealt(self.round) - sum(len(meld.cards) for meld in self.laid_by(seat))
        return max(0, max(1, kept) + (self.has_card and seat == self.turn) - len(hand))


def arrange(wanted: Arrangement) -> Continental:
    """Raises `BadFile` with every defect."""
    cards, turn = pack(wanted.options), wanted.turn
    parts = (*wanted.hands, wanted.pile, wanted.stock, *(meld.cards for _, meld in wanted.melds))
    placed = [card for part in parts for card in part]
    spare = shuffled(without(cards, placed), wanted.seed, "deal")
    missing = [wanted.missing(seat) for seat in range(1, len(wanted.hands) + 1)]
    defects = [*surplus(cards, placed), *_meld_defects(wanted)]
    defects += filter(None, [too_many(len(wanted.hands), wanted.options)])
    if sum(missing) + (not wanted.pile) > len(spare):
        defects.append(fact("arranged-pack-used-up", Rule.PACK))
    if wanted.has_card and len(wanted.hands[turn - 1]) + missing[turn - 1] < 2:
        defects.append(fact("arranged-one-card", Rule.TURN, seat=Who(turn)))
    if defects:
        raise BadFile(defects)
    rest = iter(spare)
    hands = tuple((*h, *islice(rest, n)) for h, n in zip(wanted.hands, missing, strict=True))
    pile = wanted.pile or (next(rest),)
    if wanted.has_card:
        *kept, taken = hands[turn - 1]
        hands, pile = with_nth(hands, turn, tuple(kept)), (*pile, taken)
    game = Continental(State(_table(wanted, pile), wanted.seed, hands, (*wanted.stock, *rest)))
    return game.play(Take(turn)) if wanted.has_card else game


def oddities(wanted: Arrangement) -> Iterator[Fact]:
    """What no real round would show, though it can be played and may keep an example small."""
    contract = CONTRACTS[wanted.round]
    for seat in range(1, len(wanted.hands) + 1):
        if (laid := wanted.laid_by(seat)) and (lacks := contract.beyond(Contract.of(laid)).parts):
            yield fact("arranged-part-contract", Rule.CONTRACT, seat=Who(seat), lacks=lacks)


def _meld_defects(wanted: Arrangement) -> Iterator[Fact]:
    for owner, meld in wanted.melds:
        if wrong := flaw(meld, wanted.options):
            yield fact("arranged-at-seat", *wrong.rules, seat=Who(owner), defect=wrong)


def _table(wanted: Arrangement, pile: Cards) -> Table:
    players, turn = len(wanted.hands), wanted.turn
    return Table(
        wanted.options,
        wanted.round,
        dealer=seats_from(turn, players)[-1],
        totals=wanted.totals,
        turn=turn,
        to_move=turn,
        pile=pile,
        melds=tuple(arranged(meld) for _, meld in wanted.melds),
        owners=tuple(owner for owner, _ in wanted.melds),
        habits=(Habits(),) * players,
    )
