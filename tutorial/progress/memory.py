"""How well something is remembered, by the FSRS model. Times are milliseconds since 1970."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

Try = tuple[int, bool]
"""When, and whether it was right."""

# A miss comes back within the same sitting. A right answer goes straight to days.
_SOON = (timedelta(minutes=1),)
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)


class Memory(NamedTuple):
    """What a run of tries comes to."""

    missed_at: int = -1
    stability: float = 0
    """In days; 0 before any try."""
    at: int = -1
    difficulty: float = 0

    def merged(self, other: "Memory") -> "Memory":
        """The one that lasts longer, unless the other knows of a miss since."""
        weaker, stronger = sorted((self, other), key=lambda memory: (memory.stability, memory))
        return weaker if weaker.missed_at > stronger.at else stronger

    def after(self, tries: Iterable[Try]) -> "Memory":
        memory = self
        for at, right in tries:
            card = memory._reviewed(at, right)
            missed_at = memory.missed_at if right else at
            memory = Memory(missed_at, card.stability or 0, at, card.difficulty or 0)
        return memory

    def due_after(self, at: int, right: bool) -> int:
        return int(self._reviewed(at, right).due.timestamp() * 1000)

    def _reviewed(self, at: int, right: bool) -> Card:
        card = Card(card_id=0)
        if self.stability:
            state = State.Relearning if self.missed_at == self.at else State.Review
            step = 0 if state is State.Relearning else None
            last = _moment(self.at)
            card = Card(0, state, step, self.stability, self.difficulty, last_review=last)
        return _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, _moment(at))[0]


def _moment(at: int) -> datetime:
    return datetime.fromtimestamp(at / 1000, UTC)
