"""Setting a position of Continental."""

import re

from engine import Game
from engine.cards import Cards
from engine.continental.contracts import CONTRACTS
from engine.continental.game import Continental
from engine.continental.melds import Kind, Meld
from engine.continental.options import FEWEST_PLAYERS, MOST_PLAYERS, USUAL_PLAYERS, Options
from engine.continental.pack import pack
from engine.continental.setups.positions import Arrangement, arrange, oddities
from engine.continental.state import Stage, State
from engine.facts import Who, fact
from tutorial.teaching.editors.base import (
    Editor,
    Outcome,
    Place,
    Setting,
    no_or_yes,
    numbered,
    option_settings,
)
from tutorial.teaching.editors.sketch import Sketch

_PLAYERS = Setting(
    "players",
    fact("edit-players"),
    numbered(range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
    str(USUAL_PLAYERS),
)
_MELD = re.compile(r"(set|run)-([1-9])-([0-9]{1,4})")
"""A meld's place is named by its kind, its owner and its number."""
_TOTALS = range(-999, 10_000)
_STOCK_KEPT = 3


class ContinentalEditor(Editor):
    kind = Continental

    @property
    def _seats(self) -> range:
        return range(1, int(self.value(_PLAYERS)) + 1)

    def _melds(self) -> list[tuple[int, int, Meld]]:
        """Each with its number and owner."""
        named = ((_MELD.fullmatch(place), cards) for place, cards in self.sketch.cards.items())
        return sorted(
            (int(name[3]), int(name[2]), Meld(Kind(name[1]), cards))
            for name, cards in named
            if name and cards and int(name[2]) in self._seats
        )

    def pack(self) -> Cards:
        return pack(self.options(Options))

    def places(self) -> list[Place]:
        melds, places = self._melds(), []
        fresh = max((number for number, _, _ in melds), default=0) + 1
        for seat in self._seats:
            hand = f"seat-{seat}"
            places.append(Place(hand, fact("edit-seat", seat=Who(seat))))
            places += [
                Place(f"{m.kind}-{seat}-{n}", fact("edit-meld", seat=Who(seat), kind=m.kind.noun))
                for n, owner, m in melds
                if owner == seat
            ]
            places += [
                Place(f"{kind}-{seat}-{fresh}", fact("edit-new-meld", kind=kind.noun), hand)
                for kind in Kind
            ]
        return [*places, Place("pile", fact("edit-pile")), Place("stock", fact("edit-stock"))]

    def settings(self) -> list[Setting]:
        rounds = {
            str(n): fact("edit-round-of", round=n, needs=c.parts) for n, c in CONTRACTS.items()
        }
        return [
            _PLAYERS,
            Setting("round", fact("referee-round"), rounds, "1"),
            Setting("turn", fact("edit-turn"), numbered(self._seats), "1"),
            Setting("has_card", fact("edit-has-card"), no_or_yes(), "no"),
            Setting("fill", fact("edit-fill"), no_or_yes(), "yes"),
        ]

    def scores(self) -> list[Setting]:
        return [
            Setting(f"total-{seat}", fact("edit-seat", seat=Who(seat)), _TOTALS, "0")
            for seat in self._seats
        ]

    def _built(self) -> Outcome:
        chosen = self.values()
        wanted = Arrangement(
            hands=tuple(self.cards(f"seat-{seat}") for seat in self._seats),
            fill=chosen["fill"] == "yes",
            round=int(chosen["round"]),
            turn=int(chosen["turn"]),
            has_card=chosen["has_card"] == "yes",
            melds=tuple((owner, meld) for _, owner, meld in self._melds()),
            pile=self.cards("pile"),
            stock=self.cards("stock"),
            totals=tuple(int(chosen[f"total-{seat}"]) for seat in self._seats),
            options=self.options(Options),
            seed=self.sketch.seed,
        )
        return Outcome(arrange(wanted), tuple(oddities(wanted)))

    def lying(self, position: Game) -> dict[str, Cards]:
        state: State = position.state
        hands = {f"seat-{seat}": hand for seat, hand in enumerate(state.hands, 1)}
        return hands | {"pile": state.table.pile, "stock": state.stock[:1]}

    @classmethod
    def sketch_of(cls, position: Game) -> Sketch:
        state: State = (position.history()[0] if position.result else position).state
        table = state.table
        cards = {f"seat-{seat}": hand for seat, hand in enumerate(state.hands, 1)}
        for number, (owner, meld) in enumerate(zip(table.owners, table.melds, strict=True), 1):
            cards[f"{meld.kind}-{owner}-{number}"] = meld.cards
        settings = option_settings(table.options) | {
            "players": str(table.players),
            "round": str(table.round),
            "turn": str(table.turn),
            "has_card": "yes" if table.stage is Stage.PLAY else "no",
            "fill": "no",
        }
        settings |= {f"total-{seat}": str(total) for seat, total in enumerate(table.totals, 1)}
        return Sketch(cards | {"pile": table.pile, "stock": state.stock[:_STOCK_KEPT]}, settings)
