"""From a file of demonstrations to demonstrations, with every defect listed at once."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from engine import Game, Move
from engine.facts import fact
from engine.fields import Fields
from engine.scenario import MOST_MOVES, replay
from lessons.demos.model import Demo, Stop, stops_between
from lessons.reading import (
    MOST_SCRIPT_MOVES,
    BadLesson,
    has_key,
    must_be_sound,
    opened,
    read_look,
    read_rule,
    read_scenario,
    read_sections,
    read_text_key,
)


def holds_demos(data: Mapping[str, object]) -> bool:
    return has_key(data, "demo")


def demos_from(data: Mapping[str, object]) -> list[Demo]:
    """Raises `engine.BadFile`."""
    kind, fields = opened(data)
    found = [_demo(kind, section) for section in read_sections(fields, "demo")]
    if not found and not fields.defects:
        fields.complain("demo", fact("field-needs-list"))
    must_be_sound(fields)
    return found


def _demo(kind: type[Game], fields: Fields) -> Demo:
    rule = fields.one("rule", partial(read_rule, kind, fields)) if fields.get("rule") else ""
    start = read_scenario(kind, fields.section("scenario"))
    stops = [Stop(start, read_text_key(fields, "say"), look=read_look(fields))]
    for step in read_sections(fields, "step"):
        stops += _step(kind, step, stops[-1].game)
        if len(stops) > MOST_MOVES:
            raise BadLesson([fact("file-too-many-moves", found=len(stops), most=MOST_MOVES)])
    seat = fields.number("seat", 0, 1, start.players)
    demo = Demo(rule or "", read_text_key(fields, "title"), tuple(stops), seat)
    fields.refuse_unknown()
    return demo


def _step(kind: type[Game], fields: Fields, game: Game) -> list[Stop]:
    """Its note goes with its last move."""
    moves = fields.each("moves", kind.read_move, MOST_SCRIPT_MOVES)
    tried = fields.one("try", kind.read_move) if fields.get("try") else None
    say, look = read_text_key(fields, "say"), read_look(fields)
    fields.refuse_unknown()
    if tried and not fields.defects and not 1 <= tried.seat <= game.players:
        fields.complain("try", fact("no-such-seat", seat=tried.seat, players=game.players))
    if fields.defects:
        return []  # The position may be unsound.
    played = replay(game, moves)
    if refused := played.refused:
        fields.complain("moves", refused.verdict.facts[0], refused.index)
    stops = list(stops_between(game, played.game))
    if tried and not refused:
        asked = _tried_at(played.game, tried)
        if asked.check(tried):
            fields.complain("try", fact("demo-try-is-legal", move=str(tried)))
        stops += [*stops_between(played.game, asked), Stop(asked, tried=tried)]
    *earlier, last = stops or [Stop(game)]
    return [*earlier, replace(last, say=say, look=look)]


def _tried_at(game: Game, move: Move) -> Game:
    """Passes are implied, unless they would excuse a call made before its turn."""
    asked = game.passed_up_to(move)
    return game if move.verb in game.offers and asked.check(move) else asked
