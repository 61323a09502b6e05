"""The same cards, the same moves and the same refused tries under another house rule."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from engine import BadFile, Game, Move, Verdict, choose
from engine.facts import Fact, Facts, Who, fact
from engine.history import declined_an_offer
from engine.house_rules import option_fact
from engine.moves import Pass
from engine.scenario import replay, replay_data
from tutorial.table.layouts import LAYOUTS

Try = tuple[Game, Move]
"""A position, and a move that was refused there."""


class Comparison(NamedTuple):
    """Each side begins with its rule."""

    here: Facts
    there: Facts
    is_played_out: bool = False
    """Whether it rests on moves that the computer added."""
    tried_in: Game | None = None
    """The position of the refused move that it is about."""


def other_rules(game: Game) -> Iterator[tuple[str, Any]]:
    """Each option, with each value that it does not have at this table."""
    rules = game.view(1).house_rules
    for name, values in rules.choices().items():
        yield from ((name, value) for value in values if value != getattr(rules, name))


@lru_cache(maxsize=16)
def compared(
    game: Game, name: str, value: Any, tries: tuple[Try, ...] = (), own_try: Try | None = None
) -> Comparison:
    """The teacher's own try if there is one, or else the plainest difference in the whole line."""
    rules = game.view(1).house_rules
    keys = game.history()[0].scenario_keys() | {"game": game.name}
    try:
        start = replay_data(keys | {"options": rules.changed() | {name: value}}).game
    except BadFile as error:
        found = Comparison((fact("compare-dealt"),), (fact("compare-no-deal"), *error.defects))
    else:
        found = _of_a_try(start, *own_try)[0] if own_try else _plainest(start, game, tries)
    return found._replace(
        here=(option_fact(name, getattr(rules, name)), *found.here),
        there=(option_fact(name, value), *found.there),
    )


def _plainest(start: Game, game: Game, tries: tuple[Try, ...]) -> Comparison:
    """A move that changes sides, then a refusal that changes its reason, and last the score."""
    reworded = None
    for position, move in tries:
        found, verdict = _of_a_try(start, position, move)
        if verdict:
            return found
        if verdict is not None and _gist(verdict) != _gist(position.check(move)):
            reworded = reworded or found
    stopped = _replayed(start, game)
    return stopped if isinstance(stopped, Comparison) else reworded or _of_the_hand(start, game)


def _gist(verdict: Verdict) -> list[object]:
    """What it says, whichever rules it cites."""
    return [(reason.message, reason.details) for reason in verdict.facts]


def _judged(game: Game, move: Move, is_legal: bool) -> Fact:
    label = LAYOUTS[game.name].label(game.view(move.seat), move)
    message = "compare-allowed" if is_legal else "compare-refused"
    return fact(message, seat=Who(move.seat), move=label)


def _replayed(start: Game, game: Game) -> Game | Comparison:
    """Where a game's moves lead from another start, or the first that is refused there."""
    # Another rule may make other offers, so the passes on them are made afresh.
    later = (after for after in game.history() if not declined_an_offer(after))
    made = [(g.previous, g.last_move) for g in later if g.previous and g.last_move]
    played = replay(start, [move for _, move in made])
    if not (refused := played.refused):
        return played.game
    before, move = made[refused.index - 1]
    stops = fact("compare-stops", number=len(before.moves) + 1)
    return Comparison((_judged(before, move, True),), (stops, *refused.verdict.facts))


def _of_a_try(start: Game, game: Game, move: Move) -> tuple[Comparison, Verdict | None]:
    """With the other rule's verdict, unless the game does not get so far under it."""
    here = _judged(game, move, False), *game.check(move).facts
    other = _replayed(start, game)
    if isinstance(other, Comparison):
        return Comparison(here, other.there, tried_in=game), None
    verdict = _caught_up(other, game, move).check(move)
    there = _judged(game, move, verdict.legal), *verdict.facts
    return Comparison(here, there, tried_in=game), verdict


def _caught_up(other: Game, game: Game, tried: Move) -> Game:
    """`other`, after the passes that bring it to where the move was tried in `game`."""
    if other.on_offer == tried.verb and not declined_an_offer(game):
        return other
    asked = game.on_offer, game.to_move
    while other.on_offer and other.to_move and (other.on_offer, other.to_move) != asked:
        other = other.play(Pass(other.to_move))
    return other


def _of_the_hand(start: Game, shown: Game) -> Comparison:
    game = _played_out(shown)
    other = _replayed(start, game)
    if isinstance(other, Comparison):
        return other._replace(is_played_out=game is not shown)
    ended = _played_out(other)
    here, there = (end.result.lines if end.result else () for end in (game, ended))
    is_played_out = game is not shown or ended is not other
    if here == there:
        return Comparison((fact("compare-same"),), (fact("compare-same"),), is_played_out)
    return Comparison(_apart(here, there), _apart(there, here), is_played_out)


def _played_out(game: Game) -> Game:
    while game.to_move:
        game = game.play(choose(game.view(game.to_move), "club"))
    return game


def _apart(lines: Facts, others: Facts) -> Facts:
    """The lines that differ, and the last, which says where the score stands."""
    return (*(line for line in lines[:-1] if line not in others), *lines[-1:])
