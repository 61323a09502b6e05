"""Showing the engine's answer, with its reasons and links to its rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.facts import Fact, Facts, Team, Who, cited, fact
from engine.rulebook import rule_fact
from engine.verdicts import Verdict
from engine.words import Voice
from tutorial.visit import blocks
from tutorial.visit.blocks import Block
from tutorial.voices import voice


@dataclass(frozen=True, slots=True)
class NamingVoice(Voice):
    """Calls each seat by the name that it has on the sheet."""

    names: tuple[str, ...] = ()

    def name_of(self, named: Who | Team) -> Fact:
        if isinstance(named, Who) and (name := self.names[named.seat - 1]):
            return fact("referee-named", name=name)
        return Voice.name_of(self, named)


def ruling(headline: str, reasons: Facts, words: Voice, style: str = "") -> Iterator[Block]:
    told = [blocks.heading(headline), *([blocks.text(words.tell(reasons))] if reasons else [])]
    yield blocks.group(f"ruling announced {style}", told)
    yield from rule_links(cited(reasons), words)


def brief_ruling(
    headline: str, reasons: Facts, words: Voice, buttons: Iterable[Block] = ()
) -> Iterator[Block]:
    """A ruling stays in sight over the form, so long reasons stand below it instead."""
    yield blocks.group("ruling brief", [blocks.heading(headline, style="announced"), *buttons])
    if reasons:
        yield blocks.text(words.tell(reasons), "announced")
    yield from rule_links(cited(reasons), words)


def yes_or_no(verdict: Verdict, words: Voice) -> Iterator[Block]:
    headline, style = ("q-yes", "") if verdict.legal else ("q-no", "refused")
    return ruling(words.word(headline), verdict.facts, voice(words.lang, verdict.seat), style)


def rule_links(rules: Iterable[str], words: Voice) -> Iterator[Block]:
    if links := [blocks.link(words.say(rule_fact(rule)), {"rule": rule}) for rule in rules]:
        yield blocks.group("across close", [blocks.text(words.word("referee-see"), "soft"), *links])
