"""Controls whose choice the record keeps, so that it outlasts a reload, Back and a restart."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from functools import partial
from typing import TypeVar

import streamlit as st

from engine.catalogue import GAMES
from engine.house_rules import HouseRules, option_fact
from engine.words import Voice
from tutorial.progress.my_table import my_table, option_question, starting_points
from tutorial.teaching.handover import FORMS
from tutorial.web.host import deeds, keeper, visit

T = TypeVar("T")


def chosen(key: str) -> str:
    return FORMS.of(keeper().record).get(key, "")


def chosen_number(key: str) -> int:
    return int(text) if (text := chosen(key)[:9]).isdecimal() else 0


def chosen_among(key: str, values: Iterable[T], default: T) -> T:
    return {str(value): value for value in values}.get(chosen(key), default)


def choose(key: str, value: object) -> None:
    """Never a secret: these leave the browser in a progress file."""
    kept = {**FORMS.of(keeper().record), key: str(value)}
    FORMS.keep(keeper(), {name: text for name, text in kept.items() if text})


def _bound(key: str, value: T, keep: Callable[[T], None]) -> tuple[str, Callable[[], None]]:
    """A widget's key, set to the value, and the callback that keeps a new one."""
    widget = f"{key}-{visit().lang}"
    st.session_state[widget] = value

    def changed() -> None:
        if (picked := st.session_state.get(widget)) is not None:
            deeds().remark = None
            keep(picked)

    return widget, deeds().on_change(changed)


def pills(
    label: str, key: str, options: Mapping[T, str], value: T, keep: Callable[[T], None]
) -> None:
    widget, changed = _bound(key, value, keep)
    st.pills(label, list(options), format_func=options.__getitem__, key=widget, on_change=changed)


def one_of(label: str, key: str, options: Mapping[T, str], default: T | None = None) -> T:
    """With no default, the first."""
    value = chosen_among(key, options, next(iter(options)) if default is None else default)
    pills(label, key, options, value, partial(choose, key))
    return value


def house_rules(game: str, words: Voice) -> HouseRules:
    """The person's own table, unless they pick other rules here."""
    kind, bases = GAMES[game].house_rules, starting_points(my_table(keeper().record, game))
    names = {name: words.say(label) for name, (label, _) in bases.items()}
    preset = one_of(words.word("referee-rules"), f"preset-{kind.__name__}", names)
    options = asdict(bases[preset][1])
    with st.expander(words.word("referee-more-rules")):
        for name, values in kind.choices().items():
            key = f"{kind.__name__}-{preset}-{name}"
            options[name] = chosen_among(key, values, options[name])
            widget, changed = _bound(key, options[name], partial(choose, key))
            worded = {value: words.say(option_fact(name, value)) for value in values}
            label = words.say(option_question(name))
            st.radio(label, values, format_func=worded.__getitem__, key=widget, on_change=changed)
    return kind(**options)
