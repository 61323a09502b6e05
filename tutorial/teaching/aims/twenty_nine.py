"""Twenty-Nine: win the auction, the trick or the hand, or take so many points."""

from collections.abc import Iterator

from engine.facts import Fact, Who, fact
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.goals import most_within_reach, winning_the_hand
from engine.twenty_nine.state import Stage
from engine.twenty_nine.teams import team_of
from engine.twenty_nine.trumps import trump_name
from tutorial.teaching.aims.base import Aim, OwnAims

_CARDS_PROVED_QUICKLY = 5


class TwentyNineAims(OwnAims):
    def at(self, game: TwentyNine, seat: int) -> Iterator[Aim]:
        table = game.state.table
        if table.stage is Stage.AUCTION:
            yield Aim.plain("win-auction", fact("aim-win-auction"), provable=False)
            yield Aim("lowest-bid", fact("aim-lowest-bid"))
        if table.stage is not Stage.PLAY:
            return
        quick = len(game.hands[seat - 1]) <= _CARDS_PROVED_QUICKLY
        yield Aim.plain("win-trick", fact("prove-t-win-trick", points=0), provable=True)
        yield Aim.plain("win-hand", winning_the_hand(table, seat), provable=True, quick=quick)
        totals = range(most_within_reach(table, seat), table.points[team_of(seat) - 1], -1)
        if totals and not table.single:
            yield Aim(
                "take",
                fact("aim-take"),
                "take",
                lambda points: fact("prove-t-take", points=points),
                tuple(totals),
                provable=True,
                quick=quick,
            )
        yield Aim("playable", fact("aim-playable"))

    def background(self, game: TwentyNine) -> Iterator[Fact]:
        table = game.state.table
        if table.single:
            yield fact("summary-single", seat=Who(table.single))
            return
        if table.bid:
            yield fact("summary-bid", seat=Who(table.bidder), bid=table.bid)
        if table.stage is Stage.PLAY:
            if game.state.trump is not None and table.trump_is_hidden:
                trump = trump_name(game.state.trump, game.state.reverse)
                yield fact("summary-hidden-trump", trump=trump)
            team = team_of(table.to_move)
            yield fact("summary-points", ours=table.points[team - 1], theirs=table.points[2 - team])
