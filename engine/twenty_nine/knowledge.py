"""What one seat knows of Twenty-Nine. The judge is given this and nothing else."""

from dataclasses import dataclass, field, replace
from typing import Self

from engine.cards import Card, Cards, Suit
from engine.facts import Facts, Row, fact
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import FIRST_DEAL, HAND_SIZE
from engine.twenty_nine.state import Table
from engine.twenty_nine.trumps import trump_name
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class Knowledge(SeatView):
    table: Table
    trump: Suit | None
    """The trump if this seat knows it, shown or not."""
    face_down: Card | None
    """The seventh card, in the bidder's view only."""
    reverse: bool = field(default=False, repr=False)
    """Whether this seat knows the trump to be in reverse."""

    @property
    def to_move(self) -> int | None:
        return self.table.to_move or None

    @property
    def all_cards(self) -> Cards:
        return (*self.hand, self.face_down) if self.face_down else self.hand

    @property
    def visible_cards(self) -> Cards:
        table = self.table
        opened = (card for hand in table.opened for card in hand)
        return (*self.all_cards, *(play.card for play in table.last_plays), *opened)

    def onlooker(self) -> Self:
        table = self.table
        return replace(self, hand=(), trump=table.trump, face_down=None, reverse=table.reverse)

    def hand_size(self, seat: int) -> int:
        """How many cards a seat is seen to hold."""
        table = self.table
        if not table.all_dealt:
            return FIRST_DEAL
        plays = [*table.trick, *(play for trick in table.tricks for play in trick.plays)]
        face_down = seat == table.bidder and table.by_seventh and table.trump_is_hidden
        return HAND_SIZE - face_down - sum(play.seat == seat for play in plays)

    @property
    def house_rules(self) -> Options:
        return self.table.options

    def on_the_table(self) -> Facts:
        table, facts = self.table, []
        if table.trump is not None:
            facts.append(fact("q-t-trump-shown", trump=trump_name(table.trump, table.reverse)))
        if table.trick:
            facts.append(
                fact("t-on-the-trick", cards=Row(tuple(play.card for play in table.trick)))
            )
        return tuple(facts)
