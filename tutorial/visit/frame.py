"""The page of HTML that a visit is drawn in, for the hosts that serve one of their own."""

from html import escape
from pathlib import Path
from urllib.parse import quote

from engine.words import LANGUAGES
from tutorial.table.bundle import styles
from tutorial.voices import voice

PAGE_STYLES = Path(__file__).resolve().parent / "css"
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<rect width="32" height="32" rx="7" fill="#14603f"/>'
    '<path d="M16 4q4 7 9 12q-5 5-9 12q-4-7-9-12q5-5 9-12" fill="#f6c344"/></svg>'
)


def page_around(script: str, head: str = "", body: str = "") -> str:
    no_script = "".join(
        f'<p lang="{lang}">{escape(voice(lang).word("needs-javascript"))}</p>' for lang in LANGUAGES
    )
    return (
        f'<!doctype html><html lang="{LANGUAGES[0]}" data-page="own"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(voice(LANGUAGES[0]).word('app-name'))}</title>"
        f'<link rel="icon" href="data:image/svg+xml,{quote(ICON)}">'
        f"<style>{styles(PAGE_STYLES)}</style>{head}<body><noscript>{no_script}</noscript>{body}"
        f'<script type="module">{script}</script>'
    )
