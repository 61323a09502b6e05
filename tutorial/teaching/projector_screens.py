"""A projection as the table shows it."""

from collections.abc import Iterable, Iterator, Sequence

from engine import Game, Unsolvable
from engine.cards import Card
from engine.facts import Facts, Who, cited, fact
from engine.history import declined_an_offer, since
from engine.house_rules import option_fact
from engine.rulebook import rule_fact
from engine.solving import card_values
from engine.words import LANGUAGES, Voice
from tutorial.table import blocks
from tutorial.table.layouts.base import Json, seat_place
from tutorial.table.positions import STEPPING_KEYS, deal_of, finished
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control
from tutorial.teaching.comparing import compared, other_rules
from tutorial.teaching.projection import ALL, NONE, Projection, Switch
from tutorial.voices import voice

_SWITCH_NAMES = {
    Switch.GUESS: fact("switch-guess"),
    Switch.BOTH: fact("switch-both"),
    Switch.VALUES: fact("switch-values"),
}
_KEYS = STEPPING_KEYS | {"m": "main", "c": "computer", "p": "all-pass"}


def projected(
    shown: Projection,
    seen: Game | None,
    lang: str,
    exits: Sequence[Control],
    asking: Iterable[Json],
) -> Json:
    """`asking` heads the menu."""
    walk = shown.walk
    game, words = walk.stop.game, voice(lang, shown.sight if shown.locked else None)
    paint = Painter(game, words, shown.bottom, shown.sight == ALL, bool(shown.sight))
    others = [other for other in LANGUAGES if other != lang and Switch.BOTH in shown.switches]
    voices = [words, *map(voice, others)]
    meaning, figures = _values(shown)
    step = words.word("step-of", step=walk.at + 1, steps=len(walk.stops))
    stepped_on = seen is walk.before and seen is not game
    parts = _cards(shown, paint, figures) | {
        "phase": "show",
        "game": game.name,
        "deal": f"{deal_of(game)} {shown.bottom}",
        "title": _title(shown, words),
        "step": words.word("desk-branch") if walk.branch else step,
        "progress": walk.at / max(len(walk.stops) - 1, 1),
        "allOpen": True,
        "thinks": True,
        "keys": _KEYS,
        "look": list(walk.stop.look) if shown.shows_the_notes else [],
        "frames": [paint.frame(game)] if stepped_on else [],
        "notes": list(_notes(shown, paint, voices, meaning)),
        "blocks": list(_below_the_notes(shown, voices)),
    }
    if not shown.locked:
        parts |= {"tools": _tools(shown, words), "menu": [*asking, *_menu(shown, words, exits)]}
    return finished(paint, parts, [*_controls(shown), *(way for way in exits if way[0] == "done")])


def _title(shown: Projection, words: Voice) -> str:
    """Even the name of a rule can tell what is hidden, such as that an opponent has the pair."""
    demo, game = shown.demo, words.word(f"game-{shown.walk.stop.game.name}")
    if not shown.shows_the_notes:
        return game
    return demo.title(words.lang) or (words.say(rule_fact(demo.rule)) if demo.rule else game)


def _values(shown: Projection) -> tuple[Facts, dict[Card, int]]:
    game = shown.walk.stop.game
    if Switch.VALUES not in shown.switches or game.result:
        return (), {}
    # A solver may look at every hand, so its figures would tell of the hidden ones.
    if shown.sight != ALL:
        return (fact("desk-values-hidden"),), {}
    try:
        meaning, figures = card_values(game)
    except Unsolvable as error:
        return (error.fact,), {}
    return (meaning,), figures


def _cards(shown: Projection, paint: Painter, figures: dict[Card, int]) -> Json:
    """Every move can be tried, and is judged only once it is made, so that the class can guess."""
    game, layout = shown.walk.stop.game, paint.layout
    view, mover = paint.view(game), game.view(game.to_move or 1)
    may_move = not shown.locked and not game.result and shown.shows(game.to_move)
    marks = {str(card): paint.words.number(figure) for card, figure in figures.items()}

    def tap(seat: int, card: Card) -> Json:
        move = layout.card_moves(game.view(seat), card)[0]
        do, value = ("seat", seat) if layout.turns_to_the_mover else ("move", move)
        mark = marks.get(str(card)) if seat == game.to_move else None
        return {"do": do, "value": str(value), "mark": mark}

    def held(card: Card) -> Json:
        named = paint.named(card)
        return named if shown.locked else paint.card(view, card, True) | {"note": named["note"]}

    scene = paint.scene(game)
    return {
        "scene": scene | {"marks": marks} if marks and view.seat == game.to_move else scene,
        "mayMove": may_move,
        "mayLay": may_move and layout.may_lay(view),
        "atOnce": not shown.locked,
        "buttons": [paint.button(mover, move) for move in layout.buttons(mover) if may_move],
        "places": {at: str(move) for at, move in layout.place_moves(mover).items() if may_move},
        "cards": {str(card): held(card) for card in view.hand},
        "openCards": {
            seat_place(seat): {str(card): tap(seat, card) for card in hand}
            for seat, hand in enumerate(game.hands, 1)
            if shown.sight == ALL
        },
    }


def _what_happened(shown: Projection, paint: Painter) -> tuple[Facts, str]:
    """The facts of this stop, and their tone."""
    stop = shown.walk.stop
    if move := shown.tried or stop.tried:
        if not shown.shows(move.seat):
            return (fact("desk-tries-unseen", seat=Who(move.seat)),), "refused"
        label = paint.layout.label(stop.game.view(move.seat), move)
        tries = fact("desk-tries", seat=Who(move.seat), move=label)
        if shown.is_held_back:
            return (tries, fact("desk-allowed")), "event"
        return (tries, *stop.game.check(move).facts), "refused"
    made = since(shown.walk.before, stop.game)
    events = tuple(
        event
        for game in made
        for event in game.events(shown.viewer)[declined_an_offer(game) and len(made) > 1 :]
    )
    events = events or (stop.game.events(shown.viewer) if made else ())
    return events[:1] if shown.is_held_back else events, "event"


def _notes(
    shown: Projection, paint: Painter, voices: list[Voice], meaning: Facts
) -> Iterator[Json]:
    stop = shown.walk.stop

    def told(facts: Facts, tone: str) -> Iterator[Json]:
        for words in voices if facts else ():
            rules = cited(facts) if words is voices[-1] and not shown.is_held_back else ()
            yield paint.note(words.tell(facts), rules, tone) | {"lang": words.lang}

    happened, tone = _what_happened(shown, paint)
    if shown.is_held_back:
        yield from told(happened, tone)
        return
    if shown.other_rule and shown.sight == ALL:
        # The comparison needs the room.
        yield from told(shown.remark.facts if shown.remark is not None else (), "info")
        return
    speaks = bool(stop.say) and shown.shows_the_notes and not shown.locked
    if stop.game.result and tone == "event":
        # The score says the rest, and needs the room.
        happened = () if speaks and len(voices) > 1 else happened[:1]
    yield from told(happened, tone)
    if speaks and not shown.tried:
        spoken = {stop.say(words.lang): words.lang for words in voices}
        yield from (paint.note(text, tone="task") | {"lang": lang} for text, lang in spoken.items())
    if not shown.walk.at:
        yield from told(stop.game.view(1).house_rules.described(), "info")
    if not stop.game.result and not speaks:
        yield from told((stop.game.view(1).awaited,), "say")
    yield from told(meaning, "advice")
    if shown.remark is not None:
        yield from told(shown.remark.facts, "info" if shown.remark else "refused")


def _below_the_notes(shown: Projection, voices: list[Voice]) -> Iterator[Json]:
    game = shown.walk.stop.game

    if shown.is_held_back:
        return
    if shown.other_rule and shown.sight == ALL:
        own_try = (game, shown.tried) if shown.tried else None
        found = compared(shown.walk.stops[-1].game, *shown.other_rule, shown.tries, own_try)
        both = found.here, found.there
        yield from (blocks.sides([[*map(words.line, side)] for side in both]) for words in voices)
        if found.is_played_out:
            yield blocks.remark(voices[0].word("compare-played-out"))
        if found.tried_in and found.tried_in != game:
            stops = enumerate(shown.walk.stops, 1)
            step = next(n for n, stop in stops if stop.tried and stop.game == found.tried_in)
            yield blocks.remark(voices[0].word("compare-tried-at", step=step))
        return
    if game.result:
        yield from (blocks.score(game.result.rows(words)) for words in voices)
    if shown.other_rule:
        # It looks ahead, and its reasons name cards.
        yield blocks.remark(voices[0].word("compare-hidden"))
    elif shown.walk.stop.say and not shown.shows_the_notes and not shown.locked:
        yield blocks.remark(voices[0].word("desk-note-hidden"))
    elif not game.result and not shown.walk.at and not shown.locked and len(voices) == 1:
        yield blocks.remark(voices[0].word("desk-keys"))


def _controls(shown: Projection) -> list[Control]:
    walk = shown.walk
    controls = [("back", fact("control-back")), ("forward", fact("control-forward"))]
    if shown.is_held_back:
        return [*controls, ("reveal", fact("control-reveal"))]
    if shown.other_rule:
        controls.append(("compare", fact("compare-close")))
    return [*controls, *([("main", fact("control-main-line"))] if walk.branch else [])]


def _tools(shown: Projection, words: Voice) -> list[Json]:
    game = shown.walk.stop.game
    sights = {ALL: words.word("sight-all"), NONE: words.word("sight-none")}
    sights |= {seat: words.number(seat) for seat in range(1, game.players + 1)}
    hands = (blocks.action("sight", text, str(n), n == shown.sight) for n, text in sights.items())
    switches = (
        blocks.action("switch", words.say(name), switch, switch in shown.switches)
        for switch, name in _SWITCH_NAMES.items()
    )
    return [blocks.chips(words.word("sight"), hands), blocks.chips("", switches)]


def _menu(shown: Projection, words: Voice, exits: Sequence[Control]) -> Iterator[Json]:
    game = shown.walk.stop.game
    moves = [("computer", fact("control-computer"))] if game.to_move else []
    moves += [("all-pass", fact("control-all-pass"))] if game.on_offer else []
    yield blocks.heading(words.word("desk-this-position"))
    yield from (blocks.action(do, words.say(label)) for do, label in (*moves, *exits))
    yield blocks.heading(words.word("compare-heading"))
    for name, value in other_rules(game):
        yield blocks.action("compare", words.say(option_fact(name, value)), f"{name} {value}")
