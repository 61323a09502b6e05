"""The rules of a game, one rule with its live example, and the glossary."""

from collections.abc import Iterator

from engine.catalogue import game_of_rule
from engine.facts import Fact
from engine.rulebook import rule_fact
from engine.words import LANGUAGES, Voice
from lessons import course
from tutorial.learning.activities import Drilling
from tutorial.pages.forms import Asking
from tutorial.pages.tabs import game_heading
from tutorial.reference.lookup import GLOSSARY, house_options, lesson_on
from tutorial.reference.search import LONGEST_SEARCH, search_rules
from tutorial.table.layouts.base import Json
from tutorial.visit import blocks
from tutorial.visit.blocks import Block, link
from tutorial.visit.visit import Visit
from tutorial.voices import voice


def searching(visit: Visit, game: str, label: str) -> Asking[list[str]]:
    """The box to search in, and the rules that it finds. Its words are kept in the address."""
    query = visit.address.get("q", "")[:LONGEST_SEARCH]

    def search(typed: str) -> None:
        visit.address.pop("q", None)
        visit.address |= {"q": typed[:LONGEST_SEARCH]} if typed else {}

    yield blocks.field(label, visit.accept("search", search), query, LONGEST_SEARCH, "search")
    if not (found := search_rules(game, query)):
        yield blocks.text(visit.words.word("rules-none-found", query=query), "announced")
    return found


def rules_page(visit: Visit, game: str) -> Iterator[Block]:
    words = visit.words
    yield from game_heading(game, "rules", words)
    for rule in (yield from searching(visit, game, words.word("rules-search"))):
        example = link(words.word("rules-example"), {"rule": rule})
        yield blocks.group("panel rule", [*_wording(rule, 2, words), example], rule)


def rule_page(visit: Visit, rule: str) -> Iterator[Block]:
    words = visit.words
    yield blocks.group("rule", _wording(rule, 1, words), rule)
    yield visit.table(rule, lambda: Drilling(game_of_rule(rule), rule, visit.keeper))
    if name := lesson_on(rule):
        label = words.word("rules-lesson", title=course()[name].title(words.lang))
        yield link(label, {"lesson": name}, "wide")


def _wording(rule: str, level: int, words: Voice) -> Iterator[Block]:
    forms = words.forms(rule_fact(rule))
    yield blocks.heading(str(forms[""]), level, code=rule if level == 1 else "")
    yield blocks.text(str(forms["-text"]))
    if "-ours" in forms:
        yield blocks.text(words.word("rules-ours", choice=str(forms["-ours"])), "soft")
    if "-house" in forms:
        yield blocks.text(str(forms["-house"]), "soft")
    for usual, *others in house_options(rule):
        lines = [words.word("rules-other", rule=other) for other in others]
        yield blocks.bullets([words.word("rules-usual", rule=usual), *lines])


def glossary_page(visit: Visit) -> Iterator[Block]:
    words = visit.words
    yield blocks.heading(words.word("glossary"), 1)
    other = voice(next(lang for lang in LANGUAGES if lang != words.lang))
    for title, terms in GLOSSARY:
        yield blocks.heading(words.say(title))
        yield blocks.terms(_entry(term, words, other) for term in terms)
    yield blocks.text(words.word("glossary-caveat"), "soft")


def _entry(term: Fact, words: Voice, other: Voice) -> Json:
    """Each part is a list of phrases with their languages, for a screen reader."""
    both = [(each.lang, each.forms(term)) for each in (words, other)]
    meaning = [(words.lang, both[0][1]["-text"])]
    if also := [(lang, forms["-also"]) for lang, forms in both if "-also" in forms]:
        before, _, after = words.word("glossary-also", words="%").partition("%")
        meaning += [(words.lang, f" {before}"), also[0]]
        meaning += [part for name in also[1:] for part in ((words.lang, ", "), name)]
        meaning.append((words.lang, after))
    return {"names": [(lang, forms[""]) for lang, forms in both], "meaning": meaning}
