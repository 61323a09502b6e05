"""Questions that can be asked in any game: about reading cards, and about moves."""

from collections.abc import Mapping
from functools import partial

from engine.cards import DECK, JOKER, RANKS, SUITS, Card, Suit, of_suit
from engine.facts import Fact, fact
from engine.fields import Fields
from engine.game import Game
from engine.house_rules import HouseRules
from engine.questions import Asker, Question, Reader, cards_from, pick, yes_or_no
from engine.verdicts import BadFile
from engine.views import SeatView

_ANY_CARD = (*DECK, JOKER)
_RED = (Suit.HEARTS, Suit.DIAMONDS)


def card_name(card: Card) -> Fact:
    return fact("card-of-suit", rank=card.rank, suit=card.suit) if card.suit else fact("joker")


def _suit(fields: Fields, options: HouseRules) -> Question:
    cards, suit = cards_from(fields, "cards", _ANY_CARD), fields.choice("suit", SUITS[0], SUITS)
    found = of_suit(cards, suit)
    reason = fact("q-suit-why", cards=found, suit=suit, symbol=suit.symbol)
    return pick(fact("q-suit", suit=suit), cards, found, reasons=(reason,))


def _red(fields: Fields, options: HouseRules) -> Question:
    cards = cards_from(fields, "cards", _ANY_CARD)
    found = tuple(card for card in cards if card.suit in _RED)
    return pick(fact("q-red"), cards, found, reasons=(fact("q-red-why", cards=found),))


def _rank(fields: Fields, options: HouseRules) -> Question:
    cards, ranks = cards_from(fields, "cards", _ANY_CARD), {rank.code: rank for rank in RANKS}
    rank = ranks[fields.choice("rank", "A", ranks)]
    found = tuple(card for card in cards if card.rank is rank)
    reason = fact("q-rank-why", cards=found, rank=rank, code=rank.code)
    return pick(fact("q-rank", rank=rank), cards, found, reasons=(reason,))


def _find(fields: Fields, options: HouseRules) -> Question:
    cards = cards_from(fields, "cards", _ANY_CARD)
    (card,) = cards_from(fields, "card", cards, most=1)
    reason = fact("card-is", card=card, name=card_name(card))
    return pick(fact("q-find", name=card_name(card)), cards, [card], reasons=(reason,))


def _allowed(kind: type[Game], fields: Fields, options: HouseRules) -> Asker:
    move = fields.one("move", kind.read_move) or kind.read_move("1 pass")

    def ask(view: SeatView) -> Question:
        # The question is put to the learner, whichever seat the file names.
        own = move.by(view.seat)
        verdict, rules = view.verdict(own), view.house_rules
        return yes_or_no(
            fact("q-allowed"),
            verdict.legal,
            reasons=verdict.facts,
            givens=rules.described(*rules.by_verb[own.verb]) if own.verb in rules.by_verb else (),
            on_table=True,
            move=own,
        )

    return ask


def questions_of(kind: type[Game]) -> Mapping[str, Reader]:
    shared: dict[str, Reader] = {"suit": _suit, "red": _red, "rank": _rank, "find": _find}
    return shared | {"allowed": partial(_allowed, kind)} | dict(kind.questions)


def read_question(kind: type[Game], fields: Fields) -> Asker:
    """Sound only if `fields` noted no defect."""
    asked = _read(kind, fields)
    return (lambda view: asked) if isinstance(asked, Question) else asked


def ask(kind: type[Game], **keys: object) -> Question:
    """A question that needs no table. Raises `BadFile`."""
    fields = Fields(keys)
    asked = _read(kind, fields)
    if fields.defects or not isinstance(asked, Question):
        raise BadFile(fields.defects or [fact("q-needs-table")])
    return asked


def _read(kind: type[Game], fields: Fields) -> Question | Asker:
    readers = questions_of(kind)
    if fields.get("question") is None:
        fields.complain("question", fact("field-needs-choice", text="", choices=tuple(readers)))
    if not (name := fields.choice("question", "", readers)):
        return _red(Fields({}), kind.house_rules())
    asked = readers[name](fields, kind.house_rules.read_nested(fields))
    fields.refuse_unknown()
    return asked
