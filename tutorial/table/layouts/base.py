"""What the layouts of every game share. `js/screen.d.ts` gives the shapes that they make."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engine import Move, Verdict
from engine.cards import SUITS, Card, Cards
from engine.facts import Detail, Fact, Facts, fact
from engine.views import SeatView
from engine.words import Voice
from tutorial.table.company import Company

Json = dict[str, object]
ViewT = TypeVar("ViewT", bound=SeatView)


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def seat_place(seat: int) -> str:
    return f"seat-{seat}"


def seat_name(seat: int, words: Voice, partner: int = 0) -> Fact:
    if seat == words.viewer:
        return fact("seat-you")
    if isinstance(words, Company):
        name = words.known_as(seat)
        return fact("seat-named-partner", name=name) if words.viewer == partner else name
    return fact("seat-partner" if words.viewer == partner else "seat-other", seat=seat)


def holder_place(view: SeatView, seat: int) -> str:
    return "hand" if seat == view.seat else seat_place(seat)


def flight(source: str, target: str, card: Card | None = None) -> Json:
    """A card gliding between two places of the table, face down unless it is named."""
    return {"from": source, "to": target, "card": str(card) if card else None}


class Column(NamedTuple):
    name: Fact
    place: int
    """In a game's `totals` and `sheet_entry`."""
    total: int


class Ending(NamedTuple):
    """How a hand came out, or the match if this hand ended it."""

    headline: Fact
    details: Facts = ()
    is_won: bool | None = None
    """By the view's own seat. None if nobody won."""


class Layout(ABC, Generic[ViewT]):
    places: tuple[str, ...]
    """The parts of the table that a lesson can point at."""
    explained: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The rules that a tap on a part of the table opens."""
    taught_by: ClassVar[Mapping[str, str]] = {}
    """The parts of the table that stay out of sight until a rule is taught."""
    routine: ClassVar[tuple[str, ...]] = ()
    """The messages that a lesson leaves out of a whole hand."""
    simpler: ClassVar[Mapping[str, Fact]] = {}
    """What a refusal says in place of a rule that has not been taught."""
    outcomes: ClassVar[tuple[str, ...]] = ()
    """Those that tell what anyone at the table would have seen, and so are kept in a test."""
    turns_to_the_mover: bool
    """Whether a seat's moves need its cards to be the hand at the bottom."""
    emblem: str
    """The cards that stand for the game."""

    def reminders(self, view: ViewT) -> Facts:
        """What a player would remember, and someone who is shown the position would not know."""
        return ()

    @abstractmethod
    def felt(self, view: ViewT, words: Voice, swept: bool) -> Json:
        """Everything but the hand. `swept` clears away what is finished with."""

    @abstractmethod
    def flights(self, before: ViewT, move: Move, after: ViewT) -> list[Json]: ...

    @abstractmethod
    def label(self, view: ViewT, move: Move) -> Fact:
        """A move as its button says it."""

    @abstractmethod
    def buttons(self, view: ViewT) -> list[Move]:
        """The legal moves that need no card from the hand."""

    @abstractmethod
    def card_moves(self, view: ViewT, card: Card) -> list[Move]:
        """What can be tried with one card, legal or not; the plainest first."""

    @abstractmethod
    def place_moves(self, view: ViewT) -> dict[str, Move]:
        """What a tap on a part of the table tries while no card is picked."""

    @abstractmethod
    def worth(self, view: ViewT, card: Card) -> Fact: ...

    @abstractmethod
    def rank_order(self, view: ViewT, card: Card) -> int: ...

    @abstractmethod
    def columns(self, view: ViewT, words: Voice) -> list[Column]:
        """The score sheet's, the viewer's own first."""

    @abstractmethod
    def ending(self, view: ViewT) -> Ending | None:
        """None while the hand goes on."""

    @abstractmethod
    def figures(self, view: ViewT, words: Voice) -> list[tuple[Fact, Detail]]:
        """What sets a finished hand beside the same deal at another table."""

    @abstractmethod
    def with_hands_shut(self, view: ViewT) -> ViewT:
        """Without the other seats' cards that the end of a hand shows."""

    def sheet_notes(self, view: ViewT) -> Facts:
        """What a reader needs in order to add up the score sheet."""
        return ()

    def figure(self, score: int) -> Detail:
        """A number on the score sheet."""
        return score

    def last_trick(self, view: ViewT, words: Voice) -> list[tuple[Card, Fact, bool]]:
        """Each card, who played it, and whether it took the trick."""
        return []

    def target(self, move: Move) -> str | None:
        """The part of the table that can be tapped to make a move with the picked card."""
        return None

    def marks(self, before: ViewT, move: Move, after: ViewT) -> list[tuple[Card, Fact]]:
        """Labels for cards that the move has just brought into the hand."""
        return []

    def weigh(self, view: ViewT, group: Cards) -> tuple[Verdict, Cards] | None:
        """What the engine makes of cards that the player put together, and their best order."""
        return None

    def may_lay(self, view: ViewT) -> bool:
        """Whether this is the point in a turn at which melds can be tried."""
        return False

    def lay(self, view: ViewT, groups: list[Cards]) -> Move | None:
        return None

    def usual_order(self, view: ViewT) -> str:
        """How the hand is sorted until the player chooses."""
        return "suit"

    def by_rank(self, view: ViewT, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(sorted(cards, key=_suit_order), key=lambda c: self.rank_order(view, c)))

    def by_suit(self, view: ViewT, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(self.by_rank(view, cards), key=_suit_order))

    def hand(self, view: ViewT) -> Json:
        return {
            "suit": codes(self.by_suit(view, view.hand)),
            "rank": codes(self.by_rank(view, view.hand)),
            "usual": self.usual_order(view),
        }


def _suit_order(card: Card) -> int:
    return SUITS.index(card.suit) if card.suit else len(SUITS)
