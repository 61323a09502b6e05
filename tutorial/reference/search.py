"""Finding a rule by a player's own words, in either language, however they are spelt."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from math import log
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine.catalogue import GAMES
from engine.facts import fact
from engine.notation import plain
from engine.rulebook import rule_fact
from engine.words import LANGUAGES
from tutorial.reference.lookup import GLOSSARY, other_ways
from tutorial.voices import voice

LONGEST_SEARCH = 80

_SOUND_ALIKE = str.maketrans("ীূঈঊণঙষশঠ", "িুইউনংসসট", "ঁ")
_IN_A_NAME, _IN_THE_TEXT = 3.0, 1.0
_INFLECTED, _MISSPELT = 0.9, 0.7
_LONGEST_ENDING = 3
_SAME_PHRASE = 85
_ENOUGH = 0.55
"""A rule is listed if it has this share of the best one's words, or of its score."""


class _Index(NamedTuple):
    names: Mapping[str, list[str]]
    """What each rule is called."""
    weights: Mapping[str, Mapping[str, float]]
    """By word, how much it says for each rule that has it."""


def search_rules(game: str, query: str) -> list[str]:
    """Best match first. With no words, all the rules in their own order."""
    index, wanted = _index(game), _words(query[:LONGEST_SEARCH])
    if not query.strip():
        return list(index.names)
    if (rule := plain(query)) in index.names:
        return [rule]
    scores: dict[str, float] = defaultdict(float)
    held: dict[str, float] = defaultdict(float)
    for word in dict.fromkeys(wanted):
        found = _rules_with(word, index)
        for rule, weight in found.items():
            rarity = log(1 + len(index.names) / len(found))
            scores[rule] += weight * rarity
            held[rule] += rarity
    for rule in scores:
        phrase = " ".join(wanted)
        if named := process.extractOne(
            phrase, index.names[rule], scorer=fuzz.ratio, score_cutoff=_SAME_PHRASE
        ):
            scores[rule] *= 1 + named[1] / 100
    most_held, best = max(held.values(), default=0), max(scores.values(), default=0)
    listed = [
        rule
        for rule in index.names
        if rule in held and max(held[rule] / most_held, scores[rule] / best) >= _ENOUGH
    ]
    return sorted(listed, key=scores.__getitem__, reverse=True)


def _words(text: str) -> list[str]:
    # To `\w`, a Bengali vowel sign is no letter.
    return re.findall(r"[\w\u0980-\u09e3]+", plain(text).translate(_SOUND_ALIKE))


def _rules_with(word: str, index: _Index) -> dict[str, float]:
    alike = {known: _INFLECTED for known in index.weights if _differ_by_an_ending(word, known)}
    if word in index.weights:
        alike[word] = 1.0
    else:
        slips = min(len(word) // 4, 2)
        near = process.extract_iter(word, [*index.weights], scorer=OSA.distance, score_cutoff=slips)
        alike = {known: _MISSPELT for known, _, _ in near} | alike
    found: dict[str, float] = defaultdict(float)
    for known, likeness in alike.items():
        for rule, weight in index.weights[known].items():
            found[rule] = max(found[rule], weight * likeness)
    return found


def _differ_by_an_ending(typed: str, known: str) -> bool:
    """Also true of a word that is still being typed."""
    if known.startswith(typed):
        return len(typed) > 1
    return typed.startswith(known) and len(typed) - len(known) <= _LONGEST_ENDING <= len(known)


@cache
def _index(game: str) -> _Index:
    names: dict[str, list[str]] = {}
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for rule in map(str, GAMES[game].rule_ids):
        called, texts = [rule], []
        for words in map(voice, LANGUAGES):
            forms = words.forms(rule_fact(rule))
            heard = words.forms(fact("rule-words"))["-" + rule.replace(".", "-")]
            called += [str(forms[""]), *str(heard).split(", ")]
            texts += [str(text) for form, text in forms.items() if form]
            texts += [words.say(way) for _, way in other_ways(rule, GAMES[game].house_rules())]
        names[rule] = list(_with_other_names(called))
        for weight, phrases in (
            (_IN_THE_TEXT, _with_other_names(texts)),
            (_IN_A_NAME, names[rule]),
        ):
            for word in " ".join(phrases).split():
                weights[word][rule] = weight
    return _Index(names, dict(weights))


def _with_other_names(texts: list[str]) -> Iterator[str]:
    """Each text, and again with each of our words in it as other tables say it."""
    for text in (" ".join(_words(text)) for text in texts):
        yield text
        for ours, theirs in _other_names():
            if f" {ours}" in f" {text}":
                yield f" {text}".replace(f" {ours}", f" {theirs}").strip()


@cache
def _other_names() -> list[tuple[str, str]]:
    terms = (voice(lang).forms(t) for lang in LANGUAGES for _, part in GLOSSARY for t in part)
    return [
        (" ".join(_words(str(term[""]))), " ".join(_words(other)))
        for term in terms
        if "-also" in term
        for other in str(term["-also"]).split(", ")
    ]
