"""Saying how one's own table plays, and sharing that as a link."""

from collections.abc import Iterator
from functools import partial

from engine import BadFile
from engine.catalogue import GAMES
from engine.facts import Fact, fact
from engine.house_rules import HouseRules, spelled
from engine.words import Voice
from tutorial.pages.tabs import game_heading
from tutorial.progress.my_table import (
    Answers,
    answers_for,
    as_fields,
    from_fields,
    keep_answers,
    my_table,
    option_question,
)
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, button, link
from tutorial.visit.visit import Visit

_SHORT_ANSWER = 5


def table_name(table: HouseRules) -> Fact:
    preset, differences = table.beside_a_preset()
    return fact("my-table-name", preset=fact(f"preset-{preset}"), changes=len(differences))


def table_link(visit: Visit, game: str) -> Block:
    """For the pages that follow the table: which one that is, and the way to change it."""
    words, table = visit.words, my_table(visit.keeper.record, game)
    if not table.changed():
        return link(words.word("my-table-invite"), {"table": game}, "aside")
    return link(words.word("my-table-is", name=table_name(table)), {"table": game}, "aside")


def table_page(visit: Visit, game: str) -> Iterator[Block]:
    words, own = visit.words, my_table(visit.keeper.record, game)
    yield from game_heading(game, "table", words)
    try:
        offered = from_fields(game, visit.address)
    except BadFile as error:
        yield blocks.trouble(f"{words.word('my-table-bad-link')} {error.text(words.lang)}")
        offered = None
    if offered and offered != own:
        yield blocks.group("panel", _offer(visit, game, offered, own))
        return
    yield blocks.text(words.word("my-table-about"))
    yield from _presets(visit, game, own)
    yield blocks.heading(words.word("my-table-questions"))
    yield from _questions(visit, game, own)
    yield blocks.group("panel", _summary(visit, game, own))
    yield link(words.word("my-table-done"), {"course": game}, "start")


def _described(table: HouseRules, words: Voice) -> Iterator[Block]:
    yield blocks.text(words.say(table_name(table)), "strong")
    if differences := table.differences():
        yield blocks.bullets(map(words.say, differences))


def _offer(visit: Visit, game: str, offered: HouseRules, own: HouseRules) -> Iterator[Block]:
    """A link changes nothing until the person agrees."""
    words = visit.words

    def adopt() -> Fact:
        keep_answers(visit.keeper, game, answers_for(offered))
        visit.go({"course": game})
        return fact("my-table-adopted")

    yield blocks.heading(words.word("my-table-offered"))
    yield from _described(offered, words)
    if own.changed():
        yield blocks.text(words.word("my-table-replaces", name=table_name(own)), "soft")
    yield button(words.word("my-table-adopt"), visit.offer("adopt", adopt), "start")
    yield link(words.word("my-table-decline"), {"table": game}, "wide")


def _summary(visit: Visit, game: str, table: HouseRules) -> Iterator[Block]:
    words = visit.words
    yield from _described(table, words)
    labels = words.forms(fact("my-table-share"))
    address = {"table": game} | as_fields(table)
    yield blocks.share(str(labels[""]), address, str(labels["-about"]), str(labels["-copied"]))


def _presets(visit: Visit, game: str, own: HouseRules) -> Iterator[Block]:
    kind, words = GAMES[game].house_rules, visit.words
    is_custom, starts = bool(own.beside_a_preset()[1]), []
    for name, options in {**kind.presets, "default": {}}.items():
        start = partial(keep_answers, visit.keeper, game, answers_for(kind(**options)))
        label, do = words.say(table_name(kind(**options))), visit.offer(f"preset-{name}", start)
        if is_custom:
            starts.append(blocks.asking_first(label, button(words.word("my-table-sure"), do)))
        else:
            starts.append(button(label, do, "main" * (own == kind(**options))))
    yield blocks.text(words.word("my-table-presets"))
    yield blocks.group("across", starts)


def _questions(visit: Visit, game: str, table: HouseRules) -> Iterator[Block]:
    words, answers = visit.words, Answers(game).of(visit.keeper.record)

    def answer(name: str, known: list[str], value: str) -> None:
        rest = {key: given for key, given in answers.items() if key != name}
        keep_answers(visit.keeper, game, rest | ({name: value} if value in known else {}))

    for name, values in table.choices().items():
        if not table.has_a_use_for(name):
            continue
        forms = words.forms(option_question(name))
        worded = {k.removeprefix("-is-"): str(text) for k, text in forms.items() if k}
        known = [str(spelled(value)) for value in values]
        is_short = max(map(len, worded.values())) <= _SHORT_ANSWER
        worded["unknown"] = words.word("my-table-unknown")
        do = visit.accept(f"ask-{name}", partial(answer, name, known))
        chosen = answers[name] if answers.get(name) in known else "unknown"
        style = "pills question" if is_short else "lines question"
        yield blocks.choice(str(forms[""]), do, worded, chosen, style)
