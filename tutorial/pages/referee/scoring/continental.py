"""Scoring Continental: a whole round is typed at once."""

from collections.abc import Iterator
from functools import partial

from engine.continental.contracts import CONTRACTS, LAST_ROUND, cards_dealt
from engine.continental.options import MOST_PLAYERS, Options
from engine.continental.questions.disputes import closers_score, could_cost
from engine.facts import Fact, fact
from engine.notation import plain, quoted, read_number
from engine.words import Voice
from tutorial.pages.forms import Form
from tutorial.pages.referee.desk import address
from tutorial.pages.referee.scoring.sheet import sheet_buttons
from tutorial.score_sheets.continental import LONGEST_NAME, ContinentalScore
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button
from tutorial.voices import Refused

GAME = "continental"
_BOXES = tuple(f"score-{column + 1}" for column in range(MOST_PLAYERS))
_OF_ONE_ROUND = (*_BOXES, "bonus", "round")
_LONGEST_TYPED = 12
_FIT_ACROSS = 5
"""With more players than this, a phone has no room for their names side by side."""


def player_names(score: ContinentalScore, words: Voice) -> list[str]:
    return [name or words.word("seat-other", seat=n) for n, name in enumerate(score.names, 1)]


def seated(form: Form, options: Options) -> Options:
    """With the further deck that five or more players need."""
    return options.seating(len(ContinentalScore(form.visit.keeper).names))


def type_in(form: Form, column: int, points: int) -> None:
    form.set(_BOXES[column], form.words.number(points))


def keep_score(form: Form, options: Options) -> Iterator[Block]:
    words, score = form.words, ContinentalScore(form.visit.keeper)
    names = player_names(score, words)
    if winners := tuple(names[column] for column in score.winners):
        yield blocks.good_news(words.word("sheet-winners", names=winners))
    else:
        # A group of its own for each round, or the box with the focus would keep its text.
        style = f"panel matter round round-{score.next_round}"
        yield blocks.group(style, _a_round(form, seated(form, options), score))
    yield from _sheet(form, score)
    yield players_fold(form, score)


def _a_round(form: Form, options: Options, score: ContinentalScore) -> Iterator[Block]:
    visit, words, names = form.visit, form.words, player_names(score, form.words)
    number, bonus = min(score.next_round, LAST_ROUND), closers_score(options, at_once=True)
    needs, cards = CONTRACTS[number].parts, cards_dealt(number)
    yield blocks.text(
        words.word("sheet-round", round=number, cards=cards, needs=needs), "strong announced"
    )
    written = score.half_written or (None,) * len(names)
    boxes = [
        form.field(name, key, _LONGEST_TYPED, "digits", "" if was is None else words.number(was))
        for name, key, was in zip(names, _BOXES, written, strict=False)
    ]
    typed = [str(box["value"]) for box in boxes]
    about = words.word("sheet-half-written" if score.half_written else "sheet-how")
    asked = [blocks.text(about, "soft"), blocks.group("boxes", boxes)]
    # Not every phone's number pad has a minus sign.
    if bonus:
        ways = {"": words.word("q-no"), "yes": words.word("sheet-bonus", points=bonus)}
        block, at_once = form.choice(words.word("referee-at-once"), "bonus", ways, "")
        asked.append(block)
    closing = bonus if bonus and at_once else 0

    def enter(some_sat_out: bool = False) -> None:
        score.enter_round(_scores(options, names, typed, closing, some_sat_out))
        form.forget(*_OF_ONE_ROUND)

    yield blocks.form(
        asked, button(words.word("sheet-add"), visit.offer("sheet-add", enter), "main")
    )
    if [read_number(plain(text)) for text in typed].count(0) > 1:
        yield button(words.word("sheet-sat-out"), visit.offer("sat-out", partial(enter, True)))
    yield blocks.link(words.word("sheet-check-a-sum"), address(GAME, "cost"), "aside")


def _scores(
    options: Options, names: list[str], typed: list[str], closing: int, some_sat_out: bool
) -> list[int]:
    """Raises `Refused`, with all that is wrong. With no closer, the stock ended the round."""
    texts, bonus = [plain(text) for text in typed], closers_score(options, at_once=True)
    if not any(texts):
        raise Refused([fact("sheet-nothing-typed")])
    scores, closers, defects = [], [], list[Fact]()
    for column, (name, text) in enumerate(zip(names, texts, strict=True)):
        points = read_number(text or "0")
        if points is None:
            defects.append(fact("sheet-no-number", name=name, text=quoted(typed[column])))
        elif points in (0, bonus):
            closers += [] if some_sat_out and text and not points else [column]
        elif not could_cost(options, points):
            message = "sheet-below-nought" if points < 0 else "sheet-no-such-sum"
            defects.append(fact(message, name=name, points=points, bonus=bonus))
        scores.append(points or 0)
    if len(closers) > 1:
        defects.append(fact("sheet-many-closers", names=tuple(names[c] for c in closers)))
    if closing and not closers and not defects:
        defects.append(fact("sheet-bonus-for-nobody"))
    if defects:
        raise Refused(defects)
    return [score or closing * (column in closers) for column, score in enumerate(scores)]


def _sheet(form: Form, score: ContinentalScore) -> Iterator[Block]:
    words, names, rounds = form.words, player_names(score, form.words), score.rounds()
    rows = [
        [words.number(number), *("" if n is None else words.number(n) for n in row)]
        for number, row in enumerate(rounds, 1)
    ]
    if any(penalties := [score.penalty(column) for column in range(len(names))]):
        rows.append(
            [words.word("sheet-penalties"), *(words.number(n) * bool(n) for n in penalties)]
        )
    totals = [words.number(score.total(column)) for column in range(len(names))]
    sheet = blocks.sheet([["", *names], *rows, [words.word("sheet-total"), *totals]])
    yield blocks.group("crowded" if len(names) > _FIT_ACROSS else "roomy", [sheet])

    def undo() -> None:
        """A round goes back into the boxes to be put right, unless the next is being typed."""
        is_typing = any(map(form.value, _BOXES))
        if rounds and not score.ends_with_a_penalty and not is_typing:
            for column, points in enumerate(rounds[-1]):
                if points:
                    type_in(form, column, points)
        score.undo()

    label = words.word("sheet-undo-penalty" if score.ends_with_a_penalty else "sheet-undo-round")
    yield sheet_buttons(form, score, label, undo, _OF_ONE_ROUND)


def players_fold(form: Form, score: ContinentalScore) -> Block:
    label = form.words.word("sheet-players", players=len(score.names))
    return blocks.group("players", [blocks.fold(label, _players(form, score))])


def _players(form: Form, score: ContinentalScore) -> Iterator[Block]:
    visit, words = form.visit, form.words

    def drop() -> None:
        if score.can_drop_a_player:
            form.forget(_BOXES[len(score.names) - 1])
            score.drop_a_player()

    # Above the names, so that they stay under the finger.
    fewer, more = visit.offer("fewer", drop), visit.offer("more", score.add_a_player)
    changes = [
        button(words.word("sheet-fewer"), fewer, enabled=score.can_drop_a_player),
        button(words.word("sheet-more"), more, enabled=score.can_add_a_player),
    ]
    yield blocks.group("across", changes)
    yield blocks.text(words.word("sheet-in-order"), "soft")
    for column, name in enumerate(score.names):
        renaming = visit.accept(f"name-{column + 1}", partial(score.rename, column))
        # Longer than a name may be, so that one that is too long is refused and not cut.
        yield blocks.field(
            words.word("seat-other", seat=column + 1), renaming, name, 10 * LONGEST_NAME
        )
    if score.last_has_scored:
        last = player_names(score, words)[-1]
        yield blocks.text(words.word("sheet-last-has-scored", name=last), "soft")
