"""The kinds of sheet. Each starts on a page of its own."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from engine.catalogue import GAMES
from engine.facts import Fact, fact
from engine.house_rules import HouseRules
from engine.rulebook import rule_fact
from engine.words import Voice
from lessons import course
from lessons.drills import DRILLS
from tutorial.paper.exercises import Exercise
from tutorial.paper.games import PAPERS
from tutorial.paper.games.base import Activity
from tutorial.paper.markup import blanks, box, suit_legend, tag, text


def _sheet(style: str, title: str, *parts: str) -> str:
    return box("section", f"sheet {style}", tag("h1", title), *parts)


def _title(game: str, what: Fact, words: Voice) -> str:
    return f"{words.word(f'game-{game}')}: {words.say(what)}"


def worksheet(exercises: Sequence[Exercise], words: Voice) -> str:
    """With the answer key after it."""
    numbered = [(words.number(number), each) for number, each in enumerate(exercises, 1)]
    legend = suit_legend(words, any('data-card="JK"' in each.picture for each in exercises))
    head = blanks(words.word("paper-name"), words.word("paper-date")), legend
    asked = _sheet("exercises", words.word("paper-exercises"), *head, *starmap(_asked, numbered))
    return asked + _sheet("key", words.word("paper-key"), *starmap(_answered, numbered))


def _asked(number: str, exercise: Exercise) -> str:
    heading = box("h2", "", tag("span", number, "number"), text(exercise.title))
    words = (
        tag("p", exercise.task, "task"),
        box("p", "options", *(tag("span", option) for option in exercise.options)),
        box("div", "line") * exercise.lines,
    )
    givens = (tag("p", given, "given") for given in exercise.givens)
    body = box("div", "body", exercise.picture, box("div", "words", *words))
    return box("article", "exercise", heading, box("div", "givens", *givens), body)


def _answered(number: str, exercise: Exercise) -> str:
    told = tag("b", exercise.answer), *(tag("p", reason) for reason in exercise.reasons)
    return box("article", "answer", tag("span", number, "number"), box("div", "", *told))


def rule_card(game: str, house: HouseRules, words: Voice) -> str:
    note = tag("p", words.word("paper-house-note"), "given") if house.changed() else ""
    return _sheet(
        "rule-card",
        _title(game, fact("paper-rule-card"), words),
        box("div", "glance", PAPERS[game].at_a_glance(words)),
        box("div", "rules", *_rules(game, house, words)),
        note,
    )


def _rules(game: str, house: HouseRules, words: Voice) -> Iterator[str]:
    paper, usual = PAPERS[game], type(house)()
    for rule in GAMES[game].rule_ids:
        forms = words.forms(rule_fact(rule))
        if not house.plays(rule):
            # Players expect a standard rule, so the card says what takes its place.
            varied = house.varying(rule) if usual.plays(rule) else []
            said = tag("u", words.tell(house.differences(*varied))) if varied else ""
        elif house.has_its_own(rule):
            said = tag("u", words.say(house.wording(rule)))
        else:
            parts = ("-text", "-ours") if rule in paper.with_our_choice else ("-text",)
            said = text(" ".join(str(forms[part]) for part in parts))
        if said and rule not in paper.left_off:
            yield box("p", "", tag("b", str(forms[""])), " ", said)


def score_sheet(game: str, house: HouseRules, words: Voice) -> str:
    title = _title(game, fact("paper-score-sheet"), words)
    head = blanks(words.word("paper-table"), words.word("paper-date"))
    return _sheet("score-sheet", title, head, PAPERS[game].score_grids(house, words))


def plan(game: str, words: Voice) -> str:
    paper = PAPERS[game]
    parts = [tag("p", words.say(paper.needs)), tag("p", words.word("plan-how"))]
    head = box("tr", "", *(tag("th", each) for each in words.word("plan-columns").split(" | ")))
    for number, period in enumerate(paper.periods, 1):
        minutes = sum(activity.minutes for activity in period)
        parts.append(tag("h2", words.word("plan-period", number=number, minutes=minutes)))
        parts.append(box("table", "", head, *(_activity(game, each, words) for each in period)))
    return _sheet("plan", _title(game, fact("paper-plan"), words), *parts)


def _activity(game: str, activity: Activity, words: Voice) -> str:
    drills = (fact("plan-drill", title=d.title) for d in DRILLS[game] if d.name in activity.drills)
    aids = {
        "plan-demos": [words.say(rule_fact(rule)) for rule in activity.demos],
        "plan-lessons": [course()[f"{game}/{name}"].title(words.lang) for name in activity.lessons],
        "plan-sheets": [words.say(sheet) for sheet in (*activity.sheets, *drills)],
    }
    listed = (
        box("p", "", tag("b", words.word(kind)), " ", text(" · ".join(titles)))
        for kind, titles in aids.items()
        if titles
    )
    cells = tag("td", words.number(activity.minutes)), tag("td", words.say(activity.doing))
    return box("tr", "", *cells, box("td", "", *listed))
