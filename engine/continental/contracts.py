"""What each of the seven rounds deals and demands."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.continental.melds import Kind, Meld
from engine.facts import Fact, fact


class Contract(NamedTuple):
    sets: int
    runs: int

    @classmethod
    def of(cls, melds: Iterable[Meld]) -> "Contract":
        kinds = [meld.kind for meld in melds]
        return cls(kinds.count(Kind.SET), kinds.count(Kind.RUN))

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return (Kind.RUN,) * self.runs + (Kind.SET,) * self.sets

    def beyond(self, other: "Contract") -> "Contract":
        return Contract(max(0, self.sets - other.sets), max(0, self.runs - other.runs))

    @property
    def parts(self) -> tuple[Fact, ...]:
        sets = (fact("c-sets", sets=self.sets),) if self.sets else ()
        return sets + ((fact("c-runs", runs=self.runs),) if self.runs else ())


CONTRACTS = {
    1: Contract(sets=2, runs=0),
    2: Contract(sets=1, runs=1),
    3: Contract(sets=0, runs=2),
    4: Contract(sets=3, runs=0),
    5: Contract(sets=2, runs=1),
    6: Contract(sets=1, runs=2),
    7: Contract(sets=0, runs=3),
}
LAST_ROUND = max(CONTRACTS)


def cards_dealt(round_number: int) -> int:
    return 6 + round_number
