"""A lesson's script: its main line, and whether a learner's own line can stand in for it."""

from collections.abc import Iterable, Sequence

from engine import Game, IllegalMove, Move
from engine.cards import Card
from engine.history import since
from engine.scenario import replay
from lessons.model import Step


def up_to_learner(game: Game, script: Sequence[Move], seat: int) -> tuple[Game, tuple[Move, ...]]:
    """Play the others' moves. What is left of the script then begins with the learner's."""
    ahead = next((place for place, move in enumerate(script) if move.seat == seat), len(script))
    game, rest = replay(game, script[:ahead]).whole(), tuple(script[ahead:])
    return (game.passed_up_to(rest[0]) if rest else game), rest


def after_the_goal(step: Step, opening: Game) -> tuple[Move, ...] | None:
    """What is left of the script once it has met the goal; None if it does not meet it."""
    start, rest = up_to_learner(opening, step.script, step.seat)
    game = start
    for made, move in enumerate(rest, 1):
        game = replay(game, [move]).whole()
        if step.goal and (met := step.goal(start, game, step.seat)) is not None:
            return rest[made:] if met else None
    return None


def seen_cards(positions: Iterable[Game], seat: int) -> set[Card]:
    return {card for game in positions for card in game.view(seat).visible_cards}


def tells_the_same_story(steps: Sequence[Step], main: Game, own: Game) -> bool:
    """Whether the steps that carry on from `main` would be just as true of `own`."""
    for step in steps:
        if step.scenario:
            break
        try:
            main_end, own_end = (replay(game, step.script).whole() for game in (main, own))
            if step.goal and after_the_goal(step, own) is None:
                return False
        except IllegalMove:
            return False
        if _story(step, main, main_end) != _story(step, own, own_end):
            return False
        main, own = main_end, own_end
    return True


def _story(step: Step, opening: Game, end: Game) -> tuple[object, ...]:
    positions = since(opening, end)
    named = {card for _, text in step.texts() for card in text.every_card}
    events = [event.message for game in positions for event in game.events(step.seat)]
    answers = step.ask(end.view(step.seat)).right if step.ask else ()
    return (
        events,
        answers,
        {*named, *step.hint_cards} & seen_cards([opening, *positions], step.seat),
    )
