"""Where the projector stands, as a word for the address. A reload must open no hidden hand."""

import json
from dataclasses import replace
from typing import Any

from engine.notation import read_number
from engine.text_files import read_json
from tutorial.packing import pack, unpack
from tutorial.teaching.comparing import other_rules
from tutorial.teaching.projection import ALL, NONE, Projection, Switch
from tutorial.teaching.walk import Walk


def bookmark_of(shown: Projection, opening: Projection) -> str:
    """The step of the main line, then whatever else has changed. That may name the trump, and
    the class can see the address, so it is packed.
    """
    usual, step = _details(opening), shown.walk.main_line().at
    if changed := {key: value for key, value in _details(shown).items() if value != usual[key]}:
        return f"{step}.{pack(json.dumps(changed, separators=(',', ':')))}"
    return "" if step == opening.walk.at else str(step)


def _details(shown: Projection) -> dict[str, object]:
    walk = shown.walk
    forked_at = len(walk.main[walk.fork].game.moves)
    return {
        "sight": shown.sight,
        "seat": shown.seat,
        "switches": sorted(shown.switches),
        "held": shown.is_held_back,
        "tried": str(shown.tried or ""),
        "compared": str(shown.other_rule or ""),
        "branch": [str(m) for m in walk.branch[-1].game.moves[forked_at:]] if walk.branch else [],
        "stops": [len(stop.game.moves) for stop in walk.branch],
        "made": len(walk.stop.game.moves) if walk.branch else 0,
    }


def at_bookmark(opening: Projection, bookmark: str) -> Projection:
    step, _, packed = bookmark.partition(".")
    if (at := read_number(step)) is None:
        return opening
    shown = replace(opening, walk=Walk(opening.walk.main).step(at))
    if not packed or opening.locked:
        return shown
    try:
        return _with_details(shown, _details(shown) | read_json(unpack(packed)))
    except (ArithmeticError, TypeError, ValueError):
        return replace(shown, sight=NONE)


def _with_details(shown: Projection, details: dict[str, Any]) -> Projection:
    walk, game = shown.walk, shown.walk.stop.game
    if details["branch"]:
        for move in details["branch"]:
            game = game.play(str(move))
            if len(game.moves) in details["stops"]:
                walk = walk.on_to(game)
        while walk.at > walk.fork + 1 and len(walk.stop.game.moves) > details["made"]:
            walk = walk.step(-1)
    seats, game = list(range(game.players + 1)), walk.stop.game
    tried = game.read_move(str(details["tried"])) if details["tried"] else None
    sights = [ALL, *seats]
    return replace(
        shown,
        walk=walk,
        sight=sights[sights.index(details["sight"])],
        seat=seats.index(details["seat"]),
        switches=frozenset(map(Switch, details["switches"])),
        revealed=not details["held"],
        tried=tried if tried and tried.seat in seats[1:] and not game.check(tried) else None,
        other_rule=next((r for r in other_rules(game) if str(r) == details["compared"]), None),
    )
