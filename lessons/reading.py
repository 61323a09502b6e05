"""From a lesson file to a lesson, with every defect listed at once."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from os import PathLike

from engine import BadFile, Game
from engine.card_questions import read_question
from engine.cards import Cards
from engine.facts import fact
from engine.fields import Fields, key_name
from engine.goals import FINISH, Goal, read_goal
from engine.house_rules import HouseRules
from engine.notation import plain, quoted, read_card, words_of
from engine.questions import flag
from engine.scenario import read_kind, read_position, replay
from engine.text_files import MOST_BYTES, read_text, read_toml
from engine.verdicts import Unreadable
from engine.words import LANGUAGES
from lessons.mending import can_be_mended, mended
from lessons.model import Lesson, Reply, Step, Text
from lessons.tables import LEFT_OUT, Tailor, nearest_of

MOST_STEPS = 200
MOST_SCRIPT_MOVES = 200
_MOST_IN_A_PICTURE = 3

_BENGALI = re.compile("[\u0980-\u09ff]")
_LOST_LETTERS = re.compile(r"\?{2} +\?{2}|^\?{4}")
_UTF_8_READ_AS_ANSI = re.compile("à[¦§]")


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
        if len(text) > MOST_BYTES or not can_be_mended(text):
            raise
        try:
            return read_toml(mended(text), mend=False)
        except BadFile:
            raise unmended from None


def has_key(data: Mapping[str, object], *names: str) -> bool:
    """Or its plural, which the reader of that kind of file can then point out."""
    return any(key_name(key).removesuffix("s") in names for key in data)


def holds_a_lesson(data: Mapping[str, object]) -> bool:
    return has_key(data, "step", "title")


def opened(data: Mapping[str, object]) -> tuple[type[Game], Fields]:
    """A file's game, and its keys. Raises `engine.BadFile`."""
    fields = Fields(data)
    if (kind := read_kind(fields)) is None:
        raise BadLesson(fields.defects)
    return kind, fields


def must_be_sound(fields: Fields) -> None:
    """Call once the whole file has been read."""
    fields.refuse_unknown()
    if fields.defects:
        raise BadLesson(fields.defects)


def from_data(data: Mapping[str, object], table: HouseRules | None = None) -> Lesson:
    """As it is taught at a table, or at the nearest one that it is for."""
    kind, whole = opened(data)
    if not holds_a_lesson(data):
        raise BadLesson([fact("lesson-is-none")])
    tailor = Tailor(kind.house_rules, whole)
    conditions = tuple(tailor.mentioned(data))
    if whole.defects:
        raise BadLesson(whole.defects)
    tables = tailor.tables(data)
    table = nearest_of(tables, table or kind.house_rules())
    _, fields = opened(tailor.edition(data, table))
    fields.defects += whole.defects
    title, about = read_text_key(fields, "title", needed=True), read_text_key(fields, "about")
    steps: list[Step] = []
    for section in read_sections(fields, "step"):
        steps.append(_step(kind, section, steps))
    recap = read_text_key(fields, "recap")
    if not steps:
        fields.complain("step", fact("lesson-no-steps"))
    known = None
    if fields.get("known") is not None:
        known = frozenset(fields.each("known", partial(read_rule, kind, fields)))
        steps = list(_putting_off(kind, known, steps))
    core, true_faces = flag(fields, "core"), flag(fields, "true_faces")
    picture = (fields.cards("picture") or _first_pointed_at(steps))[:_MOST_IN_A_PICTURE]
    must_be_sound(fields)
    others = dict.fromkeys(nearest_of(tables, table.meeting(each)) for each in conditions)
    editions = tuple(partial(from_data, data, other) for other in others if other != table)
    return Lesson(
        kind,
        title,
        about,
        recap,
        tuple(steps),
        core=core,
        known=known,
        picture=picture,
        true_faces=true_faces,
        tables=tables,
        editions=editions,
    )


def _first_pointed_at(steps: list[Step]) -> Cards:
    pointed = (cards for step in steps for cards in (*step.show, step.hint_cards))
    return next(filter(None, pointed), ())


def _putting_off(kind: type[Game], known: frozenset[str], steps: list[Step]) -> Iterator[Step]:
    """Each rule of the standard table waits for the first step that names it."""
    later = frozenset(filter(kind.house_rules().plays, map(str, kind.rule_ids))) - known
    for step in steps:
        later -= set(step.rules)
        yield replace(step, later=later)


def read_sections(fields: Fields, key: str, most: int = MOST_STEPS) -> Iterator[Fields]:
    if isinstance(fields.get(key), Mapping):
        fields.complain(key, fact("lesson-needs-double-brackets"))
        return
    for number, value in enumerate(fields.items(key, most) or (), 1):
        if value is not LEFT_OUT:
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
    is_number = type(fields.get(key)) is int
    return fields.shown(key) if is_number else read_string(fields, key)


def read_languages(section: Fields) -> Text:
    texts = {lang: read_string(section, lang) for lang in LANGUAGES}
    if _LOST_LETTERS.search(texts["bn"]) and not _BENGALI.search(texts["bn"]):
        section.complain("bn", fact("lesson-bengali-lost"))
    if _UTF_8_READ_AS_ANSI.search(texts["bn"]):
        section.complain("bn", fact("lesson-bengali-garbled"))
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
    script = fields.each("script", kind.read_move, MOST_SCRIPT_MOVES)
    hint = _section(fields, "hint")
    ask = read_question(kind, fields.section("ask")) if fields.get("ask") is not None else None
    step = Step(
        say=read_text_key(fields, "say", needed=not ask),
        scenario=scenario,
        seat=fields.number("seat", 1 if scenario else earlier[-1].seat, 1, players),
        script=tuple(script),
        goal=read_goal_key(kind, fields),
        unaided=plain(read_string(fields, "goal")) == FINISH,
        judgement=flag(fields, "judgement"),
        ask=ask,
        answer=_typed(fields, "answer"),
        show=tuple(fields.hands("show") or ()),
        picked=tuple(fields.hands("picked") or ()),
        rules=tuple(fields.each("rules", partial(read_rule, kind, fields))),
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


def read_rule(kind: type[Game], fields: Fields, text: str) -> str:
    known = [str(rule) for rule in kind.rule_ids]
    if plain(text) not in known:
        nearest = fields.suggest(text, known)
        raise Unreadable(fact("lesson-no-rule", text=quoted(text), nearest=nearest))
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
