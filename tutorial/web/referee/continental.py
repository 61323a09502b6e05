"""The referee's forms for Continental."""

from functools import partial
from string import punctuation

import streamlit as st

from engine.card_questions import ask
from engine.cards import without, written
from engine.continental.contracts import LAST_ROUND
from engine.continental.game import Continental
from engine.continental.options import Options
from engine.continental.pack import pack
from engine.facts import fact
from engine.questions import Question
from engine.words import Voice
from tutorial.score_sheets.continental import ContinentalScore
from tutorial.voices import Refused, voice
from tutorial.web import choices
from tutorial.web.choices import numbered, one_of
from tutorial.web.classroom.acts import act, report_failed_act
from tutorial.web.markup import heading, paragraph, trouble
from tutorial.web.referee import controls
from tutorial.web.referee.controls import Matters
from tutorial.web.storage import keeper

_MOST_CARDS = 40


def _about_cards(
    name: str, label: str, options: Options, words: Voice, **keys: object
) -> Question | None:
    supply = pack(options)
    # Other house rules may have fewer jokers than are already picked.
    if without(choices.chosen(name, ()), supply):
        choices.choose(name, ())
    cards = controls.some_cards(words.word(label), name, supply, _MOST_CARDS, words)
    if not cards:
        return None
    return ask(Continental, question=name, cards=written(cards), options=options.changed(), **keys)


def _choice_ruling(question: Question, words: Voice) -> None:
    answers = tuple(dict(question.options)[key] for key in question.right)
    controls.ruling(words.word("referee-answer", answers=answers), question, words)


def _is_it_a_meld(words: Voice) -> None:
    options = choices.house_rules(Options, words)
    if question := _about_cards("meld", "referee-meld-cards", options, words):
        _choice_ruling(question, words)


def _can_it_lay_down(words: Voice) -> None:
    options = choices.house_rules(Options, words)
    rounds = numbered(range(1, LAST_ROUND + 1), words)
    number = one_of(words.word("referee-round"), "round", rounds)
    if question := _about_cards("can-lay", "referee-hand-cards", options, words, round=number):
        _choice_ruling(question, words)


def _closing(options: Options, words: Voice) -> Question | None:
    if not choices.chosen("closed", False):
        st.button(words.word("referee-closed"), on_click=choices.choose, args=("closed", True))
        return None
    ways = {False: words.word("q-no"), True: words.word("q-yes")}
    at_once = options.clean_close_bonus and one_of(words.word("referee-at-once"), "at-once", ways)
    return ask(Continental, question="closing", at_once=at_once, options=options.changed())


def _what_it_costs(words: Voice) -> None:
    options = choices.house_rules(Options, words)
    held = _about_cards("cost", "referee-left-cards", options, words)
    if not (question := held or _closing(options, words)):
        return
    points = int(question.right[0])
    controls.ruling(words.word("referee-costs", points=points), question, voice(words.lang, 1))
    with st.container(horizontal=True):
        for column, name in enumerate(_names(words)):
            label = words.word("sheet-add-for", name=_as_plain_markdown(name))
            st.button(
                label, f"add-{column}", type="primary", on_click=_enter, args=(column, points)
            )
    if points > 0 and (last := ContinentalScore(keeper()).presumed_closer) is not None:
        label = words.word("sheet-no-closer", name=_as_plain_markdown(_names(words)[last]))
        st.button(label, "no-closer", on_click=_enter, args=(None, points))


def _as_plain_markdown(name: str) -> str:
    """A button's label is read as Markdown, so a name's own marks are made plain."""
    return "".join(f"\\{sign}\u200b" if sign in punctuation else sign for sign in name)


def _enter(column: int | None, points: int) -> None:
    if column is None:
        ContinentalScore(keeper()).enter_with_no_closer(points)
    else:
        act(partial(ContinentalScore(keeper()).enter, column, points))
    choices.choose("cost", ())
    choices.choose("closed", False)
    choices.choose("at-once", False)


def _rename(column: int, name: str) -> None:
    try:
        ContinentalScore(keeper()).rename(column, name)
    except Refused as error:
        choices.choose("refused-name", (column, name, error))
    else:
        choices.choose("refused-name", None)


def _names(words: Voice) -> list[str]:
    seated = enumerate(ContinentalScore(keeper()).names, 1)
    return [name or words.word("seat-other", seat=seat) for seat, name in seated]


def score_sheet(words: Voice) -> None:
    heading(words.word("sheet"), 2)
    score = ContinentalScore(keeper())
    columns = [score.sheet.column(column) for column in range(len(score.names))]
    figures = [list(map(words.number, column)) for column in columns]
    controls.sheet_table(_names(words), figures, [words.number(sum(c)) for c in columns], words)
    report_failed_act(words)
    if winners := tuple(_names(words)[column] for column in score.winners):
        paragraph(words.word("sheet-winners", names=winners), "announced")
    controls.sheet_buttons(score, words)
    with st.expander(words.word("sheet-players")):
        refused = choices.chosen("refused-name", None) or (None, "", None)
        for column, name in enumerate(score.names):
            label = words.word("seat-other", seat=column + 1)
            typed = refused[1] if refused[0] == column else name
            choices.a_name(label, f"name-{column}", typed, partial(_rename, column))
            if refused[0] == column and refused[2]:
                trouble(refused[2].text(words.lang))
        with st.container(horizontal=True):
            fewer, more = words.word("sheet-fewer"), words.word("sheet-more")
            st.button(
                fewer, "fewer", on_click=score.drop_a_player, disabled=not score.can_drop_a_player
            )
            st.button(
                more, "more", on_click=score.add_a_player, disabled=not score.can_add_a_player
            )
        if score.last_has_scored:
            paragraph(words.word("sheet-last-has-scored", name=_names(words)[-1]), "soft")


MATTERS: Matters = {
    "meld": (fact("drill-meld"), _is_it_a_meld),
    "lay": (fact("drill-can-lay"), _can_it_lay_down),
    "cost": (fact("referee-what-cost"), _what_it_costs),
}
