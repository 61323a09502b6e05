"""Choosing a game against the computer, its table, and the review of a saved hand."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine import BadFile
from engine.facts import fact
from engine.opponents import LEVELS
from engine.text_files import MOST_BYTES, decode
from tutorial.pages.forms import Asking, Form
from tutorial.pages.tabs import game_heading
from tutorial.play import mistakes
from tutorial.play.analysis import Moment
from tutorial.play.match import Match
from tutorial.play.match_screens import LEVEL_NAMES
from tutorial.play.playing import Playing, begin
from tutorial.play.reviewing import Reviewing
from tutorial.play.saved_hands import HandToReview, read_hand
from tutorial.play.saving import SavedMatch
from tutorial.progress.my_table import my_table
from tutorial.table.sitting import Sitting
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.seat import Exits
from tutorial.visit.visit import Elsewhere, Visit

_EXAMPLE = 'game = "twenty-nine"\nseed = 7\nmoves = ["1 bid 17", "2 pass", "3 pass"]'
_LONGEST_TYPED = 30_000


def play_page(visit: Visit, game: str) -> Iterator[Block]:
    words, form = visit.words, Form(visit, f"play/{game}")
    yield from game_heading(game, "play", words)
    in_progress = yield from match_in_progress(visit, SavedMatch(game))
    if in_progress:
        yield link(words.word("play-continue"), {"match": game}, "start")
        yield blocks.heading(words.word("play-new"))
    yield blocks.group("panel", _new_game(form, game, bool(in_progress)))
    yield link(words.word("together-link"), {"together": game}, "wide main")
    yield from mistakes_link(visit, game)
    yield blocks.heading(words.word("review-a-file"))
    yield from _saved_hand(form)


def match_in_progress(visit: Visit, saved: SavedMatch) -> Asking[Match | None]:
    """Says why, if it cannot be read."""
    try:
        return saved.of(visit.keeper.record)
    except BadFile as error:
        yield blocks.trouble(error.text(visit.lang))
        return None


def _new_game(form: Form, game: str, replaces: bool) -> Iterator[Block]:
    visit, words = form.visit, form.words
    level = yield from computers_level(form, LEVELS)
    keys = yield from rules_and_seats(form, game, words.word("play-opponents"), uncounted=1)

    def deal() -> None:
        begin(Match.dealt(game, level, keys), visit.keeper)
        visit.go({"match": game})

    style = "wide" if replaces else "start"
    if replaces:
        yield blocks.text(words.word("play-replaces"), "strong")
    yield blocks.button(words.word("play-start"), visit.offer("deal", deal), style)


def computers_level(form: Form, levels: Sequence[str]) -> Asking[str]:
    words = form.words
    names = {level: words.say(LEVEL_NAMES[level]) for level in levels}
    level = yield from form.one_of(words.word("play-level"), "level", names)
    about = words.forms(LEVEL_NAMES[level])["-about"]
    yield blocks.text(f"{about} {words.word('play-honest')}", "soft")
    return level


def rules_and_seats(
    form: Form, game: str, how_many: str, uncounted: int = 0, usual: int = 0
) -> Asking[dict[str, object]]:
    """The keys of a scenario. With no `usual` number of seats, the fewest are offered first."""
    rules = yield from form.house_rules(my_table(form.visit.keeper.record, game))
    keys: dict[str, object] = {}
    if len(sizes := rules.with_enough_cards().table_sizes) > 1:
        counts = {size: form.words.number(size - uncounted) for size in sizes}
        choice, players = form.choice(how_many, "players", counts, usual or sizes[0])
        yield choice
        if players not in rules.table_sizes:
            yield blocks.text(form.words.word("play-more-cards"), "soft")
        keys["players"], rules = players, rules.seating(players)
    return keys | {"options": rules.changed()}


def mistakes_link(visit: Visit, game: str) -> Iterator[Block]:
    if waiting := mistakes.waiting(visit.keeper.record, game):
        label = visit.words.word("play-mistakes", mistakes=len(waiting))
        yield link(label, {"mistakes": game}, "wide")


def _saved_hand(form: Form) -> Iterator[Block]:
    visit, words = form.visit, form.words

    def open_hand(text: str) -> None:
        HandToReview().discard(visit.keeper)
        read_hand(text)
        HandToReview().keep(visit.keeper, text)

    opening = visit.accept_file("open-hand", lambda data: open_hand(decode(data)))
    yield blocks.file(words.word("review-open"), opening, MOST_BYTES)
    reading = visit.offer("read-hand", lambda: open_hand(form.value("typed")))
    typing = [
        blocks.text(_EXAMPLE, "example"),
        form.field(words.word("review-typed"), "typed", _LONGEST_TYPED, "lines"),
        blocks.button(words.word("review-read"), reading),
    ]
    yield blocks.fold(words.word("review-typed"), typing)
    if hand := HandToReview().hand_in(visit.keeper.record):
        if hand.caveat:
            yield blocks.trouble(words.say(hand.caveat))
        yield blocks.text(words.word("review-whose"), "announced")
        seats = (
            link(
                words.word("seat-other", seat=n), {"review": hand.game.name, "seat": str(n)}, "main"
            )
            for n in range(1, hand.game.players + 1)
        )
        yield blocks.group("across", seats)


def match_page(visit: Visit, game: str) -> Iterator[Block]:
    def sit_down() -> Playing:
        with suppress(BadFile):  # The page that this leads to says why.
            if match := SavedMatch(game).of(visit.keeper.record):
                return Playing(match, visit.keeper, [("new", fact("play-new"))])
        raise Elsewhere({"play": game})

    yield visit.table("match", sit_down, {"new": lambda _: {"play": game}}, has_company=True)


def review_page(visit: Visit, game: str) -> Iterator[Block]:
    def sit_down() -> Reviewing:
        hand, seat = HandToReview().hand_in(visit.keeper.record), visit.address.get("seat", "1")
        if not hand or seat not in map(str, range(1, hand.game.players + 1)):
            raise Elsewhere({"play": game})
        controls = [("done", fact("review-done"))]
        return Reviewing(hand.game, int(seat), visit.keeper, controls, is_own=False)

    yield visit.table("review", sit_down, {"done": lambda _: {"play": game}})


def mistakes_page(visit: Visit, game: str) -> Iterator[Block]:
    def sit_down() -> Sitting:
        last = visit.scratch.get("mistake")
        after = last if isinstance(last, Moment) else None
        moment = visit.scratch["mistake"] = mistakes.next_mistake(visit.keeper.record, game, after)
        if moment is None:
            return mistakes.NoneWaiting(game, [("play", fact("tab-play"))])
        return mistakes.Retrying(moment, visit.keeper, ("on", fact("control-next-mistake")))

    exits: Exits = {"on": lambda _: {"mistakes": game}, "play": lambda _: {"play": game}}
    yield visit.table("mistakes", sit_down, exits, has_company=True)
