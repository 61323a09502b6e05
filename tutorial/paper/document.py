"""One HTML file that needs nothing else: no script, no request, and the font inside it."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from engine.words import Voice
from tutorial.table.font import bengali_font

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"


def document(sheets: Iterable[str], words: Voice) -> str:
    style, pips = ((files(__package__) / n).read_text("utf-8") for n in ("paper.css", "pips.svg"))
    body = "\n".join(sheets)
    return f"""<!doctype html>
<html lang="{words.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{escape(words.word("paper-title"))}</title>
<style>
@font-face {{
  font-family: "Pathshala Bengali";
  font-weight: 400 700;
  src: url(data:font/woff;base64,{bengali_font()}) format("woff");
}}
{style}</style>
</head>
<body>
{pips}{body}
</body>
</html>
"""
