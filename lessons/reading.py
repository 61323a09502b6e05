"""From a lesson file to a lesson, with every defect listed at once."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from os import PathLike

from engine import BadFile, Game
from engine.card_questions import read_question
from engine.facts import fact
from engine.fields import Fields, nearest
from engine.goals import Goal, read_goal
from engine.notation import plain, quoted, read_card, words_of
from engine.questions import flag
from engine.scenario import read_kind, read_position, replay
from engine.text_files import MOST_BYTES, read_text, read_toml
from engine.verdicts import Unreadable
from engine.words import LANGUAGES
from lessons.model import Lesson, Reply, Step, Text

MOST_STEPS = 200
MOST_SCRIPT_MOVES = 200

_CURLY = "“”„‟«»‘’‚‛"
_STRAIGHT = str.maketrans(_CURLY + "০১২৩৪৫৬৭৮৯−–", '"' * len(_CURLY) + "0123456789--")
# In a text of several lines, or between braces, mending could not tell prose from the rest.
_PROSE_ELSEWHERE = re.compile(r"\"{3}|'{3}|[{,] *(?:en|bn) *=")
_LOST_LETTERS = re.compile(r"\?{2} +\?{2}|^\?{4}")
_INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff\x1a")


class BadLesson(BadFile):
    packages = ("engine", "lessons")


def load(path: str | PathLike[str]) -> Lesson:
    """Read a lesson file. Raises `engine.BadFile`."""
    return loads(read_text(path))


def loads(text: str) -> Lesson:
    return from_data(read_data(text))


def read_data(text: str) -> dict[str, object]:
    """The TOML of a file that holds prose, even if a word processor or a chat has been at it."""
    if text.startswith("{\\rtf"):
        raise BadLesson([fact("lesson-rich-text")])
    try:
        return read_toml(text, mend=False)
    except BadFile as unmended:
        if len(text) > MOST_BYTES or _PROSE_ELSEWHERE.search(text):
            raise
        try:
            return read_toml("".join(map(_mended, re.split(r"([\r\n])", text))), mend=False)
        except BadFile:
            raise unmended from None


def _mended(line: str) -> str:
    """Quotation marks and digits inside a text are the author's, and stay as they are."""
    key, equals, value = line.translate(_INVISIBLE).partition("=")
    if plain(key).rpartition(".")[2].strip() not in LANGUAGES:
        return key.translate(_STRAIGHT) + equals + value.translate(_STRAIGHT)
    prose = value.strip()
    if len(prose) > 1 and {prose[0], prose[-1]} & set(_CURLY) and prose[-1] in f'"{_CURLY}':
        # A mark that was escaped before it was curled needs no escape now.
        inside = re.sub(r"\\(.)", lambda m: m[1] if m[1] in _CURLY else m[0], prose[1:-1])
        return f'{key}= "{inside}"' if prose[0] in f'"{_CURLY}' else line
    return key + equals + value


def holds_a_lesson(data: Mapping[str, object]) -> bool:
    return not {"step", "title"}.isdisjoint(map(plain, data))


def from_data(data: Mapping[str, object]) -> Lesson:
    fields = Fields(data)
    kind = read_kind(fields)
    if kind is None:
        raise BadLesson(fields.defects)
    title, about = read_text_key(fields, "title", needed=True), read_text_key(fields, "about")
    steps: list[Step] = []
    for section in read_sections(fields, "step"):
        steps.append(_step(kind, section, steps))
    recap = read_text_key(fields, "recap")
    if not steps and not title:
        raise BadLesson([fact("lesson-is-none")])
    if not steps:
        fields.complain("step", fact("lesson-no-steps"))
    fields.refuse_unknown()
    if fields.defects:
        raise BadLesson(fields.defects)
    return Lesson(kind, title, about, recap, tuple(steps))


def read_sections(fields: Fields, key: str, most: int = MOST_STEPS) -> Iterator[Fields]:
    values = fields.items(key) or []
    if len(values) > most:
        raise BadLesson([fact("lesson-too-long", key=key, found=len(values), most=most)])
    for number, value in enumerate(values, 1):
        yield fields.nested(f"{key}[{number}]", value)


def read_string(fields: Fields, key: str) -> str:
    value = fields.get(key)
    if isinstance(value, str):
        return " ".join(unicodedata.normalize("NFC", value).split())
    if value is not None:
        fields.complain(key, fact("lesson-needs-text"))
    return ""


def _typed(fields: Fields, key: str) -> str:
    """A move or an answer, which may be a bare number."""
    value = fields.get(key)
    return quoted(value) if type(value) is int else read_string(fields, key)


def read_languages(section: Fields) -> Text:
    texts = {lang: read_string(section, lang) for lang in LANGUAGES}
    if _LOST_LETTERS.search(texts["bn"]) and not re.search("[\u0980-\u09ff]", texts["bn"]):
        section.complain("bn", fact("lesson-bengali-lost"))
    section.refuse_unknown()
    return Text({lang: text for lang, text in texts.items() if text})


def _section(fields: Fields, key: str) -> Fields:
    value = fields.get(key)
    if value is not None and not isinstance(value, Mapping):
        fields.complain(key, fact("lesson-needs-languages", key=key))
        value = None
    return fields.nested(key, value)


def read_text_key(fields: Fields, key: str, needed: bool = False) -> Text:
    known = len(fields.defects)
    text = read_languages(_section(fields, key))
    if needed and not text and len(fields.defects) == known:
        fields.complain(key, fact("lesson-needs-languages", key=key))
    return text


def _step(kind: type[Game], fields: Fields, earlier: list[Step]) -> Step:
    scenario = None
    if fields.get("scenario") is not None or not earlier:
        scenario = read_scenario(kind, fields.section("scenario"))
    tables = [*(step.scenario for step in earlier), scenario]
    players = next(table for table in reversed(tables) if table).players
    script = fields.each("script", kind.read_move)
    if len(script) > MOST_SCRIPT_MOVES:
        defect = fact("lesson-too-long", key="script", found=len(script), most=MOST_SCRIPT_MOVES)
        fields.complain("script", defect)
    hint = _section(fields, "hint")
    ask = read_question(kind, fields.section("ask")) if fields.get("ask") is not None else None
    step = Step(
        say=read_text_key(fields, "say", needed=not ask),
        scenario=scenario,
        seat=fields.number("seat", 1 if scenario else earlier[-1].seat, 1, players),
        script=tuple(script),
        goal=read_goal_key(kind, fields),
        judgement=flag(fields, "judgement"),
        ask=ask,
        answer=_typed(fields, "answer"),
        show=tuple(fields.hands("show") or ()),
        rules=tuple(fields.each("rules", lambda text: read_rule(kind, text))),
        look=read_look(fields),
        hint_cards=hint.cards("cards"),
        hint=read_languages(hint),
        replies=tuple(map(_reply, read_sections(fields, "wrong"))),
        then=read_text_key(fields, "then"),
    )
    _refuse_mixtures(fields)
    fields.refuse_unknown()
    return step


def _refuse_mixtures(fields: Fields) -> None:
    kinds = [key for key in ("goal", "ask", "show") if fields.get(key) is not None]
    if len(kinds) > 1:
        fields.complain(kinds[1], fact("lesson-either", first=kinds[0], second=kinds[1]))
    for key in ("hint", "wrong", "then", "answer", "judgement"):
        needs = {"answer": ["ask"], "judgement": ["goal"]}.get(key, ["goal", "ask"])
        if fields.get(key) is not None and not set(kinds) & set(needs):
            fields.complain(key, fact("lesson-needs-task", needs=tuple(needs)))


def read_scenario(kind: type[Game], fields: Fields) -> Game:
    known = len(fields.defects)
    start, moves = read_position(kind, fields)
    if len(fields.defects) > known:
        return start
    played = replay(start, moves)
    if refused := played.refused:
        fields.complain("moves", refused.verdict.facts[0], refused.index)
    return played.game


def read_goal_key(kind: type[Game], fields: Fields) -> Goal | None:
    text = read_string(fields, "goal")
    try:
        return read_goal(kind, text) if text else None
    except Unreadable as error:
        fields.complain("goal", error.reason)
        return None


def read_rule(kind: type[Game], text: str) -> str:
    known = [str(rule) for rule in kind.rule_ids]
    if plain(text) not in known:
        raise Unreadable(fact("lesson-no-rule", text=quoted(text), nearest=nearest(text, known)))
    return plain(text)


def read_look(fields: Fields) -> tuple[str, ...]:
    return tuple(map(_card_or_place, words_of(read_string(fields, "look"))))


def _card_or_place(word: str) -> str:
    try:
        return str(read_card(word))
    except Unreadable:
        return word


def _reply(fields: Fields) -> Reply:
    if not (when := _typed(fields, "when")):
        fields.complain("when", fact("lesson-needs-when"))
    reply = Reply(when, read_text_key(fields, "say", needed=True))
    fields.refuse_unknown()
    return reply
