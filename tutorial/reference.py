"""Looking things up: the rules, their house options, and the glossary."""

from engine.catalogue import GAMES, game_of_rule
from engine.facts import Facts, fact
from engine.game import Game
from engine.house_rules import option_fact
from engine.notation import plain
from engine.rulebook import rule_fact
from engine.words import LANGUAGES
from lessons import course
from tutorial.voices import voice


def _terms(*messages: str) -> Facts:
    return tuple(map(fact, messages))


GLOSSARY = (
    (
        fact("glossary-cards"),
        _terms(
            *("term-card", "term-pack", "term-suit", "term-rank"),
            *("term-spades", "term-hearts", "term-diamonds", "term-clubs"),
            *("term-ace", "term-king", "term-queen", "term-jack", "term-ten", "term-nine"),
            *("term-joker", "term-shuffle", "term-deal", "term-turn", "term-void"),
        ),
    ),
    (
        fact("game-twenty-nine"),
        _terms(
            *("term-hand", "term-partner", "term-bid", "term-pass", "term-bidder", "term-match"),
            *("term-target", "term-trick", "term-lead", "term-follow", "term-trump", "term-ask"),
            *("term-ruff", "term-seventh", "term-pair", "term-double", "term-single"),
            *("term-catchable", "term-sixes", "term-pip", "term-set-won"),
        ),
    ),
    (
        fact("game-continental"),
        _terms(
            *("term-round", "term-contract", "term-meld", "term-set", "term-run", "term-stock"),
            *("term-pile", "term-draw", "term-discard", "term-claim", "term-penalty"),
            *("term-lay-down", "term-add", "term-close"),
        ),
    ),
)


def house_options(rule: str) -> list[Facts]:
    """For each option that varies the rule, its values in words, the default first."""
    house = GAMES[game_of_rule(rule)].house_rules
    return [
        tuple(option_fact(name, value) for value in house.choices()[name])
        for name in house.varying(rule)
    ]


def search_rules(kind: type[Game], query: str) -> list[str]:
    """Rules that hold every word, in either language or under another name for it. Those that
    have the words in their title come first."""
    wanted = [_spellings(word) for word in plain(query).split()]

    def holds_them(text: str) -> bool:
        return all(any(word in text for word in spellings) for spellings in wanted)

    def wording(rule: str, only_title: bool = False) -> str:
        forms = [voice(lang).forms(rule_fact(rule)) for lang in LANGUAGES]
        parts = (text for form in forms for key, text in form.items() if not (only_title and key))
        return plain(" ".join(map(str, (rule, *parts))))

    found = [str(rule) for rule in kind.rule_ids if holds_them(wording(rule))]
    return sorted(found, key=lambda rule: not holds_them(wording(rule, only_title=True)))


def _spellings(word: str) -> list[str]:
    terms = (voice(lang).forms(t) for lang in LANGUAGES for _, part in GLOSSARY for t in part)
    named = (term for term in terms if word in plain(str(term.get("-also", ""))).split(", "))
    return [word, *(plain(str(term[""])) for term in named)]


def lesson_on(rule: str) -> str | None:
    """The lesson with the most tasks on a rule."""
    tasks = {
        name: sum(step.is_task and rule in step.rules for step in lesson.steps)
        for name, lesson in course().items()
    }
    return max(tasks, key=tasks.__getitem__) if any(tasks.values()) else None
