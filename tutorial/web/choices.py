"""Controls whose choice is kept apart from them, so that it outlives a change of language."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, TypeVar

import streamlit as st

from engine.house_rules import HouseRules, option_fact
from engine.rulebook import rule_fact
from engine.words import Voice
from tutorial.web import address
from tutorial.web.markup import paragraph

T = TypeVar("T")
RulesT = TypeVar("RulesT", bound=HouseRules)


def chosen(key: str, default: T) -> T:
    value: T = st.session_state.get(f"chosen-{key}", default)
    return value


def choose(key: str, value: object) -> None:
    st.session_state[f"chosen-{key}"] = value


def _bound(key: str, value: object) -> tuple[str, Callable[[], None]]:
    """A widget's key, set to the value, and the callback that keeps a new one."""
    widget = f"{key}-{address.language()}"
    st.session_state[widget] = value

    def keep() -> None:
        if st.session_state[widget] is not None:
            choose(key, st.session_state[widget])

    return widget, keep


def maybe_one_of(label: str, key: str, options: Mapping[T, str], default: T | None) -> T | None:
    kept = next((value for value in (chosen(key, None), default) if value in options), None)
    widget, keep = _bound(key, kept)
    st.pills(label, list(options), format_func=options.__getitem__, key=widget, on_change=keep)
    return kept


def one_of(label: str, key: str, options: Mapping[T, str]) -> T:
    first = next(iter(options))
    kept = maybe_one_of(label, key, options, first)
    return first if kept is None else kept


def numbered(numbers: range, words: Voice) -> dict[int, str]:
    return {number: words.number(number) for number in numbers}


def ask_twice(
    label: str, sure: str, key: str, deed: Callable[[], None], about: str = "", **how: Any
) -> None:
    """Two taps, for what cannot be undone."""
    with st.popover(label, **how):
        if about:
            paragraph(about)
        st.button(sure, key, on_click=deed)


def a_name(label: str, key: str, value: str, keep: Callable[[str], None]) -> None:
    widget, _ = _bound(key, value)
    st.text_input(label, key=widget, on_change=lambda: keep(st.session_state[widget]))


def house_rules(kind: type[RulesT], words: Voice) -> RulesT:
    presets = {name: words.word(f"preset-{name}") for name in kind.presets}
    choices = {"default": words.word("preset-default")} | presets
    preset = one_of(words.word("referee-rules"), f"preset-{'-'.join(presets)}", choices)
    options = asdict(kind(**kind.presets.get(preset, {})))
    with st.expander(words.word("referee-more-rules")):
        for name, values in kind.choices().items():
            key = f"option-{preset}-{name}"
            options[name] = chosen(key, options[name])
            widget, keep = _bound(key, options[name])
            worded = {value: words.say(option_fact(name, value)) for value in values}
            label = words.say(rule_fact(kind.rule_of(name)))
            st.radio(label, values, format_func=worded.__getitem__, key=widget, on_change=keep)
    return kind(**options)


def some_text(label: str, key: str, **how: Any) -> str:
    widget, keep = _bound(key, chosen(key, ""))
    return str(st.text_area(label, key=widget, on_change=keep, **how))
