"""Setting a deal or an ending of Twenty-Nine."""

from dataclasses import replace

from engine import Game
from engine.cards import Cards
from engine.facts import Detail, Fact, Who, fact
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, PACK, strongest_first, total_points
from engine.twenty_nine.pairs import dealt_pair, target
from engine.twenty_nine.scoring import SET, standing
from engine.twenty_nine.setups.histories import Ending
from engine.twenty_nine.setups.positions import ending_of, fresh_deal, reach
from engine.twenty_nine.state import Stage, State
from engine.twenty_nine.teams import PLAYERS, SEATS, side
from engine.twenty_nine.trumps import trump_choices, trump_key, trump_name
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

_START = Setting(
    "start",
    fact("edit-start"),
    {"deal": fact("edit-start-deal"), "ending": fact("edit-start-ending")},
    "deal",
)
_SHOWN: dict[str, Detail] = no_or_yes() | {"asked": fact("edit-just-asked")}
_BIDS = range(min(Options.choices()["min_bid"]), max(Options.choices()["max_bid"]) + 1)
_POINTS = {"any": fact("edit-any"), **numbered(range(total_points(PACK) + 1))}
_OF_AN_ENDING = [
    Setting("size", fact("edit-size"), numbered(range(1, HAND_SIZE + 1)), "3"),
    Setting("bid", fact("referee-bid"), numbered(_BIDS), str(Options().min_bid)),
    Setting("bidder", fact("edit-bidder"), numbered(SEATS), "1"),
    Setting("leader", fact("edit-leader"), numbered(SEATS), "1"),
    Setting("doubled", fact("referee-double"), no_or_yes(), "no"),
    Setting("points", fact("edit-points"), _POINTS, "any"),
]


class TwentyNineEditor(Editor):
    kind = TwentyNine

    @property
    def _is_ending(self) -> bool:
        return self.value(_START) == "ending"

    def pack(self) -> Cards:
        return strongest_first(PACK)

    def places(self) -> list[Place]:
        seats = [Place(f"seat-{seat}", fact("edit-seat", seat=Who(seat))) for seat in SEATS]
        if not self._is_ending:
            return seats
        return [*seats, Place("trick", fact("edit-trick", seat=Who(int(self.values()["leader"]))))]

    def settings(self) -> list[Setting]:
        dealer = Setting("dealer", fact("edit-dealer"), numbered(SEATS), str(PLAYERS))
        if not self._is_ending:
            return [_START, dealer]
        trumps = {
            key: trump_name(*way) for key, way in trump_choices(self.options(Options)).items()
        }
        asked = [Setting("trump", fact("referee-trump"), trumps, "H")]
        if not self.options(Options).open_trump:
            asked.append(Setting("shown", fact("edit-shown"), _SHOWN, "no"))
        return [_START, *_OF_AN_ENDING[:4], *asked, *_OF_AN_ENDING[4:]]

    def scores(self) -> list[Setting]:
        pips = {str(count): standing(count) for count in range(1 - SET, SET)}
        return [Setting(f"sixes-{n}", fact("edit-team", team=side(n)), pips, "0") for n in (1, 2)]

    def _built(self) -> Outcome:
        chosen, options, seed = self.values(), self.options(Options), self.sketch.seed
        hands = tuple(self.cards(f"seat-{seat}") for seat in SEATS)
        sixes = (int(chosen["sixes-1"]), int(chosen["sixes-2"]))
        if not self._is_ending:
            game = fresh_deal(hands, int(chosen["dealer"]), sixes, options, seed)
            return Outcome(game, (fact("edit-first-four"),))
        trump, reverse = trump_choices(options)[chosen["trump"]]
        ending = Ending(
            hands=hands,
            size=int(chosen["size"]),
            leader=int(chosen["leader"]),
            trick=self.cards("trick"),
            bidder=int(chosen["bidder"]),
            bid=int(chosen["bid"]),
            doubled=chosen["doubled"] == "yes",
            trump=trump,
            reverse=reverse,
            shown=chosen.get("shown", "no") != "no",
            just_asked=chosen.get("shown") == "asked",
            points=None if chosen["points"] == "any" else int(chosen["points"]),
            sixes=sixes,
            options=options,
            seed=seed,
        )
        game = reach(ending)
        return Outcome(game, _so_far(game.state))

    def lying(self, position: Game) -> dict[str, Cards]:
        return {f"seat-{seat}": hand for seat, hand in enumerate(position.hands, 1)}

    @classmethod
    def sketch_of(cls, position: Game) -> Sketch:
        state: State = position.state
        table = state.table
        settings = option_settings(table.options) | {"dealer": str(table.dealer)}
        settings |= {f"sixes-{team}": str(count) for team, count in enumerate(table.sixes, 1)}
        if table.stage is not Stage.PLAY or table.single:
            return Sketch({f"seat-{n}": hand for n, hand in enumerate(state.dealt, 1)}, settings)
        ending = ending_of(state)
        numbers = ("size", "leader", "bidder", "bid", "points")
        settings |= {name: str(getattr(ending, name)) for name in numbers}
        settings |= {
            "start": "ending",
            "trump": trump_key(ending.trump, ending.reverse),
            "doubled": "yes" if ending.doubled else "no",
            "shown": "asked" if ending.just_asked else "yes" if ending.shown else "no",
        }
        hands = {f"seat-{n}": strongest_first(hand) for n, hand in enumerate(ending.hands, 1)}
        return Sketch(hands | {"trick": ending.trick}, settings)


def _so_far(state: State) -> tuple[Fact, ...]:
    table = state.table
    ours, theirs = table.points
    taken = fact("edit-taken", first=side(1), ours=ours, second=side(2), theirs=theirs)
    if not (holder := table.pair or dealt_pair(state)):
        return (taken,)
    return taken, fact("edit-pair", seat=Who(holder), target=target(replace(table, pair=holder)))
