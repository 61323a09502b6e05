"""How strong, how quick and how honest Twenty-Nine's computer players are."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

import engine
from benchmarks.duels import RANDOM, interval, milliseconds, play_out, share, times
from benchmarks.release import Release
from engine.twenty_nine.goals import points_to_make
from engine.twenty_nine.moves import Bid
from engine.twenty_nine.state import Outcome
from engine.twenty_nine.teams import team_of

Forecast = tuple[float, bool]


def deal(seed: int, preset: str = "default") -> engine.Game:
    return engine.new_game("twenty-nine", seed, dealer=seed % 4 + 1, options={"preset": preset})


def deals(first: int, count: int, preset: str) -> Iterator[tuple[int, engine.Game]]:
    return ((seed, deal(seed, preset)) for seed in range(first, first + count))


def lead(game: engine.Game) -> int:
    """The pips that team 1 gained on team 2."""
    ours, theirs = game.state.table.result.change
    return ours - theirs


def gain(
    game: engine.Game, one: str, other: str, seed: int, release: Release | None = None
) -> float:
    """One level's pips a hand over another, on a deal played from both sides."""
    first, second = (
        play_out(game, pair * 2, seed, release) for pair in ([one, other], [other, one])
    )
    return (lead(first) - lead(second)) / 2


def duel(one: str, other: str, games: Iterator[tuple[int, engine.Game]]) -> str:
    gains = [gain(game, one, other, seed) for seed, game in games]
    return (
        f"{one} v {other}: {interval(gains)} pips a hand,"
        f" ahead in {share([gain > 0 for gain in gains if gain])} untied pairs"
    )


def forecasts(game: engine.Game, seed: int) -> list[Forecast]:
    """The chart that the bidder saw before the winning bid, from that bid up, and what happened."""
    table = game.state.table
    before = [now.previous for now in game.history() if isinstance(now.last_move, Bid)][-1]
    chances = engine.advise(before.view(table.bidder), seed).chances
    taken = table.points[team_of(table.bidder) - 1]
    return [
        (chance, taken >= points_to_make(replace(table, bids=((table.bidder, bid),)), table.pair))
        for bid, chance in chances
        if bid >= table.bid
    ]


def calibration(title: str, made: Sequence[Forecast]) -> str:
    ranked, lines = sorted(made, key=lambda forecast: forecast[0]), [f"  {title}"]
    for fifth in range(5):
        part = ranked[fifth * len(ranked) // 5 : (fifth + 1) * len(ranked) // 5]
        said, happened = zip(*part, strict=True)
        lines.append(f"    said {fmean(said):.1%}, happened {share(happened)}")
    return "\n".join(lines)


def contracts(level: str, games: Iterator[tuple[int, engine.Game]]) -> str:
    """With one level in all four seats."""
    ended = [(seed, play_out(game, [level] * 4, seed)) for seed, game in games]
    scored = [
        (seed, game)
        for seed, game in ended
        if game.result.outcome is not Outcome.VOID and not game.state.table.single
    ]
    made = [game.result.outcome is Outcome.MADE for _, game in scored]
    charts = [forecasts(game, seed) for seed, game in scored]
    return "\n".join(
        [
            f"{level} against itself: makes {share(made)} contracts in {len(ended)} hands;"
            f" mean bid {fmean(game.state.table.bid for _, game in scored):.1f},"
            f" {fmean(bool(game.state.table.doubler) for _, game in scored):.0%} doubled",
            calibration("the winning bid", [chart[0] for chart in charts]),
            calibration("every bar", [bar for chart in charts for bar in chart]),
        ]
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=100_000, help="the first deal")
    parser.add_argument("--preset", default="default", choices=("default", "bangladesh"))
    parser.add_argument("--pairs", type=int, default=1000, help="for each duel without strong")
    parser.add_argument("--strong-pairs", type=int, default=300, help="for strong v club")
    parser.add_argument("--hands", type=int, default=1000, help="for each level against itself")
    asked = parser.parse_args()

    # Loading the compiled code is no part of a move.
    engine.choose(engine.new_game("twenty-nine").view(1), "strong")
    duels = [("beginner", RANDOM), ("club", "beginner"), ("club", RANDOM), ("strong", "club")]
    for one, other in duels:
        if pairs := asked.strong_pairs if one == "strong" else asked.pairs:
            print(duel(one, other, deals(asked.seed, pairs, asked.preset)), flush=True)
    for level in ("club", "strong") if asked.hands else ():
        print(contracts(level, deals(asked.seed, asked.hands, asked.preset)), flush=True)
    for level in ("club", "strong"):
        if milliseconds[level]:
            print(times(level))


if __name__ == "__main__":
    main()
