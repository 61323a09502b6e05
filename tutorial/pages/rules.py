"""The rules of a game, one rule with its live example, and the glossary."""

from collections.abc import Iterator

from engine.catalogue import game_of_rule
from engine.facts import Fact
from engine.house_rules import HouseRules
from engine.rulebook import rule_fact
from engine.words import LANGUAGES, Voice
from tutorial.learning.activities import Drilling, lesson_for
from tutorial.pages.forms import Asking
from tutorial.pages.my_table import table_link
from tutorial.pages.tabs import game_heading
from tutorial.progress.my_table import my_table
from tutorial.reference.lookup import GLOSSARY, Source, lesson_on, other_ways, source_of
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
    words, table = visit.words, my_table(visit.keeper.record, game)
    yield from game_heading(game, "rules", words)
    yield table_link(visit, game)
    found = yield from searching(visit, game, words.word("rules-search"))
    is_a_search = bool(visit.address.get("q", "").strip())
    elsewhere = [] if is_a_search else [rule for rule in found if not table.plays(rule)]
    yield from (_listed(rule, table, words) for rule in found if rule not in elsewhere)
    if elsewhere:
        yield blocks.heading(words.word("course-other-tables"))
        yield from (_listed(rule, table, words) for rule in elsewhere)


def _listed(rule: str, table: HouseRules, words: Voice) -> Block:
    example = link(words.word("rules-example"), {"rule": rule})
    return blocks.group("panel rule", [*_wording(rule, table, 2, words), example], rule)


def rule_page(visit: Visit, rule: str) -> Iterator[Block]:
    words, game = visit.words, game_of_rule(rule)
    table = my_table(visit.keeper.record, game)
    yield blocks.group("rule", _wording(rule, table, 1, words), rule)
    yield visit.table(rule, lambda: Drilling(game, rule, visit.keeper), has_company=True)
    if name := lesson_on(rule, table):
        title = lesson_for(visit.keeper.record, name).title(words.lang)
        yield link(words.word("rules-lesson", title=title), {"lesson": name}, "wide")


def _wording(rule: str, table: HouseRules, level: int, words: Voice) -> Iterator[Block]:
    forms, nearest = words.forms(rule_fact(rule)), table.playing(rule)
    source = source_of(rule, nearest)
    yield blocks.heading(str(forms[""]), level, code=rule if level == 1 else "")
    is_own = source is Source.OTHER_TABLES and table.plays(rule)
    marks = [words.word("rules-source", source="own" if is_own else source.value)]
    marks += [] if table.plays(rule) or not table.changed() else [words.word("rules-not-yours")]
    yield blocks.text(" · ".join(marks), f"source {source}")
    yield blocks.text(words.say(nearest.wording(rule)))
    if "-ours" in forms and not nearest.rewords(rule):
        yield blocks.text(words.word("rules-ours", choice=str(forms["-ours"])), "soft")
    ways = other_ways(rule, table)
    if lines := [words.word("rules-way", source=s.value, rule=way) for s, way in ways]:
        yield blocks.bullets(lines)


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
