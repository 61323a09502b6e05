"""Small pieces of HTML. Whatever text goes in stays text."""

import re
from html import escape

import streamlit as st

_RED_SYMBOL = re.compile(r"(?:10|[2-9AJQK])?[♥♦]")


def prose(text: str) -> str:
    coloured = _RED_SYMBOL.sub(r'<span class="red">\g<0></span>', escape(text))
    # The selector keeps a phone from drawing a suit as an emoji.
    return re.sub("[♠♥♦♣]", "\\g<0>\ufe0e", coloured)


def tag(name: str, text: str, style: str = "") -> str:
    return f'<{name} class="{style}">{prose(text)}</{name}>'


def heading(text: str, level: int = 1) -> None:
    st.html(tag(f"h{level}", text, "heading"))


def paragraph(text: str, style: str = "") -> None:
    st.html(tag("p", text, style))


def figures(rows: list[tuple[str, str]]) -> str:
    cells = "".join(f"<tr>{tag('th', label)}{tag('td', figure)}</tr>" for label, figure in rows)
    return f'<table class="figures">{cells}</table>'
