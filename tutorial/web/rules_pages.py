"""The rules of a game, one rule with its live example, and the glossary."""

from collections.abc import Sequence

import streamlit as st

from engine.catalogue import game_of_rule
from engine.facts import Fact
from engine.rulebook import rule_fact
from engine.words import LANGUAGES, Voice
from lessons import course
from tutorial.learning.activities import Drilling
from tutorial.reference.lookup import GLOSSARY, house_options, lesson_on
from tutorial.reference.search import LONGEST_SEARCH, search_rules
from tutorial.voices import voice
from tutorial.web.address import link
from tutorial.web.landmarks import mark_landmarks
from tutorial.web.markup import heading, paragraph, prose, tag
from tutorial.web.storage import keeper
from tutorial.web.table_pages import table
from tutorial.web.tabs import game_heading


def rules_searched_for(game: str, label: str, words: Voice) -> Sequence[str]:
    """Draws the box to search in."""
    query = st.text_input(label, key="q", max_chars=LONGEST_SEARCH, live=True, bind="query-params")
    if not (found := search_rules(game, query)):
        paragraph(words.word("rules-none-found", query=query), "announced")
    return found


def rules_page(game: str, words: Voice) -> None:
    game_heading(game, "rules", words)
    for rule in rules_searched_for(game, words.word("rules-search"), words):
        with st.container(key=f"card-{rule}", gap="xxsmall"):
            st.html(_wording(rule, "h2", words))
            link(words.word("rules-example"), f"example-{rule}", rule=rule)


def rule_page(rule: str, words: Voice) -> None:
    game = game_of_rule(rule)
    with st.container(key="page"):
        st.html(_wording(rule, "h1", words))
        with st.container(key="example"):
            table(f"rule/{rule}", lambda: Drilling(game, rule, keeper()), words, {})
        if name := lesson_on(rule):
            label = words.word("rules-lesson", title=course()[name].title(words.lang))
            link(label, "lesson", "wide", lesson=name)
        mark_landmarks(words)


def _wording(rule: str, level: str, words: Voice) -> str:
    forms = words.forms(rule_fact(rule))
    cited_as = f" <code>{rule}</code>" if level == "h1" else ""
    parts = [f'<{level} class="heading">{prose(str(forms[""]))}{cited_as}</{level}>']
    parts.append(tag("p", str(forms["-text"])))
    if "-ours" in forms:
        parts.append(tag("p", words.word("rules-ours", choice=str(forms["-ours"])), "soft"))
    if "-house" in forms:
        parts.append(tag("p", str(forms["-house"]), "soft"))
    for usual, *others in house_options(rule):
        lines = [words.word("rules-usual", rule=usual)]
        lines += [words.word("rules-other", rule=other) for other in others]
        parts.append(f'<ul class="options">{"".join(tag("li", line) for line in lines)}</ul>')
    return f'<div class="rule" data-rule="{rule}">{"".join(parts)}</div>'


def glossary_page(words: Voice) -> None:
    heading(words.word("glossary"))
    mark_landmarks(words)
    other = voice(next(lang for lang in LANGUAGES if lang != words.lang))
    for title, terms in GLOSSARY:
        heading(words.say(title), 2)
        entries = (_entry(term, words, other) for term in terms)
        st.html(f'<dl class="glossary">{"".join(entries)}</dl>')
    paragraph(words.word("glossary-caveat"), "soft")


def _entry(term: Fact, words: Voice, other: Voice) -> str:
    own, theirs = words.forms(term), other.forms(term)

    def foreign(form: str) -> str:
        return f'<span lang="{other.lang}">{prose(str(theirs[form]))}</span>'

    meaning = prose(str(own["-text"]))
    also = [prose(str(own["-also"]))] if "-also" in own else []
    also += [foreign("-also")] if "-also" in theirs else []
    if also:
        meaning += " " + prose(words.word("glossary-also", words="%")).replace("%", ", ".join(also))
    return f"<dt>{prose(str(own['']))} {foreign('')}</dt><dd>{meaning}</dd>"
